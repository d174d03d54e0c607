import type { LanguageId } from "../../languages/program";
import type { RunProblem } from "../problems";
import type { UserFile } from "../run";
import type { FromWorker, ToWorker } from "../worker/serve";

export interface WorkerPort {
  post(message: ToWorker): void;
  terminate(): void;
}

/** Where the runtime runs: a page or Node. */
export interface Host {
  readonly cores: number;
  /** The machine's memory in bytes, if it is known. */
  readonly memory?: number;
  /** Starts a worker that has the run-time library of a language. */
  spawn(
    onMessage: (message: FromWorker) => void,
    onCrash: (problem: RunProblem) => void,
    language: LanguageId,
  ): WorkerPort;
  /** A new, empty place for a run's files. */
  createFolder(): Promise<string>;
  /** One that keeps its files in memory, where those on disk are slow to make. */
  readonly memoryFolder?: string;
  removeFolder(folder: string): Promise<void>;
  /** Where a program cannot read a Blob, because it cannot wait: copies such inputs to a new folder. */
  saveBlobs?(files: UserFile[]): Promise<{ folder: string; files: UserFile[] }>;
}
