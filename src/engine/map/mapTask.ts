import type { IndexEntry } from "../ifile/spillIndex";
import { newReader } from "../input/newReader";
import type { RecordReader } from "../input/recordReader";
import { baseName, type OpenInput, type Split, splitLength } from "../input/splits";
import type { CounterValues } from "../job/counters";
import type { Job } from "../job/defineJob";
import { inputFor } from "../job/inputs";
import { JobCall, NO_CALL } from "../job/jobCalls";
import { type AnyMapper, boundMap, newMapper, ReturnedResult } from "../job/userCode";
import { Step } from "../steps";
import { PlainFile } from "../storage/disk";
import { Task, type TaskSetup } from "../task/task";
import type { PairSink } from "../task/taskContext";
import { Collector } from "./collector";
import { MapperContext } from "./mapperContext";
import { Workspace } from "./workspace";

const READING = new JobCall("inputFormat");

/** One attempt at one split: read, map, and then either sort and merge or write straight out. */
export class MapTask extends Task {
  /** Null in a map-only job, whose mapper writes to the part file. */
  readonly collector: Collector | null;
  /** `file.out`. */
  readonly file: PlainFile;
  /** The index of `file.out`, once that is complete. */
  index: IndexEntry[] | null = null;
  reader: RecordReader | null = null;
  rangesRead = 0;
  inputRecords = 0;
  /** The mapper is at work on the reader's current record. */
  mapping = false;
  private readonly sink: PairSink;
  private readonly context: MapperContext;
  private readonly mapCall: JobCall;
  private readonly returned = new ReturnedResult();
  private inputFormat: Job["inputFormat"];
  /** The mapper has a loop of its own, and the reader is ready for it. */
  private pulling = false;

  /** `inputs` has the file of each of the split's ranges. `workspace` has arrays to reuse from earlier tasks. */
  constructor(
    index: number,
    setup: TaskSetup & { workspace?: Workspace },
    readonly split: Split,
    readonly inputs: OpenInput[],
  ) {
    super({ type: "map", index }, setup);
    this.file = new PlainFile(setup.output);
    this.collector =
      this.config.reducers > 0 ? new Collector(this, this.file, setup.workspace ?? new Workspace()) : null;
    this.sink = this.collector ?? this.output;
    this.context = new MapperContext(this, this.sink);
    this.mapCall = new JobCall("map", this.context);
  }

  progress(): number {
    const { reader, collector, rangesRead, split } = this;
    const range = split[rangesRead];
    const share =
      reader && range ? Math.min(1, (reader.position - reader.start) / (reader.end - reader.start || 1)) : 0;
    const read = (splitLength(split.slice(0, rangesRead)) + share * (range?.length ?? 0)) / (splitLength(split) || 1);
    if (!collector) return read;
    return (2 * read + collector.spiller.outputWriter.index.length / this.config.reducers) / 3;
  }

  protected async execute(): Promise<void> {
    const { collector, steps, calls, output, context } = this;
    const { inputFormat, map } = inputFor(this.job, this.inputs[0].name);
    this.inputFormat = inputFormat;
    this.beginRange();
    steps.mark({ kind: "mapStart" });
    output.open(context);
    const mapper = calls.during(this.mapCall, () => newMapper(map));
    if (mapper.run) this.runOwnLoop(mapper);
    else await this.runMapper(mapper);

    if (!collector) return output.commit();
    collector.ring.flush();
    this.index = collector.spiller.mergeParts();
    output.close();
    steps.mark({ kind: "mapDone", index: this.index });
  }

  /** Hadoop's Mapper.run. It waits for the input a chunk at a time. */
  private async runMapper(mapper: AnyMapper): Promise<void> {
    const { calls, context } = this;
    calls.during(new JobCall("setup", context), () => mapper.setup?.(context));
    try {
      const map = boundMap(mapper);
      do {
        const reader = this.reader!;
        const readCall = (calls.current = reader.isOwn ? READING : NO_CALL);
        await reader.open();
        if (reader.skipsLine) this.steps.take(Step.skipLine);
        while (await reader.fill()) this.mapChunk(reader, map, readCall);
      } while (this.nextRange());
      calls.current = NO_CALL;
    } finally {
      calls.during(new JobCall("cleanup", context), () => mapper.cleanup?.(context));
    }
    if (this.sink.records > 0 || !this.output.isEmpty) return;
    calls.during(this.mapCall, () => this.returned.check("map", mapper));
  }

  private mapChunk(reader: RecordReader, map: Required<AnyMapper>["map"], readCall: JobCall): void {
    const { calls, context } = this;
    while (reader.next()) {
      calls.current = this.mapCall;
      this.beginRecord();
      const result: unknown = map(reader.key, reader.value, context);
      if (result !== undefined) this.returned.note(result);
      this.mapping = false;
      calls.current = readCall;
    }
  }

  /** For a mapper that overrides `run`. Its loop cannot wait, so its input is read synchronously. */
  private runOwnLoop(mapper: AnyMapper): void {
    this.openSync();
    this.pulling = true;
    this.calls.during(this.mapCall, () => mapper.run!(this.context));
    this.pulling = this.mapping = false;
  }

  pullRecord(): boolean {
    if (!this.pulling) throw new TypeError("Only a mapper's run() can call context.nextKeyValue()");
    this.mapping = false;
    while (this.rangesRead < this.split.length) {
      if (this.reader!.next()) {
        this.beginRecord();
        return true;
      }
      if (!this.reader!.fillSync() && this.nextRange()) this.openSync();
    }
    return false;
  }

  private openSync(): void {
    this.reader!.openSync();
    if (this.reader!.skipsLine) this.steps.take(Step.skipLine);
  }

  private beginRecord(): void {
    this.inputRecords++;
    this.mapping = true;
    this.steps.take(Step.read);
  }

  private nextRange(): boolean {
    if (++this.rangesRead === this.split.length) return false;
    this.beginRange();
    return true;
  }

  private beginRange(): void {
    const input = this.inputs[this.rangesRead];
    this.fileName = baseName(input.name);
    const range = this.split[this.rangesRead];
    this.uniqueFileName = range.uniqueName ?? this.fileName;
    this.reader = newReader(this.inputFormat, input, range, this.config);
    this.setup.reading?.tables.enter(this.reader, range.tables);
    if (this.setup.reading) this.setup.reading.line = this.reader.line;
    if (this.collector) this.collector.line = this.reader.line;
  }

  protected frameworkCounters(): CounterValues["framework"] {
    const { collector, inputRecords, sink } = this;
    const common = {
      MAP_INPUT_RECORDS: inputRecords,
      MAP_OUTPUT_RECORDS: sink.records,
      FAILED_SHUFFLE: 0,
      MERGED_MAP_OUTPUTS: 0,
    };
    if (!collector) return { ...common, SPILLED_RECORDS: 0 };
    const { ring, spiller } = collector;
    return {
      ...common,
      MAP_OUTPUT_BYTES: ring.bytes,
      MAP_OUTPUT_MATERIALIZED_BYTES: this.index ? this.file.size : 0,
      COMBINE_INPUT_RECORDS: spiller.combiner?.inputRecords ?? 0,
      COMBINE_OUTPUT_RECORDS: spiller.combiner?.records ?? 0,
      SPILLED_RECORDS: spiller.spilledRecords,
    };
  }
}
