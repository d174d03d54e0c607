import { LIMITS } from "../limits";
import { JobError } from "../problems";
import type { FileSplit, OwnInputFormat } from "./formats";
import { LineReader } from "./lineReader";
import type { LineRules, RecordReader } from "./recordReader";
import { baseName, type FileRange, type OpenInput } from "./splits";

/** Runs a job's own record reader, a record at a time. */
export class OwnReader implements RecordReader {
  key: unknown = undefined;
  value: unknown = undefined;
  /** Where the job's reader last read. It alone knows where its records begin. */
  offset: number;
  position: number;
  /** The end of its furthest read. */
  reached: number;
  readonly start: number;
  readonly end: number;
  readonly skipsLine = false;
  readonly isOwn = true;
  /** The job's reader, which is of one kind or the other. */
  private asyncRecords: AsyncIterator<unknown> | null = null;
  private syncRecords: Iterator<unknown> | null = null;
  /** An async reader has yielded a record that `next` has not handed out. */
  private ready = false;
  private yielded = 0;

  constructor(
    private readonly format: OwnInputFormat<unknown, unknown>,
    readonly input: OpenInput,
    private readonly range: FileRange,
    readonly rules: LineRules,
  ) {
    this.offset = this.position = this.reached = this.start = range.start;
    this.end = input.splittable ? range.start + range.length : input.source.size;
  }

  /** It has yielded more records than it has read bytes. */
  get overdrawn(): boolean {
    return this.yielded > this.reached - this.start;
  }

  async open(): Promise<void> {
    this.begin();
  }

  openSync(): void {
    this.begin();
    if (this.asyncRecords) throw new JobError({ code: "jobShape", part: "inputFormat", expected: "syncReader" });
  }

  async fill(): Promise<boolean> {
    if (!this.asyncRecords) return this.fillSync();
    return (this.ready = this.accept(await this.asyncRecords.next()));
  }

  fillSync(): boolean {
    return this.syncRecords !== null;
  }

  next(): boolean {
    if (this.syncRecords !== null) {
      if (!this.accept(this.syncRecords.next())) this.syncRecords = null;
      return this.syncRecords !== null;
    }
    const { ready } = this;
    this.ready = false;
    return ready;
  }

  private begin(): void {
    const records = this.format.read(this.split()) as Partial<AsyncIterable<unknown> & Iterable<unknown>> | undefined;
    this.asyncRecords = records?.[Symbol.asyncIterator]?.() ?? null;
    this.syncRecords = this.asyncRecords ? null : (records?.[Symbol.iterator]?.() ?? null);
    if (!this.asyncRecords && !this.syncRecords) throw notPairs();
  }

  private accept({ done, value: pair }: IteratorResult<unknown>): boolean {
    if (done) return false;
    if (!Array.isArray(pair) || pair.length !== 2) throw notPairs();
    this.key = pair[0];
    this.value = pair[1];
    this.yielded++;
    this.reached = Math.max(this.reached, this.position);
    return true;
  }

  private split(): FileSplit {
    const { start, end } = this;
    const { name, source } = this.input;
    const bytes = async (from = start, to = end) => source.read(...this.moveTo(from, to));
    const bytesSync = (from = start, to = end) => source.readSync!(...this.moveTo(from, to));
    return {
      fileName: baseName(name),
      path: name,
      fileSize: source.size,
      start,
      length: end - start,
      lines: () => this.lines(),
      bytes,
      text: async (from, to) => new TextDecoder().decode(await bytes(from, to)),
      linesSync: () => this.linesSync(),
      bytesSync,
      textSync: (from, to) => new TextDecoder().decode(bytesSync(from, to)),
    };
  }

  private async *lines(): AsyncGenerator<[number, string]> {
    const reader = new LineReader(this.input, this.range, this.rules);
    await reader.open();
    while (await reader.fill()) while (reader.next()) yield this.lineOf(reader);
  }

  private *linesSync(): Generator<[number, string]> {
    const reader = new LineReader(this.input, this.range, this.rules);
    reader.openSync();
    while (reader.fillSync()) while (reader.next()) yield this.lineOf(reader);
  }

  private lineOf({ key, value, position }: LineReader): [number, string] {
    this.offset = key;
    this.position = position;
    return [key, value];
  }

  /** Checks a range that the job asks for, and returns the part of it that the file has. */
  private moveTo(start: number, end: number): [number, number] {
    const { source, name } = this.input;
    if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end < start) {
      throw new RangeError(`A file has no bytes from ${start} to ${end}`);
    }
    this.offset = Math.min(start, source.size);
    this.position = Math.min(end, source.size);
    if (this.position - this.offset > LIMITS.lineBytes) {
      throw new JobError({ code: "readTooLarge", file: name, limit: LIMITS.lineBytes });
    }
    return [this.offset, this.position];
  }
}

function notPairs(): JobError {
  return new JobError({ code: "jobShape", part: "inputFormat", expected: "inputFormat" });
}
