import type { Program } from "../../languages/program";
import type { Host } from "../../runtime/client/host";
import { WorkerPool } from "../../runtime/client/pool";
import type { Rubric } from "../exercise";
import { judge } from "../judge/judge";
import type { Miss, Verdict } from "../judge/verdict";
import { exerciseOf, type Homework, sumOfMarks } from "./homework";
import type { Submission } from "./submissions";

/** A row of the table of marks. It has no `misses` until it has been run, nor if it has no program. */
export interface Row extends Submission {
  /** For each test, null if it passed. */
  misses?: Verdict["misses"];
}

/** Answers that run side by side share a computer's memory. */
const MOST_LANES = 4;
/** A project may hold the programs of several labs. */
const MOST_MAINS = 12;
/** How many times the usual limit a test gets when it is tried again. */
const PATIENCE = 3;

export function awaitsMarking({ program, misses }: Row): boolean {
  return program !== undefined && misses === undefined;
}

export function marksOf({ misses }: Row, tests: { marks: number }[]): number {
  return sumOfMarks(tests.filter((_, i) => misses?.[i] === null));
}

/** Marks the rows that await it, and gives each to `onRow` as it is done. Only an abort throws. */
export async function markRows(
  host: Host,
  homework: Homework,
  rows: Row[],
  { signal, onRow }: { signal?: AbortSignal; onRow(row: Row, index: number): void },
): Promise<void> {
  const rubric = exerciseOf(homework);
  const waiting = [...rows.entries()].filter(([, row]) => awaitsMarking(row));
  async function lane() {
    const marker = new Marker({ ...host, cores: 1 }, rubric, signal);
    for (let next; (next = waiting.shift());) {
      const [index, row] = next;
      onRow({ ...row, ...(await marker.mark(row.program!)) }, index);
    }
  }
  await Promise.all(Array.from({ length: Math.min(host.cores, MOST_LANES) }, lane));
}

/** A busy or slow computer could be the cause, as well as the answer. */
function mayBeUnlucky(miss: Miss | null): boolean {
  if (miss?.reason.kind !== "failed") return miss?.reason.kind === "tooSlow";
  return ["endlessLoop", "workerCrashed"].includes(miss.reason.failure.problem.code);
}

type Marked = Required<Pick<Row, "program" | "misses">>;

class Marker {
  constructor(
    private readonly host: Host,
    private readonly rubric: Rubric,
    private readonly signal?: AbortSignal,
  ) {}

  /** Of a project with several programs, the one that passes most tests counts. */
  async mark(program: Program): Promise<Marked> {
    const first = await this.markFairly(program);
    const reason = first.misses[0]?.reason;
    if (reason?.kind !== "failed" || reason.failure.problem.code !== "whichMain") return first;
    const tried: Marked[] = [];
    const failures = ({ misses }: Marked) => misses.filter(Boolean).length;
    for (const main of reason.failure.problem.mains.slice(0, MOST_MAINS)) {
      tried.push(await this.markFairly({ ...program, main }));
      if (failures(tried.at(-1)!) === 0) break;
    }
    return tried.sort((a, b) => failures(a) - failures(b))[0] ?? first;
  }

  /** A test that ran out of time is tried again with more. If that is no help, the others are not. */
  private async markFairly(program: Program): Promise<Marked> {
    const misses = await this.judge(this.rubric, program);
    for (const [index, test] of this.rubric.tests.entries()) {
      if (!mayBeUnlucky(misses[index])) continue;
      [misses[index]] = await this.judge({ ...this.rubric, tests: [test] }, program, PATIENCE);
      if (mayBeUnlucky(misses[index])) break;
    }
    return { program, misses };
  }

  /** In workers that no other answer has touched, or will. */
  private async judge(rubric: Rubric, program: Program, patience = 1): Promise<Verdict["misses"]> {
    const pool = new WorkerPool(this.host);
    try {
      return (await judge(pool, rubric, program, { signal: this.signal, patience })).misses;
    } finally {
      pool.reset();
    }
  }
}
