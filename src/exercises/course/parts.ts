import { seededRandom } from "../../engine/random";
import type { Texts } from "../../wording/language";
import type { Exercise, Test, TestFile } from "../exercise";
import { firstLines } from "../lines";
import type { Sketch } from "./starters/sketch";

/** A built-in exercise as it is written. Its expected rows come from `solve`, which uses no MapReduce. */
export interface Draft extends Omit<Exercise, "starters" | "tests"> {
  /** What it practises, in a line. */
  summary: Texts<string>;
  sketch: Sketch;
  tests(dice: Dice): Omit<Test, "expected">[];
  solve(files: TestFile[]): string[] | null;
}

/** A text in English and Chinese. */
export function t(en: string, zh: string) {
  return { en, zh };
}

export const EXAMPLE = t("The example", "示例");

/** Makes the same inputs every time. */
export class Dice {
  private readonly random = seededRandom(1);

  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  /** Earlier choices come up more often, so that groups differ in size. */
  pick<T>(choices: T[]): T {
    return choices[Math.floor(this.random() ** 1.6 * choices.length)];
  }
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function file(name: string, lines: string[]): TestFile {
  return { name, text: `${lines.join("\n")}\n` };
}

/** Files in the one folder that a driver is given. */
export function inputs(name: string, ...contents: string[][]): TestFile[] {
  return contents.map((lines, i) => file(`input/${name}${i + 1}.txt`, lines));
}

export function linesOf(files: TestFile[]): string[] {
  return files.flatMap(({ text }) => firstLines(text));
}

export function rowsOf(files: TestFile[]): string[][] {
  return linesOf(files).map((line) => line.split("\t"));
}

export function wordsOf({ text }: TestFile): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The values of each key, with the keys in order. */
export function grouped<Value>(pairs: [string, Value][]): [string, Value[]][] {
  const groups = new Map<string, Value[]>();
  for (const [key, value] of pairs) {
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(value);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export const NAMES = "ada bo chen dara eli femi gus hana ivo jun kai lena".split(" ");

const WORDS = "the river a deer rain bear lake stone moss runs over under cold old wide bank reed heron mist".split(
  " ",
);

export function prose(dice: Dice, lines: number): string[] {
  return times(lines, () => times(dice.between(1, 6), () => dice.pick(WORDS)).join(" "));
}
