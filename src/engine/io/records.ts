import { type Bytes, NO_BYTES } from "./bytes";

/** A serialized key and value, where they lie. */
export class RawRecord {
  key: Bytes = NO_BYTES;
  keyAt = 0;
  keyLength = 0;
  value: Bytes = NO_BYTES;
  valueAt = 0;
  valueLength = 0;
  /** True only if the key's bytes are those of the record before, which saves comparing and decoding it. */
  sameKey = false;
}

export interface RecordStream {
  /** Valid after `next` has returned true, until the following call. */
  readonly record: RawRecord;
  next(): boolean;
}

export interface KeyOrder {
  /** Whose comparator this is: the job's grouping or sort comparator, or the key type's own. */
  readonly source: "grouping" | "sort" | "key";
  /** No code of the job's takes part, so equal bytes are sure to compare equal and sort keys apply. */
  readonly natural: boolean;
  /** The job's comparator of deserialized keys, where the order is just that. */
  readonly compareKeys?: (a: unknown, b: unknown) => number;
  compare(a: Bytes, aAt: number, b: Bytes, bAt: number): number;
}
