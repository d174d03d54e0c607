import { LIMITS } from "../limits";
import { JobError } from "../problems";
import type { FileSplit, OwnInputFormat } from "./formats";
import { LineReader, type LineRules } from "./lineReader";
import type { RecordReader } from "./recordReader";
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
  private records!: AsyncGenerator<unknown>;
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

  async open(): Promise<void> {
    const { format, input, start, end } = this;
    const split: FileSplit = {
      fileName: baseName(input.name),
      fileSize: input.source.size,
      start,
      length: end - start,
      lines: () => this.lines(),
      bytes: (from = start, to = end) => this.bytes(from, to),
      text: async (from = start, to = end) => new TextDecoder().decode(await this.bytes(from, to)),
    };
    const records = format.read(split) as Partial<AsyncIterable<unknown> & Iterable<unknown>> | undefined;
    if (!records?.[Symbol.asyncIterator] && !records?.[Symbol.iterator]) throw notPairs();
    this.records = (async function* () {
      yield* records as AsyncIterable<unknown>;
    })();
  }

  async fill(): Promise<boolean> {
    const { done, value: pair } = await this.records.next();
    if (done) return false;
    if (!Array.isArray(pair) || pair.length !== 2) throw notPairs();
    [this.key, this.value] = pair as unknown[];
    this.yielded++;
    this.reached = Math.max(this.reached, this.position);
    return (this.ready = true);
  }

  /** It has yielded more records than it has read bytes. */
  get overdrawn(): boolean {
    return this.yielded > this.reached - this.start;
  }

  next(): boolean {
    const { ready } = this;
    this.ready = false;
    return ready;
  }

  private async *lines(): AsyncGenerator<[number, string]> {
    const reader = new LineReader(this.input, this.range, this.rules);
    await reader.open();
    while (await reader.fill()) {
      while (reader.next()) {
        ({ key: this.offset, position: this.position } = reader);
        yield [reader.key, reader.value];
      }
    }
  }

  private async bytes(start: number, end: number): Promise<Uint8Array> {
    const { source } = this.input;
    if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end < start) {
      throw new RangeError(`A file has no bytes from ${start} to ${end}`);
    }
    this.offset = Math.min(start, source.size);
    this.position = Math.min(end, source.size);
    if (this.position - this.offset > LIMITS.lineBytes) {
      throw new JobError({ code: "readTooLarge", file: this.input.name, limit: LIMITS.lineBytes });
    }
    return source.read(this.offset, this.position);
  }
}

function notPairs(): JobError {
  return new JobError({ code: "jobShape", part: "inputFormat", expected: "inputFormat" });
}
