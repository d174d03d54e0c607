import type { Settings } from "../engine/config/settings";
import type { Job } from "../engine/job/defineJob";
import type { CounterValues } from "../engine/job/counters";

/** What a driver asks for, as plain data. Paths are those of its file system. */
export interface Submission {
  name?: string;
  /** Files, folders or globs. By default, all the user's inputs but for side files. */
  inputs?: string[];
  /** A folder that does not exist yet. */
  output: string;
  /** The job's own. The user's win over them. */
  settings: Settings;
  /** Each is `PATH` or `PATH#NAME`. A task finds it in its file system under that name too. */
  cacheFiles?: string[];
  /** Cache files whose text is there for `context.sideFile`, besides those that the settings list. */
  sideFiles?: string[];
  /** Side files of later jobs, which are no input of this one either. */
  laterSideFiles?: string[];
  /** Only the program reads this output, so the user's settings for the form of output do not apply. */
  intermediate?: boolean;
  /** How many jobs the run will have, if that is known. */
  rounds?: number;
  /** Whatever else its language needs in order to rebuild the job. */
  detail?: unknown;
}

export interface JobOutcome {
  succeeded: boolean;
  counters: CounterValues;
}

/**
 * A driver waits for a job, and the runtime cannot. So `submit` throws this at a job that has yet to run, and the
 * driver starts again once it has. A program's own `catch` should let it pass.
 */
export class DriverPaused {}

/** The runtime, as a program's driver sees it. A driver has to do the same each time that it is started. */
export interface Driver {
  args: string[];
  /** Those that the user gave. */
  settings: Settings;
  /** Runs a job to its end. Throws a `ProblemError` if it cannot start, as when its output exists. */
  submit(submission: Submission, job: Job): JobOutcome;
  /** Does long work that changes only files. A task's start of the driver may be given those files in its place. */
  prepareFiles(work: () => void): void;
}
