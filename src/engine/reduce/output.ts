import { Bytes, copyBytes } from "../io/bytes";
import { type LocalFile, PlainFile } from "../io/disk";
import { formatValue } from "../io/format";
import { encodeText } from "../io/text";
import type { PairTypes, Writable } from "../io/writable";
import type { OutputFile, RecordWriter } from "../job/defineJob";
import { type Task, TaskContext } from "../job/task";
import { newRecordWriter } from "../job/userCode";
import type { TaskId } from "../outline";
import { JobError } from "../problems";
import { Step } from "../steps";
import { cellKind, RowWriter } from "./rows";

const BUFFER_BYTES = 2 ** 18;
const LF = 0x0a;

export function partFileName({ type, index }: TaskId): string {
  return `part-${type[0]}-${String(index).padStart(5, "0")}`;
}

/** The context of a reducer, or of a mapper in a map-only job: TextOutputFormat, or the job's own writer. */
export class Output extends TaskContext {
  records = 0;
  /** The pair last written, as text. A side that was null is null. */
  key: string | null = null;
  value: string | null = null;
  readonly rows: RowWriter | null;
  private buffer = new Bytes(BUFFER_BYTES);
  private used = 0;
  private readonly separator: Bytes;
  private readonly types: PairTypes | undefined;
  private ownWriter: RecordWriter<unknown, unknown> | null = null;
  private readonly ownFile: OutputFile = { write: (data) => this.append(data) };

  constructor(
    private readonly task: Task,
    private readonly file: LocalFile,
  ) {
    super(task);
    const { job, config, setup, id } = task;
    this.separator = new Bytes(new TextEncoder().encode(config.separator));
    this.types = id.type === "map" || !job.reduce ? job.mapOutput : job.output;
    this.rows = setup.rows ? new RowWriter(new PlainFile(setup.rows)) : null;
  }

  /** The part file's length so far. */
  get bytes(): number {
    return this.file.size + this.used;
  }

  open(): void {
    const { outputFormat } = this.task.job;
    if (outputFormat) (this.ownWriter = newRecordWriter(outputFormat)).setup?.(this.ownFile);
  }

  write(key: unknown, value: unknown): void {
    const keyText = (this.key = this.format("key", key, this.types?.key));
    const valueText = (this.value = this.format("value", value, this.types?.value));
    const { separator } = this;
    this.reserve(3 * ((keyText?.length ?? 0) + (valueText?.length ?? 0)) + separator.u8.length + 1);
    const { buffer, used: keyAt } = this;
    const keyEnd = encodeText(keyText ?? "", buffer.u8, keyAt);
    let valueAt = keyEnd;
    if (keyText !== null && valueText !== null) {
      copyBytes(separator, 0, buffer, keyEnd, separator.u8.length);
      valueAt += separator.u8.length;
    }
    const valueEnd = (this.used = encodeText(valueText ?? "", buffer.u8, valueAt));
    if (keyText !== null || valueText !== null) {
      buffer.u8[this.used++] = LF;
      this.rows?.append(buffer, cellKind(key), keyAt, keyEnd, cellKind(value), valueAt, valueEnd);
    }
    if (this.ownWriter !== null) {
      // The line served only for the row.
      this.used = keyAt;
      this.ownWriter.write(key, value, this.ownFile);
    }
    this.records++;
    this.task.steps.take(Step.write);
  }

  commit(): void {
    this.ownWriter?.cleanup?.(this.ownFile);
    this.flush();
    this.rows?.close();
    this.task.steps.mark({ kind: "commit", file: partFileName(this.task.id), bytes: this.bytes });
  }

  private format(side: "key" | "value", value: unknown, type: Writable<unknown> | undefined): string | null {
    if (value === null || value === undefined) return null;
    // Hadoop checks no class here. Types that the job declared for its output are its own promise.
    if (type && this.types === this.task.job.output && !type.accepts(value)) {
      throw new JobError({ code: "outputType", side, type: type.className, value: formatValue(value) });
    }
    return formatValue(value, type);
  }

  private append(data: unknown): void {
    if (typeof data === "string") {
      this.reserve(3 * data.length);
      this.used = encodeText(data, this.buffer.u8, this.used);
    } else if (data instanceof Uint8Array) {
      this.reserve(data.length);
      this.buffer.u8.set(data, this.used);
      this.used += data.length;
    } else {
      throw new TypeError(`file.write() takes text or a Uint8Array, not ${String(data)}`);
    }
  }

  private reserve(size: number): void {
    if (this.used + size <= this.buffer.u8.length) return;
    this.flush();
    this.buffer = this.buffer.atLeast(size);
  }

  private flush(): void {
    if (this.used > 0) this.file.append(this.buffer.u8.subarray(0, this.used));
    this.used = 0;
  }
}
