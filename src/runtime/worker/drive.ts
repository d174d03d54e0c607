import type { Settings } from "../../engine/config/settings";
import { Reading } from "../../engine/task/reading";
import { TaskLog } from "../../engine/task/taskLog";
import type { Submission } from "../../languages/driver";
import type { CompiledProgram } from "../../languages/program";
import { DriverPass } from "../driver/driverPass";
import type { JobFiles } from "../driver/jobFiles";
import { joinPath, lastName, plainPath, unusedName, within } from "../driver/paths";
import { PrivateFiles } from "../driver/privateFiles";
import { unheld } from "../heldFile";
import type { Failure } from "../problems";
import type { FinishedJob, History, JobOrigin, Run, UserFile } from "../run";
import type { Tools } from "../tools";
import { failureIn } from "./programs";

export interface DriveRequest {
  program: CompiledProgram;
  history: History;
  /** The folder that the user wants the output in. */
  output: string;
}

export interface DriveResult extends Pick<Run, "bindings" | "printed" | "droppedLines"> {
  /** As given, with the small files that the driver has read. */
  jobs: FinishedJob[];
  next?: { submission: Submission; files: JobOrigin["files"] } & Omit<JobFiles, "links">;
  exit?: { status: number; output: UserFile[] };
  failure?: Failure;
}

/** What a program says of its settings before it runs. */
export async function jobSettings(
  { program }: { program: CompiledProgram; settings: Settings },
  tools: Tools,
): Promise<Settings> {
  const nothing = { random: () => 0, console: new TaskLog(0).console(), files: new PrivateFiles(tools, []) };
  return (
    (await tools.load(program)).instantiate({ ...nothing, reading: new Reading(), lookIn: tools.lookIn }).settings ?? {}
  );
}

/** Runs a driver from its start to the first job that has yet to run, or to its end. */
export async function drive({ program, history, output }: DriveRequest, tools: Tools): Promise<DriveResult> {
  const loaded = await tools.load(program);
  const pass = new DriverPass(history, tools);
  // What it printed before its latest job is known already.
  const latestLines = () => pass.log.lines.filter(({ step }) => step === history.jobs.length).map(({ text }) => text);
  tools.follow({ where: () => ({ during: "driver", log: latestLines() }) });
  let failure: Failure | undefined;
  try {
    pass.run(loaded);
  } catch (error) {
    failure = { ...failureIn(loaded, error), during: "driver" };
  }
  const { log, files, next, jobFiles, exitStatus } = pass;
  return {
    jobs: history.jobs,
    bindings: files.bindings.made,
    printed: log.lines.map(({ step, text }) => ({ round: step, text })),
    droppedLines: log.dropped,
    next: next && { submission: next.submission, ...jobFiles!, files: files.tree.entries },
    exit: exitStatus === undefined ? undefined : { status: exitStatus, output: outputOf(files, output, history) },
    failure,
  };
}

/**
 * What was written under the output argument or, if the driver ignored that, the last job's output folder. If an
 * earlier job had the argument and the last one a folder beside it, that folder is put inside, lest the result be lost.
 */
function outputOf({ tree }: PrivateFiles, argument: string, { jobs }: History): UserFile[] {
  // A driver may have moved one of its inputs here.
  const filesIn = (folder: string) =>
    tree
      .below(folder)
      .flatMap(([name, file]) => (file ? [{ name: name || lastName(folder), data: unheld(file.data) }] : []));
  const output = plainPath(argument);
  const folders = jobs.map(({ submission }) => plainPath(submission.output));
  const files = filesIn(output);
  if (files.length === 0) return filesIn(folders.findLast((folder) => filesIn(folder).length > 0) ?? output);

  const last = folders.at(-1) ?? output;
  // Temporary folders are hidden ones.
  if (!folders.includes(output) || within(output, last) !== undefined || last.startsWith("_")) return files;
  const inside = unusedName(lastName(last), files);
  return [...files, ...filesIn(last).map(({ name, data }) => ({ name: joinPath(inside, name), data }))];
}
