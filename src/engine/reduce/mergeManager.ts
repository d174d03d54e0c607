import { type ByteSource, readChunks } from "../storage/disk";
import { IFileReader, verifySegment } from "../ifile/ifileReader";
import { inflateSegment } from "../ifile/inflater";
import { byLength, type MergePass, Merger, type Segment } from "../merge/merger";
import type { IndexEntry } from "../ifile/spillIndex";
import { sortOrder } from "../job/comparators";
import type { Task } from "../task/task";
import { Combiner } from "../task/combiner";
import type { MergeReason } from "../outline";

/** A reducer's part of one map's `file.out`. */
export interface MapSegment {
  map: number;
  source: ByteSource;
  entry: IndexEntry;
}

/**
 * Hadoop's MergeManagerImpl: decides where each fetched segment goes, and merges as memory and disk
 * fill. Hadoop's merges run on threads of their own; here each ends before the next fetch.
 */
export class MergeManager {
  readonly merger: Merger;
  /** Only a combiner set through Hadoop's old API runs here, and only when memory is merged to disk. */
  readonly combiner: Combiner | null;
  /** The segments waiting to be merged, in order of arrival. */
  inMemory: Segment[] = [];
  onDisk: Segment[] = [];
  /** The segment that came last. */
  latest: Segment | null = null;
  usedMemory = 0;
  shuffledMaps = 0;
  shuffleBytes = 0;
  mergedMapOutputs = 0;
  spilledRecords = 0;

  constructor(private readonly task: Task) {
    const { job, config, scratch, steps, writer } = task;
    const combinesHere = config.combiner && (config.reduceSideCombiner || job.oldApi);
    this.combiner = job.combine && combinesHere ? new Combiner(task) : null;
    const onReadFromDisk = (records: number) => (this.spilledRecords += records);
    this.merger = new Merger({ order: sortOrder(job, task.calls), scratch, steps, writer, onReadFromDisk });
  }

  fitsInMemory({ rawLength }: IndexEntry): boolean {
    return rawLength <= this.task.config.maxSingleShuffleLimit;
  }

  copyToMemory({ map, entry }: MapSegment, fetched: Uint8Array): void {
    verifySegment(fetched);
    const bytes = this.task.config.compressMapOutput ? inflateSegment(fetched, entry) : fetched;
    this.usedMemory += entry.rawLength;
    this.latest = {
      label: { origin: "map", index: map, bytes: entry.rawLength, inMemory: true },
      rawLength: entry.rawLength,
      open: () => IFileReader.inMemory(bytes),
      close: () => (this.usedMemory -= entry.rawLength),
    };
    this.inMemory.push(this.latest);
    this.fetched(map, entry, "memory");
    if (this.usedMemory < this.task.config.mergeThreshold) return;
    this.mergeToDisk(this.inMemory.splice(0).sort(byLength), "memory");
    this.mergeDiskFiles();
  }

  async copyToDisk({ map, source, entry }: MapSegment): Promise<void> {
    const file = this.task.scratch.create();
    for await (const chunk of readChunks(source, entry.start, entry.start + entry.partLength)) file.append(chunk);
    const whole = { ...entry, start: 0 };
    this.latest = this.merger.fileSegment({ origin: "map", index: map }, file, whole);
    this.onDisk.push(this.latest);
    this.fetched(map, entry, "disk");
    this.mergeDiskFiles();
  }

  /** The sorted stream that reduce() reads. */
  finalMerge(): MergePass {
    const { sortFactor: factor, keepInMemory } = this.task.config;
    this.latest = null;
    this.task.steps.mark({ kind: "copyDone", inMemory: this.inMemory.length, onDisk: this.onDisk.length });

    const kept = this.inMemory.sort(byLength);
    let count = 0;
    for (let left = this.usedMemory; left > keepInMemory; count++) left -= kept[count].rawLength;
    const evicted = kept.splice(0, count);
    if (evicted.length > 0 && this.onDisk.length < factor) this.mergeToDisk(evicted.splice(0), "evict");

    const files = [...evicted, ...this.onDisk.sort(byLength)];
    if (files.length === 0) return this.merge(kept, "kept", kept.length);
    const fromDisk = this.merge(files, "final", factor, evicted.length);
    if (kept.length === 0) return fromDisk;
    const bytes = files.reduce((sum, { rawLength }) => sum + rawLength, 0);
    const stream: Segment = {
      label: { origin: "stream", index: fromDisk.facts.pass, bytes, inMemory: false },
      rawLength: bytes,
      open: () => fromDisk.queue,
      close: () => {},
    };
    return this.merge([...kept, stream], "kept", kept.length + 1);
  }

  private fetched(map: number, entry: IndexEntry, to: "memory" | "disk"): void {
    this.shuffledMaps++;
    this.shuffleBytes += entry.partLength;
    this.task.steps.mark({
      kind: "fetch",
      map,
      entry,
      to,
      usedMemory: this.usedMemory,
      inMemory: this.inMemory.length,
    });
  }

  private mergeDiskFiles(): void {
    const { sortFactor } = this.task.config;
    if (this.onDisk.length < 2 * sortFactor - 1) return;
    this.mergeToDisk(this.onDisk.sort(byLength).splice(0, sortFactor), "disk");
  }

  private mergeToDisk(segments: Segment[], reason: MergeReason): void {
    this.latest = null;
    const pass = this.merge(segments, reason, segments.length);
    const combine = () => this.combiner!.run(pass.queue, this.task.writer);
    this.onDisk.push(this.merger.writePass(pass, pass.facts.combines ? combine : undefined));
  }

  private merge(segments: Segment[], reason: MergeReason, factor: number, extra = 0): MergePass {
    this.mergedMapOutputs += segments.filter(({ label }) => label.origin === "map").length;
    const combines = reason === "memory" && this.combiner !== null;
    return this.merger.merge(segments, { reason, partition: this.task.id.index, factor, extra, combines });
  }
}
