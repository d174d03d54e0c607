import type { CompiledProgram, Program } from "../../languages/program";
import { compileProgram } from "../../languages/registry";
import type { WorkerPool } from "../../runtime/client/pool";
import { toFailure } from "../../runtime/failure";
import type { Failure } from "../../runtime/problems";
import type { Oracle, Rubric } from "../exercise";
import { attempt, type Sitting } from "./attempt";
import { Examiner, tookTooLong } from "./examiner";
import { isSmall, LAYOUTS, layoutsOf, type TestInput } from "./layouts";
import { type Matching, readingsOf } from "./rows";
import type { Miss, Verdict } from "./verdict";

export interface JudgeOptions extends Pick<Sitting, "signal" | "patience"> {
  /** Called as each test ends. */
  onTest?: (miss: Miss | null, index: number) => void;
  /** For someone who is waiting, and gets no marks: a test that does not end is the last in the verdict. */
  stopsAtEndless?: boolean;
}

/** The verdict on an answer that cannot be run at all. */
export function failedEverywhere({ tests }: Rubric, failure: Failure): Verdict {
  const reason = { kind: "failed", failure } as const;
  return { passed: false, misses: tests.map((test) => ({ reason, layout: layoutsOf(test)[0], variation: null })) };
}

/**
 * Runs an answer on every test, in each of its layouts. Only an abort throws.
 * The pool should serve nothing else meanwhile, and be reset before it runs someone else's code.
 */
export async function judge(
  pool: WorkerPool,
  rubric: Rubric,
  answer: Program,
  { onTest, stopsAtEndless, ...options }: JudgeOptions = {},
): Promise<Verdict> {
  let program: CompiledProgram;
  try {
    program = await compileProgram(answer);
  } catch (error) {
    return failedEverywhere(rubric, toFailure(error));
  }
  const misses: Verdict["misses"] = [];
  /** What the answer wrote in each test that it passed. */
  const written = new Set<string>();
  const distinct = (rows: string[]) => [...new Set(rows)].sort().join("\n");
  for (const [index, test] of rubric.tests.entries()) {
    const examiner = new Examiner({ pool, program, ...options }, test, rubric);
    const miss = await examiner.findMiss();
    const rows = isSmall(test) ? distinct(await examiner.rowsIn(LAYOUTS[layoutsOf(test)[0]])) : "";
    if (rows !== "" && rows === distinct(test.expected)) written.add(rows);
    else if (miss?.reason.kind === "rows") miss.reason.hardCoded = written.has(rows);
    misses.push(miss);
    onTest?.(miss, index);
    if (stopsAtEndless && miss && tookTooLong(miss.reason)) break;
  }
  return { passed: misses.every((miss) => miss === null), misses };
}

/** What a solution writes for an input. It is refused if it fails, or if its rows are not the same in every layout. */
export async function expectedRows(
  pool: WorkerPool,
  solution: CompiledProgram,
  test: TestInput,
  { signal, ...matching }: Matching & { signal?: AbortSignal } = {},
): Promise<{ expected: string[] } | { miss: Miss }> {
  const sitting = { pool, program: solution, signal };
  const [layout] = layoutsOf(test);
  const { stopped, lines } = await attempt(sitting, test, LAYOUTS[layout]);
  if (stopped) return { miss: { reason: stopped, layout, variation: null } };
  const [expected] = readingsOf(lines, solution.source);
  const miss = await new Examiner(sitting, { ...test, expected }, matching).findMiss();
  return miss ? { miss } : { expected };
}

/** Takes a solution's word for what is right. Its pool must be another than the answer's. */
export function oracleOf(pool: WorkerPool, solution: CompiledProgram, test: TestInput, signal?: AbortSignal): Oracle {
  return async (files) => {
    const layout = layoutsOf(test).includes("given") ? null : LAYOUTS.usual;
    const { stopped, lines } = await attempt({ pool, program: solution, signal }, { ...test, files }, layout);
    return stopped ? null : readingsOf(lines, solution.source)[0];
  };
}
