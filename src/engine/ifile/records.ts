import { Bytes, equalBytes, NO_BYTES } from "../storage/bytes";
import type { Writable } from "../writable/writable";

/** A serialized key, where it lies. */
export interface RawKey {
  key: Bytes;
  keyAt: number;
  keyLength: number;
}

/** A key that has an array to itself. */
export function rawKeyOf(key: Uint8Array): RawKey {
  return { key: new Bytes(key), keyAt: 0, keyLength: key.length };
}

export function haveEqualBytes(a: RawKey, b: RawKey): boolean {
  return a.keyLength === b.keyLength && equalBytes(a.key, a.keyAt, b.key, b.keyAt, a.keyLength);
}

export function readKey<T>(type: Writable<T>, { key, keyAt, keyLength }: RawKey, previous?: T): T {
  return type.read(key, keyAt, previous, keyAt + keyLength);
}

export function readValue<T>(type: Writable<T>, { value, valueAt, valueLength }: RawRecord, previous?: T): T {
  return type.read(value, valueAt, previous, valueAt + valueLength);
}

/** A serialized key and value, where they lie. */
export class RawRecord implements RawKey {
  key: Bytes = NO_BYTES;
  keyAt = 0;
  keyLength = 0;
  value: Bytes = NO_BYTES;
  valueAt = 0;
  valueLength = 0;
  /**
   * A run is records with one key and values of one length, evenly spaced. This many of the stream's next records
   * are in this one's run, each `stride` bytes after the one before. A stream may always say 0.
   */
  repeats = 0;
  stride = 0;
  /** It lies in an IFile, with its two lengths in front, and takes `stride` bytes there in all. */
  framed = false;

  /** Moves along the run, as that many calls of the stream's `next` would. */
  advance(records: number): void {
    this.valueAt += records * this.stride;
    this.repeats -= records;
  }
}

export interface RecordStream {
  /** Valid after `next` has returned true, until the following call. */
  readonly record: RawRecord;
  /** Whether a record's run is sure to come next, which a merge by the job's own comparator cannot promise. */
  readonly keepsRuns: boolean;
  next(): boolean;
}

export interface KeyOrder {
  /** Whose comparator this is: the job's grouping or sort comparator, or the key type's own. */
  readonly source: "grouping" | "sort" | "key";
  /** It is the order of the type's sort keys, and keys are equal only if their bytes are. */
  readonly natural: boolean;
  /** The keys' class, if they have one. */
  readonly type?: Writable<unknown>;
  compare(a: RawKey, b: RawKey): number;
  /** The same order for keys that have been read, which it leaves unchanged. Absent where only `compare` will do. */
  readonly compareKeys?: (a: unknown, b: unknown) => number;
  /** For a sort that does little but call `compareKeys`, which then costs less. */
  during?<T>(sort: () => T): T;
}
