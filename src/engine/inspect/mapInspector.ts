import { formatValue } from "../writable/format";
import type { IFileWriter } from "../ifile/ifileWriter";
import { readKey } from "../ifile/records";
import type { ZlibWriter } from "../ifile/zlibWriter";
import type { Collector } from "../map/collector";
import type { MapTask } from "../map/mapTask";
import type { StepKind } from "../steps";
import { FileViews } from "./fileView";
import type { EmittedPair, FileView, InputView, MapView, SpillView, WrittenPair } from "./frame";
import { clip } from "../clip";
import { byteRun, pairOf, withLatest } from "./pairs";
import { collectedSlots } from "./collectedSlots";
import { ringView } from "./ringView";
import { SpillRows } from "./spillView";
import type { Subject } from "./subject";

const EMITTED = 36;
const RECORD_LENGTH = 200;

export class MapInspector {
  private emitted: EmittedPair[] = [];
  private spill: { number: number; rows: SpillRows } | null = null;
  private readonly files: FileViews;

  constructor(
    private readonly task: MapTask,
    private readonly subject: Subject,
  ) {
    this.files = new FileViews(task.job.mapOutput, task.config.compressMapOutput);
  }

  remember(kind: StepKind): void {
    if (kind === "collect") this.emitted = withLatest(this.emitted, this.emitting(true), EMITTED);
  }

  /** `written` holds the latest records of the file being written. */
  view(kind: StepKind, written: WrittenPair[]): MapView {
    const { task, emitted } = this;
    const { collector } = this.subject;
    const input = this.input();
    if (!collector) return { input, pair: null, emitted, ring: null, spill: null, file: null };

    const last = emitted.at(-1);
    const pending = collector.pendingPartition >= 0 && kind !== "collect";
    // A pair that setup() or cleanup() writes belongs to no record, and shows only at its own step.
    const fresh = kind === "collect" || (task.mapping && last?.record === task.inputRecords);
    const pair = pending ? this.emitting(false) : fresh ? (last ?? null) : null;
    const spill = this.spillView(kind, collector, written);
    const order = (spill && this.spill?.rows.order) ?? null;
    const ring = ringView(collector.ring, task.job.mapOutput, task.config.softLimit, order);
    return { input, pair, emitted, ring, spill, file: this.file(collector) };
  }

  /** Its lines are filled in afterwards, because reading them has to be awaited. */
  private input(): InputView {
    const { task } = this;
    const reader = task.reader!;
    const begun = task.inputRecords > 0 && reader.offset >= reader.start;
    return {
      range: Math.min(task.rangesRead, task.split.length - 1),
      file: reader.input.name,
      start: reader.start,
      end: reader.end,
      offset: begun ? reader.offset : reader.start,
      record: begun
        ? { key: clip(formatValue(reader.key)), value: clip(formatValue(reader.value), RECORD_LENGTH) }
        : null,
      lines: [],
    };
  }

  private emitting(stored: boolean): EmittedPair {
    const { job, config, inputRecords } = this.task;
    const { raw, partition } = this.subject.emitting();
    return {
      ...pairOf(job.mapOutput, raw),
      id: this.task.steps.tally("collect") - (stored ? 1 : 0),
      partition,
      record: inputRecords,
      keyBytes: byteRun(raw.key, raw.keyAt, raw.keyLength),
      valueBytes: byteRun(raw.value, raw.valueAt, raw.valueLength),
      hash: config.reducers > 1 && !job.partition ? job.mapOutput.key.hashCode(readKey(job.mapOutput.key, raw)) : null,
    };
  }

  private spillView(kind: StepKind, { ring, spiller }: Collector, written: WrittenPair[]): SpillView | null {
    if (ring.spilling === null) return null;
    const slots = ring.spillSlots();
    const number = spiller.count - (kind === "spillEnd" ? 1 : 0);
    if (this.spill?.number !== number) {
      const newestId = ring.records - 1 - collectedSlots(ring).count;
      this.spill = { number, rows: new SpillRows(slots, this.task.job.mapOutput, newestId) };
    }
    const { rows } = this.spill;
    if (spiller.sorted) rows.order ??= spiller.sorted.slotOrder();
    // A combiner has looked one record ahead.
    const consumed = spiller.sorted ? spiller.sorted.streamed - (spiller.combiner?.input?.hasMore ? 1 : 0) : 0;
    return {
      spill: number,
      cause: ring.spilling,
      records: slots.count,
      written: rows.written,
      sorted: rows.sorted(consumed),
      consumed,
      output: spiller.sorted ? written : [],
    };
  }

  private file({ spiller, ring }: Collector): FileView | null {
    const { task, files } = this;
    const partitions = task.config.reducers;
    const inProgress = (spill: number | null, writer: IFileWriter) =>
      files.of({
        spill,
        partitions,
        index: writer.index,
        size: writer.position,
        read: (a, b) => writer.peek(a, b),
        unpacked: writer.compresses ? (writer as ZlibWriter).peekRaw() : undefined,
      });
    const finished = task.index ? { file: task.file, index: task.index } : spiller.spills.latest;

    if (!task.index && spiller.merger.current) return inProgress(null, spiller.outputWriter);
    if (spiller.sorted && task.writer.index.length < partitions) return inProgress(spiller.count, task.writer);
    if (!finished || (ring.spilling && !spiller.sorted)) return null;
    const read = (start: number, end: number) => {
      const bytes = new Uint8Array(end - start);
      finished.file.read(bytes, start);
      return bytes;
    };
    const spill = task.index ? null : spiller.count - 1;
    return files.of({ spill, partitions, index: finished.index, size: finished.file.size, read });
  }
}
