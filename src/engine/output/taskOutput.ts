import type { Config } from "../config/config";
import type { Context, OutputFile } from "../job/context";
import type { Job, RecordWriter } from "../job/defineJob";
import { JobCall, type JobCalls } from "../job/jobCalls";
import { newRecordWriter } from "../job/userCode";
import { LIMITS } from "../limits";
import type { TaskId } from "../outline";
import { JobError } from "../problems";
import type { StepCounter } from "../stepCounter";
import { Step } from "../steps";
import { type Codec, codecNamed } from "../storage/codecs";
import { type Disk, type LocalFile, PlainFile } from "../storage/disk";
import type { Scratch } from "../storage/scratch";
import { decodeText } from "../writable/utf8";
import { BufferedFile } from "./bufferedFile";
import { oldPartFileName, outputPath, partFileName } from "./fileNames";
import { LinePrinter, type OutputTypes } from "./linePrinter";
import { RowWriter } from "./rowWriter";

const PART_BUFFER = 2 ** 18;
const OTHER_BUFFER = 2 ** 15;
const WRITING = new JobCall("outputFormat");

/** What an output needs of its task. */
export interface OutputSite {
  readonly id: TaskId;
  readonly job: Job;
  readonly config: Config;
  readonly steps: StepCounter;
  readonly calls: JobCalls;
  readonly scratch: Scratch;
  readonly setup: { output: Disk; rows?: Disk; keepsRows?: boolean };
  refuseWrite(): void;
}

/** A file of pairs: the part file or a named output. */
interface Destination {
  file: BufferedFile;
  types: OutputTypes;
  /** It is the part file, and holds the lines as they are printed. */
  isPlainPart: boolean;
  /** The job's own record writer, and the file as that sees it. Null for lines of text. */
  own: { writer: RecordWriter<unknown, unknown>; file: OutputFile } | null;
}

/** All that a task adds to the job's output folder: its part file, its named outputs, and files that the job creates itself. */
export class TaskOutput {
  /** False for a map whose pairs go to reducers. It can still write other files. */
  readonly hasPart: boolean;
  readonly partName: string;
  /** The pairs written to the part file. Hadoop's counters leave the named outputs out. */
  records = 0;
  /** The pair just written, as text. It is kept only for a step that is looked at. */
  key = "";
  value = "";
  /** The same pair as the job gave it. */
  objects: { key?: unknown; value?: unknown } = {};
  /** The pairs of the part file and the named outputs, for those who will browse them. */
  rows: RowWriter | null;
  /** Where those lie for a map that has named outputs but no part file. */
  rowsInScratch: LocalFile | null = null;
  private part: Destination | null = null;
  private readonly named = new Map<string, Destination>();
  /** Every file but the part file, by its path. They lie in the scratch file. */
  private readonly others = new Map<string, BufferedFile>();
  private readonly printer: LinePrinter;
  private context: Context | null = null;
  private closed = false;

  constructor(private readonly task: OutputSite) {
    const { id, job, config, setup } = task;
    this.hasPart = id.type === "reduce" || config.reducers === 0;
    const name = job.oldApi ? oldPartFileName(id) : partFileName(id, outputPath(config.outputBaseName));
    this.partName = name + (this.codecFor(job.outputFormat)?.extension ?? "");
    this.printer = new LinePrinter(config.separator);
    this.rows = setup.rows ? new RowWriter(new PlainFile(setup.rows)) : null;
  }

  /** The part file's length so far. */
  get bytes(): number {
    return (this.others.get(this.partName) ?? this.part?.file)?.size ?? 0;
  }

  get separatorBytes(): number {
    return this.printer.separator.u8.length;
  }

  get isEmpty(): boolean {
    return this.records === 0 && this.others.size === 0;
  }

  /** Whether the part file belongs in the output folder. A lazy one does once something has been written to it. */
  get keepsPart(): boolean {
    return this.part !== null && (!this.task.job.lazyOutput || this.part.own === null || this.part.file.size > 0);
  }

  /** The other files, by their paths within the output folder. They are good as long as the task's scratch file. */
  otherFiles(): { name: string; file: LocalFile }[] {
    return [...this.others].map(([name, { file }]) => ({ name, file }));
  }

  /** `context` is what record writers are set up with. */
  open(context: Context): void {
    this.context = context;
    if (this.hasPart && !this.task.job.lazyOutput) this.openPart();
  }

  write(key: unknown, value: unknown): void {
    this.append(this.part ?? this.openPart(), key, value);
    this.records++;
    this.task.steps.take(Step.write);
  }

