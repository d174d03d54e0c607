import { fileSplits } from "../../engine/input/splits";
import { resolveConfig } from "../../engine/job/config";
import { layerSettings, type Settings } from "../../engine/job/settings";
import { LIMITS } from "../../engine/limits";
import { JobError } from "../../engine/problems";
import type { JobPlan, StoredInput } from "../run";
import { loadJobs } from "./loadJob";

export interface PlanRequest {
  code: string;
  /** The job's position in its chain. */
  stage: number;
  inputs: StoredInput[];
  suggested: Settings;
  settings: Settings;
}

/** Submission. It runs in a worker because it has to run the job file. */
export async function planJob({ code, stage, inputs, suggested, settings }: PlanRequest): Promise<JobPlan> {
  const jobs = loadJobs(code);
  const layered = jobs.map((job) => layerSettings(suggested, job.settings ?? {}, settings));
  // Every job's settings are checked before the first one starts.
  const config = layered.map(resolveConfig)[stage];
  const splits = fileSplits(inputs, config);
  if (splits.length * config.reducers > LIMITS.segments) {
    throw new JobError({ code: "tooManySegments", limit: LIMITS.segments });
  }
  const job = jobs[stage];
  return {
    stages: jobs.length,
    settings: layered[stage],
    config,
    splits,
    keyClass: job.mapOutput.key.className,
    valueClass: job.mapOutput.value.className,
    hasCombiner: job.combine !== undefined,
    hasPartitioner: job.partition !== undefined,
  };
}
