import type { MergePassFacts, MergeReason, SegmentLabel } from "../outline";
import { Step } from "../steps";
import type { StepCounter } from "../stepCounter";
import { copyRecords } from "./copyRecords";
import { IFileReader } from "../ifile/ifileReader";
import type { IFileWriter } from "../ifile/ifileWriter";
import { MergeQueue } from "./mergeQueue";
import type { KeyOrder, RecordStream } from "../ifile/records";
import type { LocalFile } from "../storage/disk";
import type { Scratch, ScratchFile } from "../storage/scratch";
import type { IndexEntry } from "../ifile/spillIndex";

export interface Segment {
  label: SegmentLabel;
  rawLength: number;
  open(): RecordStream;
  /** Called once the segment has been read to its end. */
  close(): void;
}

type SegmentSource = Pick<SegmentLabel, "origin" | "index">;

export interface MergePlan {
  reason: MergeReason;
  partition: number;
  factor: number;
  /** In-memory segments at the front of the list, which join the first pass on top of its width. */
  extra?: number;
  /** Whether the caller passes the last pass through a combiner. */
  combines?: boolean;
}

export interface MergePass {
  facts: MergePassFacts;
  queue: MergeQueue;
}

/** Where a merger works. Hadoop's Spilled Records counts writes on the map side and disk reads on the reduce side. */
export interface MergeSite {
  order: KeyOrder;
  scratch: Scratch;
  steps: StepCounter;
  /** For the intermediate passes. */
  writer: IFileWriter;
  onWritten?: (records: number) => void;
  onReadFromDisk?: (records: number) => void;
}

/** The first pass takes just enough segments for every later pass to be full. */
export function firstPassWidth(segments: number, factor: number): number {
  const odd = segments <= factor ? 0 : (segments - 1) % (factor - 1);
  return odd === 0 ? factor : odd + 1;
}

/** Hadoop's Merger: merges at most `factor` segments at a time, and streams the last pass. */
export class Merger {
  /** The latest pass. */
  current: MergePass | null = null;
  private passes = 0;

  constructor(private readonly site: MergeSite) {}

  merge(segments: Segment[], plan: MergePlan): MergePass {
    const extra = plan.extra ?? 0;
    const waiting = [...segments];
    let width = firstPassWidth(segments.length - extra, plan.factor) + extra;
    for (let began: number | null = segments.length; ; began = null, width = plan.factor) {
      const pass = this.beginPass(waiting, width, began, plan);
      if (waiting.length === 0) return pass;
      const merged = this.writePass(pass);
      waiting.splice(placeByLength(waiting, merged.label.bytes), 0, merged);
    }
  }

  /** Writes a pass to a file of its own, by `copy` if its records are not to go there as they are. */
  writePass(pass: MergePass, copy = () => this.copy(pass, this.site.writer)): Segment {
    const { scratch, writer } = this.site;
    const file = scratch.create();
    writer.open(file);
    copy();
    const entry = this.endPass(pass, writer, 0);
    writer.flush();
    return this.fileSegment({ origin: "pass", index: pass.facts.pass }, file, entry);
  }

  copy({ queue }: MergePass, writer: IFileWriter): void {
    copyRecords(queue, writer, this.site.steps, Step.mergeRecord);
  }

  /** Closes the segment that a pass was written to. The file held `earlier` records before it. */
  endPass({ facts: { pass, partition } }: MergePass, writer: IFileWriter, earlier: number): IndexEntry {
    const entry = writer.endSegment();
    const records = writer.records - earlier;
    this.site.onWritten?.(records);
    this.site.steps.mark({ kind: "mergeEnd", pass, partition, bytes: entry.partLength, records });
    return entry;
  }

  /**
   * A segment with a file to itself, which is deleted once it has been read. The closure is made here because one
   * made in `writePass` would keep that pass's inputs in memory.
   */
  fileSegment(source: SegmentSource, file: ScratchFile, entry: IndexEntry): Segment {
    return new DiskSegment(source, file, entry, this.site, () => file.delete());
  }

  /** One of several segments in a file. */
  diskSegment(source: SegmentSource, file: LocalFile, entry: IndexEntry): Segment {
    return new DiskSegment(source, file, entry, this.site);
  }

  private beginPass(waiting: Segment[], width: number, began: number | null, plan: MergePlan): MergePass {
    const taken: Segment[] = [];
    const streams: RecordStream[] = [];
    let opened = 0;
    const heads: MergePassFacts["heads"] = [];
    while (taken.length < width && opened < waiting.length) {
      const segment = waiting[opened++];
      const stream = segment.open();
      if (!stream.next()) {
        segment.close();
        continue;
      }
      const { keyLength, valueLength } = stream.record;
      heads.push({ rawLength: segment.rawLength, keyLength, valueLength });
      taken.push(segment);
      streams.push(stream);
    }
    waiting.splice(0, opened);
    const facts: MergePassFacts = {
      kind: "mergePass",
      reason: plan.reason,
      partition: plan.partition,
      pass: this.passes++,
      inputs: taken.map(({ label }) => label),
      began,
      waiting: waiting.length,
      heads,
      combines: waiting.length === 0 && (plan.combines ?? false),
    };
    const pass = { facts, queue: new MergeQueue(streams, this.site.order, (input) => taken[input].close()) };
    this.current = pass;
    this.site.steps.mark(facts);
    return pass;
  }
}

class DiskSegment implements Segment {
  readonly label: SegmentLabel;
  private reader: IFileReader | null = null;

  constructor(
    { origin, index }: SegmentSource,
    private readonly file: LocalFile,
    private readonly entry: IndexEntry,
    private readonly site: MergeSite,
    private readonly onClose?: () => void,
  ) {
    this.label = { origin, index, bytes: entry.partLength, inMemory: false };
  }

  get rawLength(): number {
    return this.entry.rawLength;
  }

  open(): RecordStream {
    return (this.reader = IFileReader.onDisk(this.file, this.entry, this.site.writer.compresses));
  }

  close(): void {
    this.site.onReadFromDisk?.(this.reader?.records ?? 0);
    this.reader = null;
    this.onClose?.();
  }
}

export function byLength(a: Segment, b: Segment): number {
  return a.label.bytes - b.label.bytes;
}

/** Java's binary search, whose choice among equal lengths decides what later passes hold. */
function placeByLength(segments: Segment[], bytes: number): number {
  let low = 0;
  for (let high = segments.length - 1; low <= high;) {
    const middle = (low + high) >> 1;
    const found = segments[middle].label.bytes;
    if (found === bytes) return middle;
    if (found < bytes) low = middle + 1;
    else high = middle - 1;
  }
  return low;
}
