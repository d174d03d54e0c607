import { Bytes, intsAtLeast } from "../io/bytes";
import { type KeyOrder, RawRecord, type RecordStream } from "../io/records";
import { readVint, vintSize } from "../io/vint";
import type { Writable } from "../io/writable";
import { KeyGroups } from "./keyGroups";
import { RadixSorter } from "./radixSort";
import type { SlotRange } from "./slots";
import { copyValue, lineUpKeys, lineUpValues } from "./lineUp";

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
  /** The values in sorted order, each after its length, and where each sorted group's end. If all are the same, only the first is there. */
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
      this.sortBySortKeys();
    } else if (this.sortByComparator(keyType, order)) {
      // Different bytes compared equal. Their records have to interleave by age, which groups cannot.
      this.group(partitions, false);
      this.sortByComparator(keyType, order);
    }
    // Reading in key order would miss the cache on every record, so all is first copied into that order.
    // The partitions have served their turn.
    this.valueEnds = this.groups.partitions;
    lineUpKeys(this.groups, this.sorted, this.keys, this.valueEnds);
    // The unsorted keys have too, and their array is as large as the ring.
    this.values = this.groups.keys;
    if (slots.oneValue) copyValue(slots, slots.newest, this.values, 0);
    else lineUpValues(slots, this.groups.groupOf, this.groups.valueBytes, this.values);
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
    if (this.valueAt === this.groupEnd && !this.enterGroup()) return false;
    const { oneValue } = this.slots;
    const at = oneValue ? 0 : this.valueAt;
    const length = (record.valueLength = readVint(this.values.u8, at));
    const size = vintSize(length) + length;
    const count = oneValue ? ((this.groupEnd - this.valueAt) / size) | 0 : this.countOfLength(length, size);
    record.valueAt = at + vintSize(length);
    record.stride = oneValue ? 0 : size;
    record.repeats = count - 1;
    this.found += count;
    this.valueAt += count * size;
    return true;
  }

  /** The order that Hadoop's slots would now be in. Only a probe needs it. */
  slotOrder(): SlotOrder {
    const { groupOf, count } = this.groups;
    const position = new Int32Array(count);
    const records = new Int32Array(this.slots.count);
    const groupOfRecord = (record: number) => groupOf[records.length - 1 - record];
    for (let record = 0; record < records.length; record++) position[groupOfRecord(record)]++;
    for (let i = 0, start = 0; i < count; i++) {
      const size = position[this.sorted[i]];
      position[this.sorted[i]] = start;
      start += size;
    }
    for (let record = 0; record < records.length; record++) records[position[groupOfRecord(record)]++] = record;
    return { records, runEnds: this.sorted.subarray(0, count).map((group) => position[group]) };
  }

  /** How many of the group's values, from the next on, have one length. */
  private countOfLength(length: number, size: number): number {
    const { values, groupEnd } = this;
    let count = 1;
    for (let at = this.valueAt + size; at < groupEnd && readVint(values.u8, at) === length; at += size) count++;
    return count;
  }

  private enterGroup(): boolean {
    if (this.nextGroup === this.groupLimit) return false;
    const { record } = this;
    record.keyAt += record.keyLength;
    record.keyLength = this.keyType.sizeAt(this.keys, record.keyAt);
    this.groupEnd = this.valueEnds[this.nextGroup++];
    return true;
  }

  /** Finds the groups and orders them by partition, newest first. */
  private group(partitions: number, mergeEqual: boolean): void {
    this.groups.gather(this.slots, mergeEqual);
    const { count, keyStarts, partitions: partitionOf } = this.groups;
    this.keys = this.keys.atLeast(keyStarts[count]);
    this.sorted = intsAtLeast(this.sorted, count);
    const starts = (this.partitionStarts = new Int32Array(partitions + 1));
    countPartitions(partitionOf, count, starts);
    for (let partition = 0; partition < partitions; partition++) starts[partition + 1] += starts[partition];
    dealToPartitions(partitionOf, count, starts.slice(), this.sorted);
  }

  private sortBySortKeys(): void {
    const { count, keyStarts } = this.groups;
    // Each sort key takes its key's place, and zeros fill what it leaves over.
    this.keys.u8.fill(0, 0, keyStarts[count]);
    this.writeSortKeys();
    this.eachPartition((from, to) => this.radix.sort(this.sorted.subarray(from, to), this.keys, keyStarts));
  }

  private writeSortKeys(): void {
    const { keyType, keys: sortKeys } = this;
    const { count, keys, keyStarts } = this.groups;
    for (let group = 0; group < count; group++)
      keyType.writeSortKey(keys, keyStarts[group], sortKeys, keyStarts[group]);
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
}

function countPartitions(partitionOf: Int32Array, groups: number, counts: Int32Array): void {
  for (let group = 0; group < groups; group++) counts[partitionOf[group] + 1]++;
}

function dealToPartitions(partitionOf: Int32Array, groups: number, position: Int32Array, sorted: Int32Array): void {
  for (let group = groups - 1; group >= 0; group--) sorted[position[partitionOf[group]]++] = group;
}
