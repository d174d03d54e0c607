import { Bytes } from "./bytes";
import type { KeyOrder, RecordStream } from "./records";

/** One input of a merge, standing at a record. That record is compared several times, so subclasses prepare it once. */
export class MergeHead {
  constructor(
    readonly input: number,
    readonly stream: RecordStream,
    protected readonly order: KeyOrder,
  ) {}

  /** Called whenever the stream has moved. */
  load(): void {}

  precedes(other: this): boolean {
    const a = this.stream.record;
    const b = other.stream.record;
    return this.order.compare(a.key, a.keyAt, b.key, b.keyAt) < 0;
  }
}

/** For the job's own comparator, which takes keys as the job sees them. */
class DecodedHead extends MergeHead {
  private key: unknown = null;

  override load(): void {
    const { key, keyAt } = this.stream.record;
    this.key = this.order.type!.read(key, keyAt);
  }

  override precedes(other: this): boolean {
    return this.order.compareKeys!(this.key, other.key) < 0;
  }
}

const PREFIX_BYTES = 16;
/** More than any difference between two parts of a prefix. */
const WEIGHT = 2 ** 49;

let sortKey = new Bytes(256);

/** Holds the front of the sort key as three numbers, so that most comparisons are a sum with no loop. */
class PrefixHead extends MergeHead {
  private high = 0.5;
  private middle = 0.5;
  private low = 0.5;
  private isWhole = false;

  override load(): void {
    const { key, keyAt, keyLength } = this.stream.record;
    const { view } = (sortKey = sortKey.atLeast(keyLength));
    view.setFloat64(0, 0);
    view.setFloat64(8, 0);
    this.isWhole = this.order.type!.writeSortKey(key, keyAt, sortKey, 0) <= PREFIX_BYTES;
    const second = view.getInt32(4);
    this.high = view.getUint32(0) * 2 ** 16 + (second >>> 16);
    this.middle = (second & 0xffff) * 2 ** 32 + view.getUint32(8);
    this.low = view.getUint32(12);
  }

  override precedes(other: this): boolean {
    const difference =
      ((this.high - other.high) * WEIGHT + (this.middle - other.middle)) * WEIGHT + (this.low - other.low);
    return difference < 0 || (difference === 0 && !this.isWhole && super.precedes(other));
  }
}

/** `stream` already stands at its first record. */
export function newHead(input: number, stream: RecordStream, order: KeyOrder): MergeHead {
  const Head = order.compareKeys ? DecodedHead : order.natural && order.type ? PrefixHead : MergeHead;
  const head = new Head(input, stream, order);
  head.load();
  return head;
}
