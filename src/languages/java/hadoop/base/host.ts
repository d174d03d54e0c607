import type { Settings } from "../../../../engine/config/settings";
import type { JavaObject, Jvm } from "../../core";
import { filesOf } from "../../jdk/files/PrivateFiles";
import type { Driver, JobOutcome } from "../../../driver";
import type { FileSystem, ReadableFile } from "../../../fileSystem";

/** Takes Java's keys and values. */
export interface Sink {
  write(key: unknown, value: unknown): void;
}

/** The engine's task, as the library uses it. */
export interface TaskServices {
  counter(group: string, name: string): { value: number };
  /** A file of the job's output, named as within its folder. */
  createFile(name: string): { write(bytes: Uint8Array): void };
  /** A named output of text. `baseName` is its file's name less the task's number. Null for that of the part file. */
  textOutput(baseName: string): Sink | null;
  outputFolder: string;
  /** The file of a map's split. Read through this, the engine can show how far a program's own reader has come. */
  splitFile: (ReadableFile & { path: string }) | null;
}

/** What a driver or a task has around it. It is filled before any of the program runs. */
export class Host {
  /** Those that the user gave, which lie under every `Configuration`. */
  settings: Settings = {};
  /** Runs the job that a `Configuration` describes. */
  submit!: (conf: JavaObject, api: "mapreduce" | "mapred") => JobOutcome;
  prepareFiles!: Driver["prepareFiles"];
  jobsSubmitted = 0;
  /** Null in a driver. */
  task: TaskServices | null = null;

  constructor(private readonly jvm: Jvm) {}

  get files(): FileSystem {
    return filesOf(this.jvm).current();
  }
}

const newHost = (jvm: Jvm) => new Host(jvm);

export const hostOf = (jvm: Jvm): Host => jvm.state(newHost);
