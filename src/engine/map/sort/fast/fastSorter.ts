import { Bytes, intsAtLeast } from "../../../storage/bytes";
import { NO_SORT_KEY, type Writable } from "../../../writable/writable";
import type { SlotRange } from "../../slots";
import type { SortedSpill } from "../sortedSpill";
import { KeyGroups } from "./keyGroups";
import { LinedUpSpill } from "./linedUpSpill";
import { copyValue, lineUpKeys, lineUpValues } from "./lineUp";
import { RadixSorter } from "./radixSort";

/**
 * An accelerator that gives `plainSort`'s result for keys in their natural order, without comparing them:
 *
 * 1. It gathers the records that have the same partition and key into a group, by hashing (`keyGroups.ts`).
 * 2. It radix-sorts the groups of each partition by their sort keys (`radixSort.ts`).
 * 3. It copies the keys and values into that order (`lineUp.ts`), since reading them in place would miss the cache each time.
 *
 * It keeps its arrays from spill to spill.
 */
export class FastSorter {
  private readonly groups = new KeyGroups();
  private readonly radix = new RadixSorter();
  /** The groups in sorted order. */
  private sorted: Int32Array = new Int32Array(0);
  /** The groups' sort keys during the sort. After it, their keys in sorted order. */
  private keys = new Bytes(0);
  /** Kept for its shape: see `specimens.ts`. */
  latest: SortedSpill | null = null;

  /** The result is good until the next sort. It is null if a key has no sort key. */
  sort(slots: SlotRange, partitions: number, keyType: Writable<unknown>): SortedSpill | null {
    this.groups.gather(slots);
    if (!this.writeSortKeys(keyType)) return null;
    const partitionStarts = this.dealToPartitions(partitions);
    for (let partition = 0; partition < partitions; partition++) {
      const groups = this.sorted.subarray(partitionStarts[partition], partitionStarts[partition + 1]);
      if (groups.length > 1) this.radix.sort(groups, this.keys, this.groups.keyStarts);
    }
    return this.lineUp(slots, keyType, partitionStarts);
  }

  /** Each sort key lies where its key does in `groups.keys`, padded with zeros. */
  private writeSortKeys(keyType: Writable<unknown>): boolean {
    const { count, keys, keyStarts } = this.groups;
    const sortKeys = (this.keys = this.keys.atLeast(keyStarts[count]));
    sortKeys.u8.fill(0, 0, keyStarts[count]);
    for (let group = 0; group < count; group++) {
      if (keyType.writeSortKey(keys, keyStarts[group], sortKeys, keyStarts[group]) === NO_SORT_KEY) return false;
    }
    return true;
  }

  /** Orders the groups by partition, newest first, and returns where each partition's begin. */
  private dealToPartitions(partitions: number): Int32Array {
    const { count, partitions: partitionOf } = this.groups;
    const starts = new Int32Array(partitions + 1);
    this.sorted = intsAtLeast(this.sorted, count);
    countPartitions(partitionOf, count, starts);
    for (let partition = 0; partition < partitions; partition++) starts[partition + 1] += starts[partition];
    deal(partitionOf, count, starts.slice(), this.sorted);
    return starts;
  }

  private lineUp(slots: SlotRange, keyType: Writable<unknown>, partitionStarts: Int32Array): SortedSpill {
    const { groups, keys } = this;
    // To save memory, two arrays that are no longer needed are put to a second use.
    const valueEnds = groups.partitions;
    const values = groups.keys;
    lineUpKeys(groups, this.sorted, keys, valueEnds);
    const { oneValue } = groups;
    if (oneValue) copyValue(slots, slots.newest, values, 0);
    else lineUpValues(slots, groups.groupOf, groups.valueBytes, values);
    const slotOrder = () => this.slotOrder(slots.count);
    return (this.latest = new LinedUpSpill({ keyType, keys, values, oneValue, valueEnds, partitionStarts }, slotOrder));
  }

  /** A counting sort of the records by their groups' places in the sorted order. */
  private slotOrder(count: number): Int32Array {
    const { groups } = this;
    const groupOf = (record: number) => groups.groupOf[count - 1 - record];
    const position = new Int32Array(groups.count);
    for (let record = 0; record < count; record++) position[groupOf(record)]++;
    let start = 0;
    for (const group of this.sorted.subarray(0, groups.count)) {
      const size = position[group];
      position[group] = start;
      start += size;
    }
    const records = new Int32Array(count);
    for (let record = 0; record < count; record++) records[position[groupOf(record)]++] = record;
    return records;
  }
}

function countPartitions(partitionOf: Int32Array, groups: number, counts: Int32Array): void {
  for (let group = 0; group < groups; group++) counts[partitionOf[group] + 1]++;
}

function deal(partitionOf: Int32Array, groups: number, position: Int32Array, sorted: Int32Array): void {
  for (let group = groups - 1; group >= 0; group--) sorted[position[partitionOf[group]]++] = group;
}
