import { type KeyOrder, RawRecord, readKey } from "../../ifile/records";
import { locateKey, partitionAt, prefetch, rawRecordAt, type SlotRange } from "../slots";
import { mergeSort } from "./mergeSort";
import { quickSort } from "./quickSort";
import type { SortedSpill } from "./sortedSpill";

/** So many keys, as objects, stay in the processor's cache and are cheap to free. */
const BUCKET_RECORDS = 128;
const FEWEST_TO_DIVIDE = 4096;

/** A spill's keys as its comparator takes them: as objects, or else by the numbers of their records. */
interface Keys {
  of(record: number): unknown;
  compare(a: unknown, b: unknown): number;
}

/**
 * Hadoop's sort of a spill: orders the slots by partition and then by the comparator, and leaves the data where it is.
 * Record 0 is the newest, and the sort is stable.
 */
export function plainSort(slots: SlotRange, order: KeyOrder): SortedSpill {
  const keys = keysOf(slots, order);
  const { records, ends } = intoBuckets(slots, keys);
  let start = 0;
  for (const end of ends) {
    if (end - start > 1) sortBucket(slots, records.subarray(start, end), keys);
    start = end;
  }
  return new SortedSlots(slots, records);
}

/** The same, but equal keys are left in the order in which Hadoop's quicksort leaves them. */
export function hadoopSort(slots: SlotRange, order: KeyOrder): SortedSpill {
  const keys = keysOf(slots, order);
  const entries = Array.from({ length: slots.count }, (_, record) => {
    return { record, partition: partitionAt(slots, record), key: keys.of(record) };
  });
  quickSort(entries, (a, b) => a.partition - b.partition || keys.compare(a.key, b.key));
  return new SortedSlots(
    slots,
    Int32Array.from(entries, ({ record }) => record),
  );
}

function keysOf(slots: SlotRange, { type, compare, compareKeys }: KeyOrder): Keys {
  const [left, right] = [new RawRecord(), new RawRecord()];
  if (compareKeys) return { of: (record) => readKey(type!, locateKey(slots, record, left)), compare: compareKeys };
  return {
    of: (record) => record,
    compare: (a, b) => compare(locateKey(slots, a as number, left), locateKey(slots, b as number, right)),
  };
}

/** Divides the records by partition, and those of a large spill also by where their keys fall among a sample. */
function intoBuckets(slots: SlotRange, keys: Keys): { records: Int32Array; ends: Int32Array } {
  const { count } = slots;
  let partitions = 1;
  for (let record = 0; record < count; record++) partitions = Math.max(partitions, partitionAt(slots, record) + 1);
  const buckets = new Int32Array(count);
  const samples = count < FEWEST_TO_DIVIDE ? 0 : Math.floor(count / partitions / BUCKET_RECORDS);
  const cuts = Array.from({ length: samples }, (_, i) => keys.of(Math.floor((i * count) / samples))).sort(keys.compare);
  const ends = new Int32Array(partitions * (samples + 1) + 1);
  for (let record = 0; record < count; record++) {
    buckets[record] = partitionAt(slots, record) * (samples + 1) + (samples && rank(keys.of(record), cuts, keys));
    ends[buckets[record] + 1]++;
  }
  // Each bucket's start moves up to its end as the bucket is filled.
  for (let bucket = 1; bucket < ends.length; bucket++) ends[bucket] += ends[bucket - 1];
  const records = new Int32Array(count);
  for (let record = 0; record < count; record++) records[ends[buckets[record]]++] = record;
  return { records, ends };
}

/** How many of the sorted keys are not above this one. */
function rank(key: unknown, sorted: unknown[], keys: Keys): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (keys.compare(key, sorted[middle]) < 0) high = middle;
    else low = middle + 1;
  }
  return low;
}

function sortBucket(slots: SlotRange, records: Int32Array, keys: Keys): void {
  prefetch(slots, records);
  const entries = [];
  for (const record of records) entries.push({ record, key: keys.of(record) });
  const sorted = mergeSort(entries, keys.compare);
  for (let i = 0; i < sorted.length; i++) records[i] = sorted[i].record;
}

class SortedSlots implements SortedSpill {
  readonly record = new RawRecord();
  readonly keepsRuns = true;
  streamed = 0;
  private partition = 0;

  constructor(
    private readonly slots: SlotRange,
    private readonly sorted: Int32Array,
  ) {}

  beginPartition(partition: number): boolean {
    this.partition = partition;
    return this.hasNext();
  }

  next(): boolean {
    if (!this.hasNext()) return false;
    const { slots, sorted, streamed } = this;
    if (streamed % BUCKET_RECORDS === 0) prefetch(slots, sorted.subarray(streamed, streamed + BUCKET_RECORDS));
    rawRecordAt(slots, sorted[this.streamed++], this.record);
    return true;
  }

  slotOrder(): Int32Array {
    return this.sorted;
  }

  private hasNext(): boolean {
    const { slots, sorted, streamed } = this;
    return streamed < sorted.length && partitionAt(slots, sorted[streamed]) === this.partition;
  }
}
