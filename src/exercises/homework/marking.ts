import type { Host } from "../../runtime/client/host";
import { failedEverywhere } from "../judge/judge";
import type { Verdict } from "../judge/verdict";
import { exerciseOf, type Homework, sumOfMarks } from "./homework";
import { markAnswer, OUT_OF_MEMORY } from "./markAnswer";
import type { Submission } from "./submissions";

/** A row of the table of marks. It has no `misses` until it has been run, nor if it has no program. */
export interface Row extends Submission {
  /** For each test, null if it passed. */
  misses?: Verdict["misses"];
  /** The page ended while it ran, perhaps beside others. So it is run last, and alone. */
  isSuspect?: boolean;
}

/** Answers that run side by side share a computer's memory. */
const MOST_LANES = 4;

export function awaitsMarking({ program, misses }: Row): boolean {
  return program !== undefined && misses === undefined;
}

export function marksOf({ misses }: Row, tests: { marks: number }[]): number {
  return sumOfMarks(tests.filter((_, i) => misses?.[i] === null));
}

/** A row that was running when the page ended. The second time, it was alone. */
export function afterCrash(row: Row, homework: Homework): Row {
  if (!row.isSuspect) return { ...row, isSuspect: true };
  return { ...row, misses: failedEverywhere(exerciseOf(homework), OUT_OF_MEMORY).misses };
}

interface MarkingOptions {
  signal?: AbortSignal;
  onStart?(index: number): void;
  onRow(row: Row, index: number): void;
}

/** Marks the rows that await it, and gives each to `onRow` as it is done. Only an abort throws. */
export async function markRows(host: Host, homework: Homework, rows: Row[], options: MarkingOptions): Promise<void> {
  const { signal, onStart, onRow } = options;
  const rubric = exerciseOf(homework);
  const waiting = [...rows.entries()].filter(([, row]) => awaitsMarking(row));
  const [usual, suspects] = [false, true].map((are) => waiting.filter(([, row]) => Boolean(row.isSuspect) === are));
  async function lane(queue: typeof waiting) {
    for (let next; (next = queue.shift());) {
      const [index, row] = next;
      signal?.throwIfAborted();
      onStart?.(index);
      onRow({ ...row, ...(await markAnswer(row.program!, { host, rubric, signal, isSuspect: row.isSuspect })) }, index);
    }
  }
  // A lane often waits, for a worker to start or for a loop's time to run out.
  const lanes = Array.from({ length: Math.min(host.cores + 1, MOST_LANES) }, () => lane(usual));
  await Promise.all(lanes).finally(() => Promise.allSettled(lanes));
  await lane(suspects);
}
