// English and Chinese both group digits by thousands with commas.
const grouped = new Intl.NumberFormat("en-US");
const rounded = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3, useGrouping: false });

export function formatCount(count: number): string {
  return grouped.format(count);
}

/** Exact below 10,000, where a learner can add the bytes up. Units are powers of 1024, as in Hadoop. */
export function formatBytes(bytes: number): string {
  if (bytes < 10_000) return `${grouped.format(bytes)} B`;
  const units = ["kB", "MB", "GB", "TB"];
  let size = bytes / 1024;
  while (size >= 999.5 && units.length > 1) {
    size /= 1024;
    units.shift();
  }
  return `${rounded.format(size)} ${units[0]}`;
}

export function formatPercent(fraction: number): string {
  return `${Math.round(100 * fraction)}%`;
}

export function formatSeconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(milliseconds < 1000 ? 2 : 1)} s`;
}

/** "1 spill", "2 spills". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
