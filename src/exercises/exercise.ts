import type { Settings } from "../engine/config/settings";
import type { LanguageId, Program } from "../languages/program";
import type { Texts } from "../wording/language";

/** A job for a student to write. It is plain JSON, and holds no solution. */
export interface Exercise extends Rubric {
  /** Work is kept under it. */
  id: string;
  title: Texts<string>;
  /** Paragraphs, whose only markup is `code` and **bold**. The first test is shown with it, as the worked example. */
  statement: Texts<string>;
  /** An answer may be in any language. The page offers these. */
  starters: Partial<Record<LanguageId, Program>>;
  hints: Texts<string>[];
}

/** All that the judge needs. */
export interface Rubric {
  tests: Test[];
  /** The rows must come in the expected order, part file after part file. */
  ordered?: boolean;
  /** How far a number with a fraction may be from the expected one. */
  tolerance?: number;
}

/** A driver's arguments are the first parts of these names, and then its output. So `input/a.txt` gives one folder. */
export interface TestFile {
  name: string;
  text: string;
}

export interface Test {
  name: Texts<string>;
  files: TestFile[];
  /** The rows of a right answer. They never reach a worker. */
  expected: string[];
  /** Laid under those of each layout. */
  settings?: Settings;
  /** Without it, the input's size and the budget decide. */
  layouts?: LayoutName[];
  budget?: Budget;
}

/** `given` is the test's own settings and nothing more. `judge/layouts.ts` has the others. */
export type LayoutName = "given" | "plain" | "usual" | "spread" | "spilled";

export interface Budget {
  /** The records that may reach the reducers, over all of the answer's jobs. */
  shuffledRecords?: number;
  /** Each task's modelled heap. */
  heapBytes?: number;
  /** The records that a reducer may read before its first row. The heap misses a list that no variable holds. */
  recordsBeforeRow?: number;
}

/** The right rows for any input, or null for one that makes no sense. A failing input is made smaller with its help. */
export type Oracle = (files: TestFile[]) => string[] | null | Promise<string[] | null>;
