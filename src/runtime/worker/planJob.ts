import { formatName } from "../../engine/input/formats";
import { inputFor, jobSplits } from "../../engine/job/inputs";
import { sampleKeys } from "../../engine/map/sampler";
import { inTaskOrder, tellNamesakesApart } from "../../engine/input/splits";
import { sortOrder } from "../../engine/job/comparators";
import { resolveConfig } from "../../engine/config/config";
import type { Settings } from "../../engine/config/settings";
import { seededRandom } from "../../engine/random";
import { surveyTables } from "../../engine/table/survey";
import { LoadedSideFile } from "../../engine/task/loadedSideFile";
import { TotalOrder } from "../../engine/job/totalOrder";
import { LIMITS } from "../../engine/limits";
import { chooseCuts } from "../../engine/map/rangePartitioner";
import { JobError } from "../../engine/problems";
import { TaskLog } from "../../engine/task/taskLog";
import type { CompiledProgram } from "../../languages/program";
import type { JobOrigin, JobPlan, PrivateFile, SideFile } from "../run";
import { openInput } from "./openTask";
import { openJob } from "./programs";
import type { Tools } from "../tools";

/** A smaller input is cut into words sooner than the dictionary for a quicker way could be fetched. */
const BYTES_WORTH_A_DICTIONARY = 4_000_000;

export interface PlanRequest {
  program: CompiledProgram;
  origin: JobOrigin;
  inputs: PrivateFile[];
  sideFiles: SideFile[];
  /** Those of every layer. */
  settings: Settings;
}

/** Checks the settings and cuts the splits. It runs in a worker because the job's own code takes part. */
export async function planJob(request: PlanRequest, tools: Tools): Promise<JobPlan> {
  const { program, origin, inputs, sideFiles, settings } = request;
  const config = resolveConfig(settings);
  const voice = { random: seededRandom(), console: new TaskLog(0).console() };
  const { job, reading } = openJob(await tools.load(program), origin, voice, tools);
  if (sideFiles.reduce((sum, { file }) => sum + file.size, 0) > LIMITS.sideFileBytes) {
    throw new JobError({ code: "sideFilesTooLarge", limit: LIMITS.sideFileBytes });
  }
  for (const { file } of sideFiles) await LoadedSideFile.read(openInput(file, tools), config.replaceBadBytes);

  const files = inputs.map((input) => openInput(input, tools));
  const splits = await jobSplits(job, files, config);
  if (splits.length * config.reducers > LIMITS.segments) {
    throw new JobError({ code: "tooManySegments", limit: LIMITS.segments });
  }
  tellNamesakesApart(files, splits);
  const { tables } = reading;
  reading.start(config);
  // What a job before wrote is rows and nothing else.
  const given = splits.flat().filter(({ file }) => inputs[file].input !== undefined);
  if (tables.shapes.length > 0)
    await surveyTables(tables.shapes, ({ name }) => inputFor(job, name).inputFormat, files, given, config);
  let cuts: Uint8Array[] = [];
  if (job.partition instanceof TotalOrder && config.reducers > 1) {
    const samples = await sampleKeys(job, job.partition.sampling, { files, splits, config, tables });
    cuts = chooseCuts(samples, config.reducers, sortOrder(job), job.partition.sampling.allowEmpty);
  }
  return {
    settings,
    ownSettings: origin.submission.settings,
    config,
    inputFormat: formatName(job.inputFormat),
    splits: inTaskOrder(splits),
    sideFiles,
    cuts,
    isWorthADictionary: origin.history.inputs.reduce((sum, { size }) => sum + size, 0) >= BYTES_WORTH_A_DICTIONARY,
    hasReducer: job.reduce !== undefined,
    groupsFixedKeys: job.groupingComparator !== undefined && !job.mapOutput.key.reusesObject,
    hasCombiner: job.combine !== undefined,
    oldApi: job.oldApi === true,
    hasPartitioner: job.partition !== undefined,
  };
}
