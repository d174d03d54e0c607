import { Bytes, copyBytes, intsAtLeast } from "../io/bytes";
import { type KeyOrder, RawRecord, type RecordStream } from "../io/records";
import { readVint, vintSize, writeVint } from "../io/vint";
import type { Writable } from "../io/writable";
import { KeyGroups } from "./keyGroups";
import { RadixSorter } from "./radixSort";
import { eachBatch, NMETA, type SlotRange, VALLEN, VALSTART } from "./slots";

const BATCH = 4096;

export interface SlotOrder {
  /** The records in sorted order, by their number in the slot range. */
  records: Int32Array;
  /** Where in `records` each run of one key ends. */
  runEnds: Int32Array;
}

/**
 * Puts a spill's records in order of partition and key, equal keys newest first, and streams them a
 * partition at a time. Hadoop quicksorts the slots; this sorts each distinct key once instead.
 */
export class SpillSorter implements RecordStream {
  readonly record = new RawRecord();
  readonly keepsRuns = true;
  private readonly groups = new KeyGroups();
  private readonly radix = new RadixSorter();
  private slots!: SlotRange;
  /** The groups in sorted order, and where each partition's begin. */
  private sorted: Int32Array = new Int32Array(0);
  private partitionStarts = new Int32Array(0);
  /** The groups' sort keys during the sort. After it, their keys in sorted order. */
  private keys = new Bytes(0);
  private keyType!: Writable<unknown>;
  /** The values in sorted order, each after its length, and where each sorted group's end. */
  private values = new Bytes(0);
  private valueEnds: Int32Array = new Int32Array(0);
  private nextGroup = 0;
  private groupLimit = 0;
  /** The end of the current record's run, and the number of records up to there. */
  private valueAt = 0;
  private found = 0;
  private groupEnd = 0;

  sort(slots: SlotRange, partitions: number, keyType: Writable<unknown>, order: KeyOrder): void {
    this.slots = slots;
    this.keyType = keyType;
    this.group(partitions, true);
    if (order.natural) {
      this.sortBySortKeys(keyType);
    } else if (this.sortByComparator(keyType, order)) {
      // Different bytes compared equal. Their records have to interleave by age, which groups cannot.
      this.group(partitions, false);
      this.sortByComparator(keyType, order);
    }
    // Reading in key order would miss the cache on every record, so all is first copied into that order.
    this.lineUpKeys();
    // The unsorted keys have served their turn, and their array is as large as the ring.
    this.values = this.groups.keys;
    eachBatch(slots, BATCH, (record, slot, count) => this.lineUpValues(record, slot, count));
    this.record.key = this.keys;
    this.record.value = this.values;
    this.found = this.valueAt = this.groupEnd = this.record.keyAt = this.record.keyLength = this.record.repeats = 0;
  }

  /** Limits the stream to the next partition. False if that has no records. */
  beginPartition(partition: number): boolean {
    this.nextGroup = this.partitionStarts[partition];
    this.groupLimit = this.partitionStarts[partition + 1];
    return this.nextGroup < this.groupLimit;
  }

  /** How many records have been streamed. */
  get streamed(): number {
    return this.found - this.record.repeats;
  }

  next(): boolean {
    const { record } = this;
    if (record.repeats > 0) {
      record.advance(1);
      return true;
    }
    let at = this.valueAt;
    if (at === this.groupEnd && !this.enterGroup()) return false;
    const { values, groupEnd } = this;
    const length = (record.valueLength = readVint(values.u8, at));
    const stride = (record.stride = vintSize(length) + length);
    record.valueAt = at + vintSize(length);
    let repeats = 0;
    for (at += stride; at < groupEnd && readVint(values.u8, at) === length; at += stride) repeats++;
    record.repeats = repeats;
    this.found += 1 + repeats;
    this.valueAt = at;
    return true;
  }

  /** The order that Hadoop's slots would now be in. Only a probe needs it. */
  slotOrder(): SlotOrder {
    const { groupOf, count } = this.groups;
    const position = new Int32Array(count);
    const records = new Int32Array(this.slots.count);
    for (let record = 0; record < records.length; record++) position[groupOf[record]]++;
    for (let i = 0, start = 0; i < count; i++) {
      const size = position[this.sorted[i]];
      position[this.sorted[i]] = start;
      start += size;
    }
    for (let record = 0; record < records.length; record++) records[position[groupOf[record]]++] = record;
    return { records, runEnds: this.sorted.subarray(0, count).map((group) => position[group]) };
  }

  private enterGroup(): boolean {
    if (this.nextGroup === this.groupLimit) return false;
    const { record } = this;
    record.keyAt += record.keyLength;
    record.keyLength = this.keyType.sizeAt(this.keys, record.keyAt);
    this.groupEnd = this.valueEnds[this.nextGroup++];
    return true;
  }

