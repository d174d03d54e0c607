import { IFileReader } from "./ifileReader";
import { type KeyOrder, RawRecord, type RecordStream } from "./records";

/**
 * Merges sorted streams through a binary heap of their heads. The heap moves its entries as Hadoop's
 * does, because that decides which of two equal keys comes out first.
 */
export class MergeQueue implements RecordStream {
  record = new RawRecord();
  /** Positions in `inputs`; the first is the stream that `record` came from. */
  readonly heap: number[] = [];
  private top: RecordStream | null = null;

  /** Each input already stands at its first record. */
  constructor(
    readonly inputs: RecordStream[],
    private readonly order: KeyOrder,
    private readonly onExhausted: (input: number) => void,
  ) {
    inputs.forEach((_, input) => this.insert(input));
  }

  next(): boolean {
    const { top, heap } = this;
    if (top?.next()) {
      this.record = top.record;
      // No other head was below this key before, so none is now.
      if (this.record.sameKey && this.order.natural) return true;
      this.sink();
    } else if (top) {
      this.onExhausted(heap[0]);
      const last = heap.pop()!;
      if (heap.length > 0) {
        heap[0] = last;
        this.sink();
      }
    }
    this.top = heap.length > 0 ? this.inputs[heap[0]] : null;
    if (this.top === null) return false;
    this.record = this.top.record;
    if (this.top !== top) this.record.sameKey = false;
    return true;
  }

  /** Passes over records that repeat the current key in the same input, which would each win in turn. */
  skipRepeats(most: number): number {
    return this.order.natural && this.top instanceof IFileReader ? this.top.skipRepeats(most) : 0;
  }

  private insert(input: number): void {
    const { heap } = this;
    let at = heap.length;
    for (; at > 0 && this.precedes(input, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = input;
  }

  private sink(): void {
    const { heap } = this;
    const input = heap[0];
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], input)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = input;
  }

  private precedes(first: number, second: number): boolean {
    const a = this.inputs[first].record;
    const b = this.inputs[second].record;
    return this.order.compare(a.key, a.keyAt, b.key, b.keyAt) < 0;
  }
}
