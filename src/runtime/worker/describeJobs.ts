import type { Settings } from "../../engine/config/settings";
import { formatName, type FormatName } from "../../engine/input/formats";
import type { Job } from "../../engine/job/defineJob";
import { TotalOrder } from "../../engine/job/totalOrder";
import { Reading } from "../../engine/task/reading";
import { TaskLog } from "../../engine/task/taskLog";
import type { Submission } from "../../languages/driver";
import type { CompiledProgram } from "../../languages/program";
import { PrivateFiles } from "../driver/privateFiles";
import { FailureError } from "../problems";
import type { Tools } from "../tools";
import { failureIn } from "./programs";

/** What is known of a job before it has an input. */
export interface JobFacts {
  submission: Submission;
  /** The names of the parts that it has. */
  parts: (keyof Job)[];
  /** Those of all its inputs. */
  formats: FormatName[];
  readsTables: boolean;
  samplesInput: boolean;
}

/** The jobs of a program that lists them. Null if it has a driver, which only a run can follow. */
export async function describeJobs(
  { program, settings }: { program: CompiledProgram; settings: Settings },
  tools: Tools,
): Promise<JobFacts[] | null> {
  const loaded = await tools.load(program);
  const reading = new Reading();
  const nothing = { random: () => 0, console: new TaskLog(0).console(), files: new PrivateFiles(tools, []) };
  const jobs: JobFacts[] = [];

  function submit(submission: Submission, job: Job) {
    const inputs = [...(job.map ? [job] : []), ...(job.inputs ?? [])];
    jobs.push({
      submission,
      parts: (Object.keys(job) as (keyof Job)[]).filter((part) => job[part]),
      formats: [...new Set(inputs.map(({ inputFormat = job.inputFormat }) => formatName(inputFormat)))],
      readsTables: reading.tables.shapes.length > 0,
      samplesInput: job.partition instanceof TotalOrder,
    });
    return { succeeded: true, counters: { framework: {}, user: [] } };
  }

  try {
    const instance = loaded.instantiate({ ...nothing, reading, lookIn: tools.lookIn });
    if (!instance.rebuild) return null;
    instance.drive({ args: [], settings, submit, prepareFiles: (work) => work() });
    return jobs;
  } catch (error) {
    throw new FailureError(failureIn(loaded, error));
  }
}
