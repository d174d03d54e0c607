import { type KeyOrder, type RawKey, RawRecord, readKey, readValue, type RecordStream } from "../ifile/records";
import { hadoopError } from "../problems";
import type { StepCounter } from "../stepCounter";
import { Step } from "../steps";
import { Bytes, copyBytes, equalBytes } from "../storage/bytes";
import type { Scratch } from "../storage/scratch";
import type { PairTypes, Writable } from "../writable/writable";
import { BackupStore } from "./backupStore";

/**
 * Hadoop's ReduceContextImpl: cuts a sorted stream into groups, with one record of look-ahead. `nextKeyValue` is the
 * only way forward. There is one for the whole task, so a second loop over a key's values goes on where the first stopped.
 */
export class GroupingIterator {
  /** The record last consumed. Objects are overwritten, never replaced. */
  key: unknown = undefined;
  value: unknown = undefined;
  /** A copy of that record's serialized key. The next key is compared with this, whatever the job does to `key`. */
  readonly rawKey: RawKey = { key: new Bytes(64), keyAt: 0, keyLength: 0 };
  /** There is a look-ahead record: `input.record`. */
  hasMore: boolean;
  /** The record last consumed began its group, and its value has not been handed out. */
  firstValue = false;
  nextKeyIsSame = false;
  /** The reducer has a loop of its own, and so may write for one group after it has begun the next. */
  ownLoop = false;
  groups = 0;
  records = 0;
  /** The value of `records` before the current group. */
  groupStart = 0;
  /** The values are coming from the backup store, after a reset. */
  inReset = false;
  /** Null unless there is a mark. */
  backup: BackupStore | null = null;
  private clearMarkFlag = false;
  private ahead: RawRecord;
  /** So many of the next records are known to be the same as the last, and need not be read. */
  private copies = 0;
  private latestComparison = 0;
  /** For a comparator of the job's own: the last two keys that it was asked about, which nothing else has seen. */
  private comparedKey: unknown = undefined;
  private spareKey: unknown = undefined;
  private readonly natural: boolean;
  /** False where all of a group's keys are one value that the job cannot change, so that it is read only once. */
  private readonly rereadsKey: boolean;
  private readonly keyType: Writable<unknown>;
  private readonly valueType: Writable<unknown>;

  /** `steps` is null for a combiner, whose calls are not stepped through. */
  constructor(
    readonly input: RecordStream,
    types: PairTypes,
    readonly order: KeyOrder,
    private readonly scratch: Scratch,
    private readonly steps: StepCounter | null,
  ) {
    this.keyType = types.key;
    this.valueType = types.value;
    this.natural = order.natural;
    this.rereadsKey = !order.natural || types.key.reusesObject;
    this.hasMore = input.next();
    this.ahead = input.record;
  }

  /** What the comparator says of the last key and the look-ahead's. A job's own comparator is not asked again. */
  get comparison(): number {
    return this.natural ? this.order.compare(this.rawKey, this.input.record) : this.latestComparison;
  }

  /** Skips what is left of the group, and consumes the first record of the next. */
  nextKey(): boolean {
    this.dropMark();
    while (this.nextKeyIsSame) this.nextKeyValue(Step.skipValue);
    if (!this.hasMore) return false;
    this.groups++;
    this.groupStart = this.records;
    this.nextKeyValue(Step.nextKeyValue);
    this.steps?.take(Step.group);
    return true;
  }

  /** Consumes the look-ahead record, of which there must be one, and looks at the next. */
  nextKeyValue(step: number): void {
    const record = this.ahead;
    this.firstValue = !this.nextKeyIsSame;
    if (this.firstValue || this.rereadsKey) this.loadKey(record);
    this.value = readValue(this.valueType, record, this.value);
    // Within a run, the next record is known to have the same key, and the stream need not be asked for it.
    if (record.repeats > 0 && this.natural) {
      record.advance(1);
      this.nextKeyIsSame = true;
      this.copies = record.stride === 0 && this.maySkipCopies() ? record.repeats : 0;
    } else {
      this.lookAhead();
    }
    this.records++;
    this.steps?.take(step);
  }

