import type { FormatName } from "../engine/input/formats";
import type { InputFile, Split } from "../engine/input/splits";
import type { Config } from "../engine/config/config";
import { type CounterValues, sumCounters } from "../engine/job/counters";
import type { Settings } from "../engine/config/settings";
import type { TaskId, TaskOutline } from "../engine/outline";
import type { PassedLines, PassReason } from "../engine/tableFacts";
import type { RowBlock } from "../engine/output/rowWriter";
import type { JobOutcome, Submission } from "../languages/driver";
import type { CompiledProgram } from "../languages/program";
import type { InputNotes } from "./inputNotes";
import type { Failure } from "./problems";
import type { FileRef } from "./storage";

/** A file as the user gave it. */
export interface UserFile {
  name: string;
  data: FileRef;
  /** The file or folder that the user named, if that is more than the first part of `name`. */
  root?: string;
}

/** An input that is ready to be split: `data` is plain UTF-8. */
export interface StoredInput extends InputFile {
  data: FileRef;
}

export function plainInput({ name, data }: UserFile): StoredInput {
  return { name, data, size: data.size, splittable: true };
}

export interface SideFile {
  /** What the job calls it. */
  name: string;
  file: StoredInput;
}

/** A path that a program reads, and the user's files or folders that stand for it. */
export interface Binding {
  path: string;
  to: string[];
  /** The user said so; their last names are the same; or these inputs were left over. */
  by: "user" | "name" | "remaining";
}

/** A file of a program's private file system. */
export interface PrivateFile extends StoredInput {
  /** Its content, if it was written by the driver or is small and has been read. */
  bytes?: Uint8Array;
  /** The name of the user's input that it is. */
  input?: string;
}

export interface FinishedJob extends JobOutcome {
  submission: Submission;
  /** Named by their plain paths. */
  files: PrivateFile[];
}

/** All that a driver depends on. Run again on this, it does the same. */
export interface History {
  /** The inputs that tasks open by name, and that are therefore not among the remaining ones. */
  aside?: string[];
  inputs: StoredInput[];
  args: string[];
  bindings: Binding[];
  /** The user's. */
  settings: Settings;
  jobs: FinishedJob[];
}

/** How a job came to be submitted. Its tasks share this, and a worker is sent it once. */
export interface JobOrigin {
  history: History;
  submission: Submission;
  /** The private file system as the job found it, by path. A folder is null. */
  files: ReadonlyMap<string, PrivateFile | null>;
}

export interface JobPlan {
  /** Every setting that was given, by whatever layer. */
  settings: Settings;
  /** Those that the job itself gives. */
  ownSettings: Settings;
  config: Config;
  inputFormat: FormatName;
  splits: Split[];
  /** Those of the job's inputs that every task reads and no split covers. */
  sideFiles: SideFile[];
  /** For a total order, the serialized keys at which partitions 1, 2, … begin. */
  cuts: Uint8Array[];
  /** The run's inputs are large enough for a quicker way of cutting Chinese. Every task and replay then cuts alike. */
  isWorthADictionary: boolean;
  hasReducer: boolean;
  hasCombiner: boolean;
  hasPartitioner: boolean;
  oldApi: boolean;
  /** Its own comparator groups keys of a type that the framework cannot change in place. */
  groupsFixedKeys: boolean;
}

export interface RowFile {
  file: FileRef;
  blocks: RowBlock[];
  /** The part file, where blocks have their lines in it. */
  lines?: { file: FileRef; separatorBytes: number };
}

export interface OpenedInput {
  input: string;
  /** The plain path by which it was opened. */
  path: string;
}

export interface TaskResult {
  outline: TaskOutline;
  /** `file.out` or a part file. A failed task has none. */
  output?: FileRef;
  /** Its `file.out` is sure to have each key that the mapper wrote. A combiner may drop some. */
  hasEveryKey?: boolean;
  /** What it adds to the output folder: its part file unless that is lazy and empty, then its other files. */
  files?: UserFile[];
  rows?: RowFile;
  trace?: FileRef;
  /** Those that it made by opening a file. */
  bindings?: Binding[];
  /** The user's files that its code opened, less a map's own input under its own name. */
  opened?: OpenedInput[];
  failure?: Failure;
}

/** One job of a run. After a failure, its tasks end with the first one that failed. */
export interface JobRun {
  program: CompiledProgram;
  /** Its position in its run, from 0. */
  round: number;
  origin: JobOrigin;
  inputs: PrivateFile[];
  plan: JobPlan;
  maps: TaskResult[];
  reducers: TaskResult[];
}

export interface ListedLine {
  file: string;
  line: number;
  reason: PassReason;
  text: string;
}

export interface PrintedLine {
  round: number;
  text: string;
}

/** All that is left of running a program. Its files last until its folder is removed. */
export interface Run {
  folder: string;
  program: CompiledProgram;
  jobs: JobRun[];
  /** The files of the output folder, `_SUCCESS` among them, named as within it. A run that failed has none. */
  output: UserFile[];
  /** The driver's arguments. */
  args: string[];
  bindings: Binding[];
  /** What the driver printed. `round` is how many jobs had ended by then. */
  printed: PrintedLine[];
  /** How many more lines it printed than are kept. */
  droppedLines: number;
  /** The driver's. As on Hadoop, what its jobs wrote stays, whatever this is. */
  exitStatus?: number;
  failure: Failure | null;
  milliseconds: number;
  notes?: InputNotes;
  /** The lines that its tables did not take as rows, if it succeeded and there are any. */
  passedOver?: PassedLines<ListedLine>;
}

/** A run that has yet to do anything. */
export function emptyRun(program: CompiledProgram, folder = ""): Run {
  const nothing = { jobs: [], output: [], args: [], bindings: [], printed: [], droppedLines: 0 };
  return { folder, program, ...nothing, failure: null, milliseconds: 0 };
}

/** In story order: each map, then each reducer. */
export function tasksOf(job: JobRun): TaskResult[] {
  return [...job.maps, ...job.reducers];
}

export function taskOf(job: JobRun, { type, index }: TaskId): TaskResult {
  return (type === "map" ? job.maps : job.reducers)[index];
}

export function countersOf(job: JobRun): CounterValues {
  return sumCounters(tasksOf(job).flatMap(({ outline, failure }) => (failure ? [] : [outline.counters])));
}

/** The output of a job that succeeded. */
export function partFiles(job: JobRun): UserFile[] {
  return [...job.reducers, ...job.maps].flatMap(({ files = [] }) => files);
}
