import type { Merger } from "../merge/merger";
import type { RawRecord } from "../ifile/records";
import type { Task } from "../task/task";
import type { Collector } from "../map/collector";
import type { Combiner } from "../task/combiner";
import { MapTask } from "../map/mapTask";
import type { TaskOutput } from "../output/taskOutput";
import { ReduceTask } from "../reduce/reduceTask";
import type { StepKind } from "../steps";
import { clip } from "../clip";
import { rawKeyTest } from "./keyTest";
import { textAt } from "./pairs";
import { partitionAt, rawRecordAt } from "../map/slots";
import { collectedSlots } from "./collectedSlots";

/** Finds the parts of a task that a step is about, whichever side the task is on. */
export class Subject {
  readonly map: MapTask | null;
  readonly reduce: ReduceTask | null;
  readonly collector: Collector | null;
  readonly output: TaskOutput | null;
  readonly merger: Merger | null;
  readonly combiner: Combiner | null;

  constructor(readonly task: Task) {
    this.map = task instanceof MapTask ? task : null;
    this.reduce = task instanceof ReduceTask ? task : null;
    this.collector = this.map?.collector ?? null;
    this.output = task.output.hasPart ? task.output : null;
    this.merger = this.collector?.spiller.merger ?? this.reduce?.manager.merger ?? null;
    this.combiner = this.collector?.spiller.combiner ?? this.reduce?.manager.combiner ?? null;
  }

  /** The pair on its way into the ring, or else the one just stored. */
  emitting(): { raw: RawRecord; partition: number } {
    const { pendingPartition, ring } = this.collector!;
    const partition = pendingPartition >= 0 ? pendingPartition : partitionAt(collectedSlots(ring), 0);
    return { raw: this.emitted(), partition };
  }

  private emitted(): RawRecord {
    const { pendingPartition, serializer, ring } = this.collector!;
    return pendingPartition >= 0 ? serializer.record : rawRecordAt(collectedSlots(ring), 0);
  }

  /** The record that a step of this kind has just stored or written. */
  record(kind: StepKind): RawRecord | null {
    if (kind === "collect") return this.emitted();
    if (kind === "combine") return this.combiner!.serializer.record;
    if (kind === "spillRecord") return this.collector!.spiller.sorted!.record;
    if (kind === "mergeRecord") return this.merger!.current!.queue.record;
    return null;
  }

  /** The partition of the segment that is being written or read. */
  partition(): number {
    if (this.reduce) return this.task.id.index;
    return this.merger?.current?.facts.partition ?? this.task.writer.index.length;
  }

  key(kind: StepKind): string | null {
    const { key: keyType } = this.task.job.mapOutput;
    const record = this.record(kind);
    if (record) return textAt(keyType, record.key, record.keyAt);
    if (kind === "write") return clip(this.output!.key);
    const grouping = this.reduce?.grouping;
    return grouping && GROUPING_STEPS.has(kind) ? textAt(keyType, grouping.rawKey.key, 0) : null;
  }

  /** Tells whether a step's `key` is this one. */
  keyTest(key: string): (kind: StepKind) => boolean {
    const isKey = rawKeyTest(this.task.job.mapOutput.key, key);
    return (kind) => {
      const record = this.record(kind) ?? (GROUPING_STEPS.has(kind) && this.reduce?.grouping?.rawKey);
      return record ? isKey(record) : this.key(kind) === key;
    };
  }
}

const GROUPING_STEPS = new Set<StepKind>(["nextKeyValue", "skipValue", "group", "hasNext", "next"]);
