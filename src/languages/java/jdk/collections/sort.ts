// Timsort, asking its comparator the questions that Java's asks. Any stable sort would do for a lawful comparator,
// but many programs have one that never says "equal", and their ties then depend on those questions.
import { IllegalArgumentException } from "../../core";
import { NATURAL_ORDER, type Order } from "../base/Comparator";

const SHORTEST_MERGE = 32;
const STREAK = 7;

export function sort<T>(items: T[], order: Order<T> | null = null, from = 0, to = items.length): T[] {
  if (to - from > 1) new Sorter(items, order ?? NATURAL_ORDER).sort(from, to);
  return items;
}

/** How many of `count` places pass a test that holds for the first ones only. */
function gallop(count: number, backwards: boolean, passes: (place: number) => boolean): number {
  let low = 0;
  let high = 0;
  for (; high < count && passes(high); high = 2 * high + 1) low = high + 1;
  high = Math.min(high, count);
  while (low < high) {
    const middle = (low + high - Number(backwards)) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

interface Run<T> {
  items: T[];
  taken: number;
  /** The merge is over when this many are taken. */
  limit: number;
}

class Sorter<T> {
  private streakToGallop = STREAK;
  private readonly starts: number[] = [];
  private readonly lengths: number[] = [];

  constructor(
    private readonly items: T[],
    private readonly order: Order<T>,
  ) {}

  sort(from: number, to: number): void {
    let shortest = to - from;
    while (shortest >= SHORTEST_MERGE) shortest /= 2;
    shortest = Math.ceil(shortest);
    for (let start = from; start < to;) {
      let end = this.endOfRun(start, to);
      for (; end < Math.min(start + shortest, to); end++) this.insert(start, end);
      this.starts.push(start);
      this.lengths.push(end - start);
      this.mergeRuns(false);
      start = end;
    }
    this.mergeRuns(true);
  }

  private endOfRun(start: number, to: number): number {
    const { items, order } = this;
    if (start + 1 === to) return to;
    const falls = order.compare(items[start + 1], items[start]) < 0;
    let end = start + 2;
    while (end < to && order.compare(items[end], items[end - 1]) < 0 === falls) end++;
    if (falls) for (let a = start, b = end - 1; a < b; a++, b--) [items[a], items[b]] = [items[b], items[a]];
    return end;
  }

  private insert(low: number, at: number): void {
    const { items, order } = this;
    const item = items[at];
    for (let high = at; low < high;) {
      const middle = (low + high) >>> 1;
      if (order.compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (; at > low; at--) items[at] = items[at - 1];
    items[low] = item;
  }

  private mergeRuns(all: boolean): void {
    const { starts, lengths } = this;
    while (lengths.length > 1) {
      let at = lengths.length - 2;
      const tooShort = (run: number) => run >= 0 && lengths[run] <= lengths[run + 1] + lengths[run + 2];
      if (all || tooShort(at - 1) || tooShort(at - 2)) {
        if (at > 0 && lengths[at - 1] < lengths[at + 1]) at--;
      } else if (lengths[at] > lengths[at + 1]) return;
      this.merge(starts[at], starts[at + 1], starts[at + 1] + lengths[at + 1]);
      lengths[at] += lengths.splice(at + 1, 1)[0];
      starts.splice(at + 1, 1);
    }
  }

  private merge(from: number, middle: number, to: number): void {
    const { items, order } = this;
    const start = from + gallop(middle - from, false, (i) => order.compare(items[middle], items[from + i]) >= 0);
    if (start === middle) return;
    const end = to - gallop(to - middle, true, (i) => order.compare(items[middle - 1], items[to - 1 - i]) <= 0);
    if (end === middle) return;

    // From the end of the shorter run, one run is now known to give the first item and the other the last.
    const backwards = middle - start > end - middle;
    const [left, right] = [items.slice(start, middle), items.slice(middle, end)].map((run): Run<T> => ({
      items: backwards ? run.reverse() : run,
      taken: 0,
      limit: run.length,
    }));
    const [opener, closer] = backwards ? [left, right] : [right, left];
    closer.limit--;
    let out = backwards ? end - 1 : start;
    /** Says whether the merge goes on. */
    const take = (run: Run<T>, count: number) => {
      for (; count > 0; count--) items[backwards ? out-- : out++] = run.items[run.taken++];
      return run.taken < run.limit;
    };
    if (take(opener, 1) && closer.limit > 0) this.interleave(left, right, backwards, take);
    if (closer.taken > closer.limit)
      throw new IllegalArgumentException("Comparison method violates its general contract!");
    for (const run of [opener, closer]) take(run, run.items.length - run.taken);
  }

  private interleave(left: Run<T>, right: Run<T>, backwards: boolean, take: (run: Run<T>, count: number) => boolean) {
    const { order } = this;
    const leftIsNext = (i: number) =>
      order.compare(right.items[right.taken], left.items[left.taken + i]) < 0 === backwards;
    const rightIsNext = (i: number) =>
      order.compare(left.items[left.taken], right.items[right.taken + i]) > 0 !== backwards;
    this.streakToGallop = Math.max(this.streakToGallop, 1);
    for (;;) {
      for (let streak = 0, last = null; streak < this.streakToGallop;) {
        const run: Run<T> = leftIsNext(0) ? left : right;
        if (!take(run, 1)) return;
        streak = run === last ? streak + 1 : 1;
        last = run;
      }
      for (let longest = STREAK; longest >= STREAK; this.streakToGallop--) {
        const fromLeft = gallop(left.items.length - left.taken, backwards, leftIsNext);
        if (!take(left, fromLeft) || !take(right, 1)) return;
        const fromRight = gallop(right.items.length - right.taken, backwards, rightIsNext);
        if (!take(right, fromRight) || !take(left, 1)) return;
        longest = Math.max(fromLeft, fromRight);
      }
      this.streakToGallop = Math.max(this.streakToGallop, 0) + 2;
    }
  }
}
