import { Bytes, copyBytes } from "../io/bytes";
import type { KeyOrder, RecordStream } from "../io/records";
import type { PairTypes, Writable } from "../io/writable";
import type { Context } from "../job/defineJob";
import type { AnyReducer } from "../job/userCode";
import { Step, type Steps } from "../steps";

/**
 * Hadoop's ReduceContextImpl: cuts a sorted stream into groups with one record of look-ahead, and is
 * itself the values that reduce() loops over. So there is one iterator for the whole task, and a
 * second loop goes on where the first stopped.
 */
export class GroupingIterator implements IterableIterator<unknown> {
  /** The record last consumed. Struct objects are overwritten, never replaced. */
  key: unknown = undefined;
  value: unknown = undefined;
  /** That record's key as it was serialized, which the job's code cannot change. */
  rawKey = new Bytes(64);
  /** There is a look-ahead record: `input.record`. */
  hasMore: boolean;
  /** The record last consumed began its group, and its value has not been handed out. */
  firstValue = false;
  nextKeyIsSame = false;
  /** What the comparator said of the last key and the look-ahead's. */
  comparison = 0;
  groups = 0;
  records = 0;
  /** The value of `records` before the current group. */
  groupStart = 0;
  private readonly keyType: Writable<unknown>;
  private readonly valueType: Writable<unknown>;

  /** `steps` is null for a combiner, whose calls are not stepped through. */
  constructor(
    readonly input: RecordStream,
    types: PairTypes,
    readonly order: KeyOrder,
    private readonly steps: Steps | null,
  ) {
    this.keyType = types.key;
    this.valueType = types.value;
    this.hasMore = input.next();
  }

  /** Hadoop's Reducer.run. */
  run(reducer: AnyReducer, context: Context): void {
    reducer.setup?.(context);
    try {
      while (this.nextKey()) reducer.reduce(this.key, this, context);
    } finally {
      reducer.cleanup?.(context);
    }
  }

  [Symbol.iterator](): this {
    return this;
  }

  /** Java's `hasNext()` and then `next()`. */
  next(): IteratorResult<unknown> {
    const { steps } = this;
    const done = !this.firstValue && !this.nextKeyIsSame;
    steps?.take(Step.hasNext);
    if (!done) {
      if (this.firstValue) this.firstValue = false;
      else this.nextKeyValue(Step.nextKeyValue);
      steps?.take(Step.next);
    }
    // One result, made in one place, is what lets the compiler leave it out of a for-of loop.
    return { done, value: done ? undefined : this.value } as IteratorResult<unknown>;
  }

  private nextKey(): boolean {
    while (this.nextKeyIsSame) this.nextKeyValue(Step.skipValue);
    if (!this.hasMore) return false;
    this.groups++;
    this.groupStart = this.records;
    this.nextKeyValue(Step.nextKeyValue);
    this.steps?.take(Step.group);
    return true;
  }

  private nextKeyValue(step: number): void {
    const { input, order } = this;
    const current = input.record;
    this.firstValue = !this.nextKeyIsSame;
    if (!current.sameKey || this.keyType.reusesObject) this.loadKey();
    this.value = this.valueType.read(current.value, current.valueAt, this.value);

    this.hasMore = input.next();
    const next = input.record;
    const known = !this.hasMore || (next.sameKey && order.natural);
    this.comparison = known ? 0 : order.compare(this.rawKey, 0, next.key, next.keyAt);
    this.nextKeyIsSame = this.hasMore && this.comparison === 0;
    this.records++;
    this.steps?.take(step);
  }

  private loadKey(): void {
    const { key, keyAt, keyLength } = this.input.record;
    this.rawKey = this.rawKey.atLeast(keyLength);
    copyBytes(key, keyAt, this.rawKey, 0, keyLength);
    this.key = this.keyType.read(key, keyAt, this.key);
  }
}
