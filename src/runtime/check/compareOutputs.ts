import type { Difference } from "./findings";

const NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;

/** Adding doubles in another order changes their last digits, on Hadoop too. */
const TOLERANCE = 1e-9;
/** What is left of a sum that should cancel out. */
const NEARLY_ZERO = 1e-12;

interface Line {
  position: number;
  /** The line without its numbers. */
  shape: string;
  numbers: string[];
}

function compareNumbers(a: string, b: string): number {
  if (a === b) return 0;
  const [x, y] = [Number(a), Number(b)];
  const rounded = /[.e]/i.test(a + b);
  if (rounded && Math.abs(x - y) <= Math.max(NEARLY_ZERO, TOLERANCE * Math.abs(x))) return 0;
  return x - y || (a < b ? -1 : 1);
}

function compareLines(a: Line, b: Line): number {
  if (a.shape !== b.shape) return a.shape < b.shape ? -1 : 1;
  const orders = a.numbers.map((number, i) => compareNumbers(number, b.numbers[i]));
  return orders.find((order) => order !== 0) ?? 0;
}

/** The lines that `others` does not have as often, sorted so that nearly equal ones meet. */
function surplus(lines: string[], others: string[]): Line[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
  const left = lines.flatMap((line, position) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count > 0 ? [] : [{ position, shape: line.replace(NUMBER, "\n"), numbers: line.match(NUMBER) ?? [] }];
  });
  return left.sort(compareLines);
}

/** Compares outputs as bags of lines: their order and their part file follow from the number of reducers. */
export function firstDifference(before: string[], after: string[], separator: string): Difference | null {
  const [lost, gained] = [surplus(before, after), surplus(after, before)];
  let [firstLost, firstGained] = [Infinity, Infinity];
  for (let i = 0, j = 0; i < lost.length || j < gained.length;) {
    const order = i === lost.length ? 1 : j === gained.length ? -1 : compareLines(lost[i], gained[j]);
    if (order < 0) firstLost = Math.min(firstLost, lost[i].position);
    if (order > 0) firstGained = Math.min(firstGained, gained[j].position);
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  const line = before[firstLost] ?? after[firstGained];
  if (line === undefined) return null;

  const keyOf = (text: string) => text.split(separator || "\t", 1)[0];
  const key = keyOf(line);
  // Of a key with many lines, those that changed come first.
  const linesOf = (lines: string[], changed: Line[]) => {
    const positions = new Set([...changed.map(({ position }) => position), ...lines.keys()]);
    return [...positions].map((position) => lines[position]).filter((text) => keyOf(text) === key);
  };
  return { key, before: linesOf(before, lost), after: linesOf(after, gained) };
}
