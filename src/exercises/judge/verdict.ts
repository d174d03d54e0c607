import type { Variation } from "../../runtime/check/findings";
import type { Failure } from "../../runtime/problems";
import type { LayoutName } from "../exercise";

/** The first few rows of some, cut short, and how many there are. */
export interface SomeRows {
  rows: string[];
  count: number;
}

export interface WrongRows {
  missing: SomeRows;
  unexpected: SomeRows;
}

export type Reason =
  /** It does not compile, or it throws, or it never ends. */
  | { kind: "failed"; failure: Failure }
  | { kind: "tooSlow"; seconds: number }
  | { kind: "tooMuchOutput"; bytes: number }
  /** `hardCoded`: it wrote the same rows for another input. `repeated`: the first unexpected row is a right one again. */
  | ({ kind: "rows"; hardCoded: boolean; repeated?: boolean } & WrongRows)
  /** The rows are right. From `position` on, counted from 0, their order is not. */
  | ({ kind: "order"; position: number } & WrongRows)
  | { kind: "held"; records: number }
  | { kind: "shuffled"; records: number; limit: number }
  | { kind: "heap"; limit: number; failure: Failure };

/** Why an answer failed a test. */
export interface Miss {
  reason: Reason;
  layout: LayoutName;
  /** What its result was seen to depend on, and should not. */
  variation: Variation | null;
}

/** Small, plain data. `misses` has an entry for each test that was run, which is null if it passed. */
export interface Verdict {
  passed: boolean;
  misses: (Miss | null)[];
}