  /** Whether the group has another value. */
  hasNext(): boolean {
    this.steps?.take(Step.hasNext);
    return this.firstValue || this.nextKeyIsSame || (this.inReset && this.backup!.hasNext());
  }

  /** The group's next value. */
  next(): unknown {
    if (this.copies === 0 || this.firstValue) return this.readNext();
    this.ahead.repeats = --this.copies;
    this.records++;
    return this.value;
  }

  private readNext(): unknown {
    if (this.backup === null || !this.replayOrKeep(this.backup)) {
      if (this.firstValue) this.firstValue = false;
      else if (this.nextKeyIsSame) this.nextKeyValue(Step.nextKeyValue);
      else throw hadoopError("iterate past last value");
    }
    this.steps?.take(Step.next);
    return this.value;
  }

  mark(): void {
    if (this.inReset) return this.backup!.advanceMark();
    this.dropMark();
    this.copies = 0;
    // The record's own bytes are gone, so Hadoop too writes the value object again.
    const value = new Bytes(this.valueType.serialize(this.value));
    this.backup = new BackupStore(this.scratch);
    this.backup.append(Object.assign(new RawRecord(), { value, valueLength: value.u8.length }));
  }

  get marked(): boolean {
    return this.backup !== null;
  }

  reset(): void {
    if (this.clearMarkFlag) this.dropMark();
    if (this.backup === null) throw hadoopError("Reset called without a previous mark");
    this.inReset = true;
    this.backup.rewind();
  }

  /** During a replay, it takes effect when that ends. */
  clearMark(): void {
    if (this.inReset) this.clearMarkFlag = true;
    else this.dropMark();
  }

  dropMark(): void {
    if (this.backup === null) return;
    this.backup.delete();
    this.backup = null;
    this.inReset = this.clearMarkFlag = false;
  }

  /**
   * Under a mark. After a reset it loads the next marked value, but not its key, counts no record, and returns true.
   * Otherwise it keeps the value that is about to be consumed.
   */
  private replayOrKeep(backup: BackupStore): boolean {
    if (this.inReset && backup.hasNext()) {
      backup.next();
      this.value = this.valueType.read(backup.bytes, backup.at, this.value);
      return true;
    }
    this.inReset = false;
    if (this.clearMarkFlag) this.dropMark();
    if (!this.firstValue && this.nextKeyIsSame) this.backup?.append(this.ahead);
    return false;
  }

  /** Whether nothing could tell that a record which is the same as the last was not read again. */
  private maySkipCopies(): boolean {
    return this.steps === null && this.backup === null && !this.rereadsKey && typeof this.value !== "object";
  }

  private loadKey(record: RawRecord): void {
    const { rawKey } = this;
    rawKey.key = rawKey.key.atLeast(record.keyLength);
    rawKey.keyLength = record.keyLength;
    copyBytes(record.key, record.keyAt, rawKey.key, 0, record.keyLength);
    this.key = readKey(this.keyType, record, this.key);
  }

  private lookAhead(): void {
    this.hasMore = this.input.next();
    this.ahead = this.input.record;
    this.nextKeyIsSame = this.hasMore && this.isSameKey(this.ahead);
  }

  private isSameKey(next: RawRecord): boolean {
    const { rawKey } = this;
    if (!this.natural) return (this.latestComparison = this.askComparator(next)) === 0;
    return next.keyLength === rawKey.keyLength && equalBytes(rawKey.key, 0, next.key, next.keyAt, next.keyLength);
  }

  /** Each comparison's first key was the second of the one before, and so has been read already. */
  private askComparator(next: RawRecord): number {
    const { order, keyType } = this;
    if (order.compareKeys === undefined) return order.compare(this.rawKey, next);
    const last = this.comparedKey ?? readKey(keyType, this.rawKey);
    // A type with a sort key runs none of the job's code, so nothing can tell that it is read over an earlier key.
    this.comparedKey = readKey(keyType, next, keyType.hasSortKey ? this.spareKey : undefined);
    this.spareKey = last;
    return order.compareKeys(last, this.comparedKey);
  }
}