  /** Finds the groups and orders them by partition. */
  private group(partitions: number, mergeEqual: boolean): void {
    this.groups.gather(this.slots, mergeEqual);
    const { count, keyStarts, partitions: partitionOf } = this.groups;
    this.keys = this.keys.atLeast(keyStarts[count] + 4);
    const sorted = (this.sorted = intsAtLeast(this.sorted, count));
    const starts = (this.partitionStarts = new Int32Array(partitions + 1));
    for (let group = 0; group < count; group++) starts[partitionOf[group] + 1]++;
    for (let partition = 0; partition < partitions; partition++) starts[partition + 1] += starts[partition];
    const position = starts.slice();
    for (let group = 0; group < count; group++) sorted[position[partitionOf[group]]++] = group;
  }

  private sortBySortKeys(keyType: Writable<unknown>): void {
    const { count, keys, keyStarts } = this.groups;
    // Each sort key takes its key's place, and zeros fill what it leaves over.
    const sortKeys = this.keys;
    sortKeys.u8.fill(0, 0, keyStarts[count]);
    for (let group = 0; group < count; group++)
      keyType.writeSortKey(keys, keyStarts[group], sortKeys, keyStarts[group]);
    this.eachPartition((from, to) => this.radix.sort(this.sorted.subarray(from, to), sortKeys, keyStarts));
  }

  /** Returns whether any two groups compared equal. */
  private sortByComparator(keyType: Writable<unknown>, order: KeyOrder): boolean {
    const { count, keys, keyStarts } = this.groups;
    const { compareKeys } = order;
    const read = Array.from({ length: compareKeys ? count : 0 }, (_, group) => keyType.read(keys, keyStarts[group]));
    let tied = false;
    const compare = (a: number, b: number) => {
      const result = compareKeys?.(read[a], read[b]) ?? order.compare(keys, keyStarts[a], keys, keyStarts[b]);
      tied ||= result === 0;
      return result;
    };
    this.eachPartition((from, to) => this.sorted.subarray(from, to).sort(compare));
    return tied && count < this.slots.count;
  }

  private eachPartition(sort: (from: number, to: number) => void): void {
    const starts = this.partitionStarts;
    for (let i = 1; i < starts.length; i++) if (starts[i] - starts[i - 1] > 1) sort(starts[i - 1], starts[i]);
  }

  /** Also turns each group's `valueBytes` into the place for its values. */
  private lineUpKeys(): void {
    const { sorted, keys, groups } = this;
    const { keys: unsorted, keyStarts, valueBytes, count } = groups;
    // The partitions have served their turn too.
    const valueEnds = (this.valueEnds = groups.partitions);
    for (let i = 0, keyAt = 0, valueAt = 0; i < count; i++) {
      const group = sorted[i];
      const length = keyStarts[group + 1] - keyStarts[group];
      copyBytes(unsorted, keyStarts[group], keys, keyAt, length);
      keyAt += length;
      const size = valueBytes[group];
      valueBytes[group] = valueAt;
      valueEnds[i] = valueAt += size;
    }
  }

  private lineUpValues(record: number, slot: number, count: number): void {
    for (let i = 0; i < count; i++) {
      i += this.lineUpShortValues(record + i, slot + NMETA * i, count - i);
      if (i < count) this.lineUpValue(record + i, slot + NMETA * i);
    }
  }

  /** A loop with no call in it, for values of one to four ints' size. Returns how many there were before another. */
  private lineUpShortValues(record: number, slot: number, count: number): number {
    const { kvmeta, kvbuffer, bufvoid } = this.slots;
    const { groupOf, valueBytes: position } = this.groups;
    const source = kvbuffer.view;
    const target = this.values.view;
    let i = 0;
    for (; i < count; i++, slot += NMETA) {
      const valstart = kvmeta[slot + VALSTART];
      const last = kvmeta[slot + VALLEN] - 4;
      if (last < 0 || last > 12 || valstart + last + 4 > bufvoid) break;
      const group = groupOf[record + i];
      const at = position[group] + 1;
      position[group] = at + last + 4;
      target.setInt8(at - 1, last + 4);
      target.setInt32(at + last, source.getInt32(valstart + last, true), true);
      if (last > 0) target.setInt32(at, source.getInt32(valstart, true), true);
      if (last > 4) target.setInt32(at + 4, source.getInt32(valstart + 4, true), true);
      if (last > 8) target.setInt32(at + 8, source.getInt32(valstart + 8, true), true);
    }
    return i;
  }

  private lineUpValue(record: number, slot: number): void {
    const { values } = this;
    const { kvmeta, kvbuffer, bufvoid } = this.slots;
    const { groupOf, valueBytes: position } = this.groups;
    const group = groupOf[record];
    const valstart = kvmeta[slot + VALSTART];
    const vallen = kvmeta[slot + VALLEN];
    const at = writeVint(values.u8, position[group], vallen);
    const head = valstart + vallen <= bufvoid ? vallen : bufvoid - valstart;
    copyBytes(kvbuffer, valstart, values, at, head);
    if (head < vallen) copyBytes(kvbuffer, 0, values, at + head, vallen - head);
    position[group] = at + vallen;
  }
}