  writeTo(name: string, key: unknown, value: unknown, path: string): void {
    this.append(this.named.get(path) ?? this.openNamed(name, path), key, value);
    if (this.hasPart) this.task.steps.take(Step.write);
  }

  createFile(path: string): OutputFile {
    return this.forJob(this.addFile(outputPath(path), null));
  }

  close(): void {
    for (const { own } of [...(this.part ? [this.part] : []), ...this.named.values()]) {
      if (own) this.task.calls.during(WRITING, () => own.writer.cleanup?.(own.file));
    }
    this.closed = true;
    for (const file of [this.part?.file, ...this.others.values()]) file?.close();
    this.rows?.close();
  }

  commit(): void {
    this.close();
    this.task.steps.mark({ kind: "commit", file: this.partName, bytes: this.bytes });
  }

  private append({ file, types, isPlainPart, own }: Destination, key: unknown, value: unknown): void {
    const { printer, rows } = this;
    const { steps, calls } = this.task;
    const end = printer.print(key, value, types, file);
    if (rows !== null && end > file.used) {
      if (isPlainPart) rows.addLine(printer.row, end - file.used);
      else rows.add(printer.row);
    }
    if (steps.unwatched <= 0) this.keepPair(key, value);
    // With a writer of the job's own, the line was printed only to be shown.
    if (own === null) file.used = end;
    else calls.during(WRITING, () => own.writer.write(key, value, own.file));
  }

  private keepPair(key: unknown, value: unknown): void {
    this.objects = { key, value };
    const { bytes, keyAt, keyLength, valueAt, valueLength } = this.printer.row;
    this.key = decodeText(bytes.u8, keyAt, keyLength);
    this.value = decodeText(bytes.u8, valueAt, valueLength);
  }

  private openPart(): Destination {
    const { job, setup } = this.task;
    const codec = this.codecFor(job.outputFormat);
    const file = new BufferedFile(new PlainFile(setup.output), PART_BUFFER, codec);
    const types = this.task.id.type === "map" || !job.reduce ? job.mapOutput : job.output;
    const checked = types !== undefined && types === job.output;
    return (this.part = this.destination(file, { ...types, checked }, job.outputFormat, codec === null));
  }

  /** An output that the job has not declared has the job's format and types. */
  private openNamed(name: string, path: string): Destination {
    const { id, job, setup, scratch } = this.task;
    if (setup.keepsRows) this.rows ??= new RowWriter((this.rowsInScratch = scratch.create()));
    const declared = job.namedOutputs && Object.hasOwn(job.namedOutputs, name) ? job.namedOutputs[name] : undefined;
    const { outputFormat, output } = declared ?? job;
    const fileName = outputPath(partFileName(id, String(path))) + (this.codecFor(outputFormat)?.extension ?? "");
    const file = this.addFile(fileName, this.codecFor(outputFormat));
    const destination = this.destination(file, { ...output, checked: declared?.output !== undefined }, outputFormat);
    this.named.set(path, destination);
    return destination;
  }

  private destination(
    file: BufferedFile,
    types: OutputTypes,
    format: Job["outputFormat"],
    isPlainPart = false,
  ): Destination {
    if (!format) return { file, types, isPlainPart, own: null };
    return this.task.calls.during(WRITING, () => {
      const own = { writer: newRecordWriter(format), file: this.forJob(file) };
      own.writer.setup?.(own.file, this.context!);
      return { file, types, isPlainPart: false, own };
    });
  }

  private addFile(name: string, codec: Codec | null): BufferedFile {
    if (this.others.has(name) || (name === this.partName && this.keepsPart))
      throw new JobError({ code: "outputExists", path: name });
    if (this.others.size === LIMITS.outputFiles)
      throw new JobError({ code: "tooManyOutputs", limit: LIMITS.outputFiles });
    const file = new BufferedFile(this.task.scratch.create(), OTHER_BUFFER, codec);
    this.others.set(name, file);
    return file;
  }

  private forJob(file: BufferedFile): OutputFile {
    const isLate = () => this.closed || this.task.calls.current.name === null;
    return { write: (data) => (isLate() ? this.task.refuseWrite() : file.write(data)) };
  }

  /** As in Hadoop, only lines of text are compressed as a whole file. */
  private codecFor(format: Job["outputFormat"]): Codec | null {
    const { compressOutput, outputCodecName } = this.task.config;
    return compressOutput && !format ? codecNamed(outputCodecName)! : null;
  }
}
