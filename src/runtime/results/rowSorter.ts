import { Bytes } from "../../engine/storage/bytes";
import type { Disk } from "../../engine/storage/disk";
import { IFileWriter } from "../../engine/ifile/ifileWriter";
import { Merger, type Segment } from "../../engine/merge/merger";
import { type KeyOrder, RawRecord } from "../../engine/ifile/records";
import { Scratch } from "../../engine/storage/scratch";
import { RadixSorter } from "../../engine/map/sort/fast/radixSort";
import { StepCounter } from "../../engine/stepCounter";
import { Row } from "../../engine/output/rows";
import type { RowVisitor } from "./rows";
import { maxSortKeySize, type RowOrder, writeSortKey } from "./sortKey";

/** A batch this small is sorted within the processor's caches. */
const BATCH = { bytes: 2 ** 24, rows: 2 ** 18, factor: 128 };

/** A sort key ends with the number of its batch. That keeps the merge stable, and no two of its heads are equal. */
const BATCH_NUMBER_BYTES = 4;

const SORT_KEY_ORDER: KeyOrder = {
  source: "key",
  natural: true,
  compare({ key: { view: a }, keyAt: aAt }, { key: { view: b }, keyAt: bAt }) {
    for (let i = 0; ; i += 4) {
      const left = a.getUint32(aAt + i);
      const right = b.getUint32(bAt + i);
      if (left !== right) return left < right ? -1 : 1;
    }
  },
};

/** Sorts rows as a map sorts its output: the engine's radix sort for each batch, spills, and the engine's merge. */
export class RowSorter {
  private readonly radix = new RadixSorter();
  private readonly writer = new IFileWriter();
  private readonly scratch: Scratch;
  private readonly merger: Merger;
  private readonly spills: Segment[] = [];
  private keys = new Bytes(0);
  private packed = new Bytes(0);
  private readonly keyStarts: Int32Array;
  private readonly packedStarts: Int32Array;
  private count = 0;

  constructor(
    private readonly order: RowOrder,
    disk: Disk,
    private readonly batch = BATCH,
  ) {
    const scratch = (this.scratch = new Scratch(disk));
    this.merger = new Merger({ order: SORT_KEY_ORDER, scratch, steps: new StepCounter(), writer: this.writer });
    this.keyStarts = new Int32Array(batch.rows + 1);
    this.packedStarts = new Int32Array(batch.rows + 1);
  }

  add(row: Row): void {
    const keyAt = this.keyStarts[this.count];
    // The radix sort reads up to four bytes past the last key.
    const keys = (this.keys = this.keys.atLeast(keyAt + maxSortKeySize(row) + BATCH_NUMBER_BYTES + 4, keyAt));
    const keyEnd = writeSortKey(row, this.order, keys, keyAt);
    keys.view.setInt32(keyEnd, this.spills.length);

    const at = this.packedStarts[this.count];
    this.packed = this.packed.atLeast(at + row.maxPackedSize, at);
    const end = row.pack(this.packed, at);

    this.keyStarts[++this.count] = keyEnd + BATCH_NUMBER_BYTES;
    this.packedStarts[this.count] = end;
    if (this.count === this.batch.rows || keyEnd + end >= this.batch.bytes) this.spill();
  }

  /** Visits the rows in order. */
  finish(visit: RowVisitor): void {
    const row = new Row();
    const unpack = ({ value, valueAt }: RawRecord) => {
      row.unpack(value, valueAt);
      visit(row);
    };
    if (this.spills.length === 0) return this.drain(unpack);
    this.spill();
    const { queue } = this.merger.merge(this.spills, { reason: "spills", partition: 0, factor: this.batch.factor });
    while (queue.next()) unpack(queue.record);
  }

  private spill(): void {
    const { writer, spills } = this;
    const file = this.scratch.create();
    writer.open(file);
    this.drain((record) => writer.append(record));
    const entry = writer.endSegment();
    writer.flush();
    spills.push(this.merger.fileSegment({ origin: "spill", index: spills.length }, file, entry));
  }

  /** Sorts the batch and empties it. */
  private drain(visit: (record: RawRecord) => void): void {
    const { keyStarts, packedStarts, count } = this;
    const ids = new Int32Array(count).map((_, id) => id);
    this.radix.sort(ids.subarray(0, count), this.keys, keyStarts);
    const record = new RawRecord();
    record.key = this.keys;
    record.value = this.packed;
    for (const id of ids) {
      record.keyAt = keyStarts[id];
      record.keyLength = keyStarts[id + 1] - record.keyAt;
      record.valueAt = packedStarts[id];
      record.valueLength = packedStarts[id + 1] - record.valueAt;
      visit(record);
    }
    this.count = 0;
  }
}
