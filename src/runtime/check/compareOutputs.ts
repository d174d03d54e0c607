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

function compareNumbers(a: string, b: string, tolerance: number): number {
  if (a === b) return 0;
  const [x, y] = [Number(a), Number(b)];
  const rounded = /[.e]/i.test(a + b);
  if (rounded && Math.abs(x - y) <= Math.max(tolerance, TOLERANCE * Math.abs(x))) return 0;
  return x - y || (a < b ? -1 : 1);
}

function compareLines(a: Line, b: Line, tolerance: number): number {
  if (a.shape !== b.shape) return a.shape < b.shape ? -1 : 1;
  const orders = a.numbers.map((number, i) => compareNumbers(number, b.numbers[i], tolerance));
  return orders.find((order) => order !== 0) ?? 0;
}

/** The lines that `others` does not have as often, sorted so that nearly equal ones meet. */
function surplus(lines: string[], others: string[], tolerance: number): Line[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
  const left = lines.flatMap((line, position) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count > 0 ? [] : [{ position, shape: line.replace(NUMBER, "\n"), numbers: line.match(NUMBER) ?? [] }];
  });
  return left.sort((a, b) => compareLines(a, b, tolerance));
}

/**
 * Compares outputs as bags of lines: their order and their part file follow from the number of reducers. Gives the
 * positions of the lines that have no match. Numbers with a fraction match if they are within `tolerance`.
 */
export function unmatchedLines(before: string[], after: string[], tolerance = NEARLY_ZERO) {
  const [left, right] = [surplus(before, after, tolerance), surplus(after, before, tolerance)];
  const [lost, gained]: number[][] = [[], []];
  for (let i = 0, j = 0; i < left.length || j < right.length;) {
    const order = i === left.length ? 1 : j === right.length ? -1 : compareLines(left[i], right[j], tolerance);
    if (order < 0) lost.push(left[i].position);
    if (order > 0) gained.push(right[j].position);
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return { lost: lost.sort((a, b) => a - b), gained: gained.sort((a, b) => a - b) };
}

export function firstDifference(before: string[], after: string[], separator: string): Difference | null {
  const { lost, gained } = unmatchedLines(before, after);
  const line = before[lost[0]] ?? after[gained[0]];
  if (line === undefined) return null;

  const keyOf = (text: string) => text.split(separator || "\t", 1)[0];
  const key = keyOf(line);
  // Of a key with many lines, those that changed come first.
  const linesOf = (lines: string[], changed: number[]) => {
    const positions = new Set([...changed, ...lines.keys()]);
    return [...positions].map((position) => lines[position]).filter((text) => keyOf(text) === key);
  };
  return { key, before: linesOf(before, lost), after: linesOf(after, gained) };
}
