/**
 * A stable sort by key, which takes over the array. `Array.prototype.sort` gives the same order more slowly, since
 * V8 cannot inline a comparator into it.
 */
export function mergeSort<Entry extends { key: unknown }>(
  entries: Entry[],
  compare: (a: unknown, b: unknown) => number,
): Entry[] {
  const count = entries.length;
  let [runs, merged] = [entries, entries.slice()];
  for (let width = 1; width < count; width *= 2) {
    for (let at = 0; at < count;) {
      const middle = Math.min(at + width, count);
      const end = Math.min(middle + width, count);
      for (let left = at, right = middle; at < end; at++) {
        const fromLeft = right === end || (left < middle && compare(runs[left].key, runs[right].key) <= 0);
        merged[at] = runs[fromLeft ? left++ : right++];
      }
    }
    [runs, merged] = [merged, runs];
  }
  return runs;
}
