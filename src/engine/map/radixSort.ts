import { type Bytes, intsAtLeast } from "../io/bytes";

/** Up to this many items, insertion beats counting. */
const FEW = 40;

/** A stable sort of byte strings, four bytes at a time from the front. */
export class RadixSorter {
  /** By position in `ids`: the four bytes being sorted on. */
  private words: Int32Array = new Int32Array(0);
  private spareWords: Int32Array = new Int32Array(0);
  private spareIds: Int32Array = new Int32Array(0);
  private readonly counts = new Int32Array(4 * 256);

  /**
   * Sorts `ids[from..to)`. Item `id` is the bytes from `starts[id]` to `starts[id + 1]`. No item may be
   * a proper prefix of another, and four more bytes must follow the last.
   */
  sort(ids: Int32Array, from: number, to: number, keys: Bytes, starts: Int32Array): void {
    const words = (this.words = intsAtLeast(this.words, to));
    this.spareWords = intsAtLeast(this.spareWords, to);
    this.spareIds = intsAtLeast(this.spareIds, to);
    const pending = [from, to, 0];
    while (pending.length > 0) {
      const depth = pending.pop()!;
      const high = pending.pop()!;
      const low = pending.pop()!;
      for (let i = low; i < high; i++) {
        const at = starts[ids[i]] + depth;
        const left = starts[ids[i] + 1] - at;
        const word = keys.view.getInt32(at);
        words[i] = left >= 4 ? word : word & ~(-1 >>> (8 * left));
      }
      if (high - low <= FEW) this.insertionSort(ids, low, high);
      else this.countingSort(ids, low, high);

      for (let start = low, end = low + 1; start < high; start = end++) {
        while (end < high && words[end] === words[start]) end++;
        const id = ids[start];
        if (end - start > 1 && starts[id + 1] - starts[id] > depth + 4) pending.push(start, end, depth + 4);
      }
    }
  }

  private insertionSort(ids: Int32Array, low: number, high: number): void {
    const { words } = this;
    for (let i = low + 1; i < high; i++) {
      const word = words[i];
      const id = ids[i];
      let at = i;
      for (; at > low && words[at - 1] >>> 0 > word >>> 0; at--) {
        words[at] = words[at - 1];
        ids[at] = ids[at - 1];
      }
      words[at] = word;
      ids[at] = id;
    }
  }

  private countingSort(ids: Int32Array, low: number, high: number): void {
    const counts = this.counts.fill(0);
    let { words, spareWords, spareIds } = this;
    for (let i = low; i < high; i++) {
      const word = words[i];
      counts[word & 0xff]++;
      counts[256 + ((word >> 8) & 0xff)]++;
      counts[512 + ((word >> 16) & 0xff)]++;
      counts[768 + (word >>> 24)]++;
    }
    for (let shift = 0, base = 0; shift < 32; shift += 8, base += 256) {
      if (counts[base + ((words[low] >> shift) & 0xff)] === high - low) continue;
      for (let bucket = base, position = low; bucket < base + 256; bucket++) {
        const count = counts[bucket];
        counts[bucket] = position;
        position += count;
      }
      for (let i = low; i < high; i++) {
        const position = counts[base + ((words[i] >> shift) & 0xff)]++;
        spareWords[position] = words[i];
        spareIds[position] = ids[i];
      }
      [words, spareWords, ids, spareIds] = [spareWords, words, spareIds, ids];
    }
    if (words === this.words) return;
    for (let i = low; i < high; i++) {
      spareWords[i] = words[i];
      spareIds[i] = ids[i];
    }
  }
}
