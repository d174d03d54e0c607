import { copyRecords } from "../merge/copyRecords";
import { copyFile, type LocalFile } from "../storage/disk";
import type { IFileWriter } from "../ifile/ifileWriter";
import { byLength, Merger } from "../merge/merger";
import type { KeyOrder, RawRecord } from "../ifile/records";
import type { IndexEntry } from "../ifile/spillIndex";
import { newWriter } from "../ifile/newWriter";
import { sortOrder } from "../job/comparators";
import type { Task } from "../task/task";
import { LIMITS } from "../limits";
import { checkSpills, type SpillCause } from "../outline";
import { JobError } from "../problems";
import { Step } from "../steps";
import { Combiner } from "../task/combiner";
import type { SpillTarget } from "./ringBuffer";
import type { SlotRange } from "./slots";
import { SpillFiles } from "./spillFiles";
import { hadoopSort, plainSort } from "./sort/plainSort";
import type { SortedSpill } from "./sort/sortedSpill";
import type { Workspace } from "./workspace";

/** A larger spill is sorted the quick way, even where the job asks for Hadoop's order of equal keys. */
const QUICKSORT_RECORDS = 50_000;
/** So few are sorted sooner than the accelerator is set up. */
const FEW_RECORDS = 8;

/** Sorts and writes a map's spills, and at the end merges them into `file.out`. */
export class Spiller implements SpillTarget {
  readonly spills: SpillFiles;
  readonly combiner: Combiner | null;
  readonly merger: Merger;
  /** Writes `file.out`, while the task's own writer serves the passes before the last. */
  readonly outputWriter: IFileWriter;
  /** The records being written, from the sort to the end of that spill. */
  sorted: SortedSpill | null = null;
  spilledRecords = 0;
  private readonly order: KeyOrder;
  private failure: { error: unknown } | null = null;

  constructor(
    private readonly task: Task,
    /** `file.out`. */
    private readonly output: LocalFile,
    private readonly workspace: Workspace,
  ) {
    const { job, config, scratch, steps, writer } = task;
    this.spills = new SpillFiles(scratch.create(), config.reducers);
    this.order = sortOrder(job, task.calls);
    this.combiner = job.combine && config.combiner ? new Combiner(task) : null;
    this.outputWriter = newWriter(config.compressMapOutput);
    const onWritten = (records: number) => (this.spilledRecords += records);
    this.merger = new Merger({ order: this.order, scratch, steps, writer, onWritten });
  }

  get count(): number {
    return this.spills.count;
  }

  spill(slots: SlotRange, cause: SpillCause): void {
    // A mapper may catch what a combiner threw. As in Hadoop, the failed spill then fails the task at its flush.
    if (this.failure) throw this.failure.error;
    try {
      this.sortAndSpill(slots, cause);
    } catch (error) {
      this.failure = { error };
      throw error;
    }
  }

  private sortAndSpill(slots: SlotRange, cause: SpillCause): void {
    const { config, steps, writer } = this.task;
    const file = this.beginFile(cause);
    const sorted = (this.sorted = this.sort(slots));
    steps.take(Step.sort);
    for (let partition = 0; partition < config.reducers; partition++) {
      if (sorted.beginPartition(partition)) {
        if (this.combiner) this.combiner.run(sorted, writer);
        else copyRecords(sorted, writer, steps, Step.spillRecord);
      }
      writer.endSegment();
    }
    this.endFile(file, cause, slots.count);
    this.sorted = null;
  }

  private sort(slots: SlotRange): SortedSpill {
    const { job, config } = this.task;
    if (job.quickSort && slots.count <= QUICKSORT_RECORDS) return hadoopSort(slots, this.order);
    const isFast = this.order.natural && slots.count > FEW_RECORDS;
    const sorted = isFast ? this.workspace.sorter.sort(slots, config.reducers, job.mapOutput.key) : null;
    const byComparator = () => plainSort(slots, this.order);
    return sorted ?? this.order.during?.(byComparator) ?? byComparator();
  }

  spillAlone(record: RawRecord, partition: number): number {
    const { config, writer } = this.task;
    const file = this.beginFile("oversized");
    let bytes = 0;
    for (let segment = 0; segment < config.reducers; segment++) {
      if (segment === partition) {
        const start = writer.position;
        writer.append(record);
        bytes = writer.position - start;
      }
      writer.endSegment();
    }
    this.endFile(file, "oversized", 1);
    return bytes;
  }

  /** Writes `file.out` and returns its index. */
  mergeParts(): IndexEntry[] {
    const { spills, output, outputWriter } = this;
    if (spills.count === 1) {
      // Hadoop renames the file. One that lies within the scratch file has to be copied out.
      const { file, index } = spills.latest!;
      if (file !== output) copyFile(file, output);
      return index;
    }
    outputWriter.open(output);
    for (let partition = 0; partition < this.task.config.reducers; partition++) {
      if (spills.count === 0) outputWriter.endSegment();
      else this.mergePartition(partition);
    }
    outputWriter.flush();
    return outputWriter.index;
  }

  private mergePartition(partition: number): void {
    const { spills, merger, combiner, outputWriter } = this;
    const { sortFactor: factor, combineMinSpills } = this.task.config;
    const segments = Array.from({ length: spills.count }, (_, spill) =>
      merger.diskSegment({ origin: "spill", index: spill }, spills.all, spills.entry(spill, partition)),
    );
    if (segments.length > factor) segments.sort(byLength);
    const combines = combiner !== null && spills.count >= combineMinSpills;
    const last = merger.merge(segments, { reason: "spills", partition, factor, combines });
    const earlier = outputWriter.records;
    if (combines) combiner.run(last.queue, outputWriter);
    else merger.copy(last, outputWriter);
    merger.endPass(last, outputWriter, earlier);
  }

  private beginFile(cause: SpillCause): LocalFile {
    const { config, writer, setup } = this.task;
    if (!setup.brief) checkSpills(this.count + 1);
    if ((this.count + 1) * config.reducers > LIMITS.segments) {
      throw new JobError({ code: "tooManySegments", limit: LIMITS.segments });
    }
    const isOnlySpill = this.count === 0 && cause === "flush";
    const file = isOnlySpill ? this.output : this.spills.begin();
    writer.open(file);
    return file;
  }

  private endFile(file: LocalFile, cause: SpillCause, records: number): void {
    const { writer, steps } = this.task;
    const { index, records: written } = writer;
    writer.flush();
    this.spilledRecords += written;
    this.spills.add({ file, index });
    steps.mark({ kind: "spillEnd", spill: this.count - 1, cause, records, written, index });
  }
}
