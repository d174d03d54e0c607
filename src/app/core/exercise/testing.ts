import { create } from "zustand";
import type { Exercise, Oracle, Test } from "../../../exercises/exercise";
import { explain, type Explanation, unexplained } from "../../../exercises/judge/explain";
import { judge } from "../../../exercises/judge/judge";
import type { Miss, Verdict } from "../../../exercises/judge/verdict";
import type { Program } from "../../../languages/program";
import { compileProgram } from "../../../languages/registry";
import type { WorkerPool } from "../../../runtime/client/pool";
import { withJudgePool } from "../run/judgePool";
import { pool as pagePool } from "../run/pool";

/** An answer, and what it is an answer to. */
export interface Paper {
  exercise: Exercise;
  program: Program;
  /** Its pool is not the answer's. */
  oracle?(test: Test, pool: WorkerPool): Oracle;
}

/** The latest testing. It outlasts the page that shows it, so a look at the stepper loses nothing. */
export interface Testing extends Paper {
  /** Those of the tests that have ended. */
  misses: Verdict["misses"];
  isRunning: boolean;
  /** The failed test that is open, and its explanation once that has been found. */
  opened: { index: number; explanation?: Explanation } | null;
}

export const useTesting = create<{ testing: Testing | null }>(() => ({ testing: null }));

let current = new AbortController();

function begin(): AbortSignal {
  current.abort();
  current = new AbortController();
  return current.signal;
}

function update(change: Partial<Testing>, signal: AbortSignal): void {
  if (!signal.aborted) useTesting.setState(({ testing }) => ({ testing: { ...testing!, ...change } }));
}

export function stopTesting(): void {
  begin();
  useTesting.setState({ testing: null });
}

/** Gives whether every test passed. */
export async function runTests(paper: Paper): Promise<boolean> {
  const signal = begin();
  useTesting.setState({ testing: { ...paper, misses: [], isRunning: true, opened: null } });
  const misses: Verdict["misses"] = [];
  function onTest(miss: Miss | null): void {
    misses.push(miss);
    update({ misses: [...misses] }, signal);
  }
  const { exercise, program } = paper;
  try {
    const verdict = await withJudgePool(program, (pool) =>
      judge(pool, exercise, program, { signal, onTest, stopsAtEndless: true }),
    );
    if (!signal.aborted) showVerdict(paper, verdict);
    return verdict.passed;
  } catch (error) {
    if (!signal.aborted) throw error;
    return false;
  }
}

export function showVerdict(paper: Paper, { misses }: Verdict): void {
  begin();
  useTesting.setState({ testing: { ...paper, misses, isRunning: false, opened: null } });
  const index = misses.findIndex((miss) => miss !== null);
  if (index >= 0) void openTest(index);
}

export async function openTest(index: number): Promise<void> {
  const { exercise, program, oracle, misses } = useTesting.getState().testing!;
  const [test, miss] = [exercise.tests[index], misses[index]!];
  const signal = begin();
  update({ opened: { index } }, signal);
  const explained = withJudgePool(program, async (pool) => {
    const sitting = { pool, program: await compileProgram(program), signal };
    return explain(sitting, test, exercise, miss, oracle?.(test, pagePool));
  });
  const explanation = await explained.catch(() => unexplained(miss));
  update({ opened: { index, explanation } }, signal);
}
