import type { JobFunction } from "../engine/job/jobCalls";
import type { TaskId } from "../engine/outline";
import { type JobProblem, ProblemError } from "../engine/problems";
import type { ProgramProblem } from "../languages/problems";
import type { Call, SourcePlace } from "../languages/program";
import type { PythonProblem } from "../languages/python/problems";
import type { InputProblem, Refused } from "./inputProblems";

/** What can go wrong around a job: with the disk or the workers. */
export type RunProblem =
  | { code: "fileChanged"; file: string }
  | { code: "diskFull" }
  | { code: "memoryFull" }
  | { code: "scratchFailed"; message: string }
  /** `byUser` is false if its time ran out under a limit that the user can lift. */
  | { code: "endlessLoop"; seconds: number; byUser: boolean }
  | { code: "heapFull" }
  | { code: "endlessOutput" }
  | { code: "replayDiverged" }
  /** Paths that a job reads, and that are neither there nor clearly one of the user's files. */
  | { code: "unboundPaths"; paths: string[] }
  | { code: "unknownBinding"; name: string }
  | { code: "noJob" }
  | { code: "driverExited"; status: number }
  | { code: "driverDiverged" }
  | { code: "tooManyRounds"; limit: number }
  | { code: "driverWroteTooMuch"; limit: number }
  | { code: "taskChangedFiles"; path: string }
  | { code: "workerCrashed"; message: string };

export class RunError extends ProblemError<InputProblem | RunProblem> {}

export type Problem = JobProblem | ProgramProblem | PythonProblem | InputProblem | RunProblem;

/** Where a program is, as far as that is known. */
export interface Whereabouts extends Partial<SourcePlace> {
  task?: TaskId;
  /** The part of the program that the framework has called. */
  during?: JobFunction | "driver";
  /** The program's own calls, innermost first. The file and the line are those of the first. */
  calls?: Call[];
  /** The input record being mapped, or the key being combined or reduced. */
  record?: { file: string; offset: number; text: string } | { key: string };
  /** What the task, or the driver since its last job, has printed. */
  log?: string[];
  /** The driver's arguments, if the user gave none and it seems to have wanted others. */
  args?: string[];
}

/** A problem, and where it arose. */
export interface Failure extends Whereabouts {
  problem: Problem;
  /** If the problem is that of an input file. */
  refused?: Refused;
}

/** Carries a failure from a worker to whoever asked for the work. */
export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(JSON.stringify(failure));
  }
}
