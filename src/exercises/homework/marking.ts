import { SETTINGS } from "../../engine/config/settings";
import type { Program } from "../../languages/program";
import type { Host } from "../../runtime/client/host";
import { WorkerPool } from "../../runtime/client/pool";
import type { Rubric, Test } from "../exercise";
import { failedEverywhere, judge } from "../judge/judge";
import { isSmall } from "../judge/layouts";
import type { Miss, Verdict } from "../judge/verdict";
import { exerciseOf, type Homework, sumOfMarks } from "./homework";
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
/** A project may hold the programs of several labs. */
const MOST_MAINS = 12;
/** How many times the usual limit a test gets when it is tried again. */
const PATIENCE = 2;
/** A worker that fills its real heap takes the whole page with it, so a modelled one fills first. */
const HEAP_BYTES = 2 ** 28;
const OUT_OF_MEMORY = { problem: { code: "heapFull" } } as const;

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
      const marker = new Marker({ ...host, cores: 1 }, rubric, signal, row.isSuspect);
      onRow({ ...row, ...(await marker.mark(row.program!)) }, index);
    }
  }
  await Promise.all(Array.from({ length: Math.min(host.cores, MOST_LANES) }, () => lane(usual)));
  await lane(suspects);
}

function problemOf(miss: Miss | null): string | undefined {
  return miss?.reason.kind === "failed" ? miss.reason.failure.problem.code : miss?.reason.kind;
}

/** A busy or slow computer could be the cause, as well as the answer. */
function mayBeUnlucky(miss: Miss | null): boolean {
  return ["tooSlow", "endlessLoop", "workerCrashed"].includes(problemOf(miss)!);
}

function mayEatMemory(miss: Miss | null): boolean {
  return mayBeUnlucky(miss) || problemOf(miss) === "heapFull";
}

function withHeapLimit(test: Test): Test {
  return { ...test, settings: { ...test.settings, [SETTINGS.heapBytes.key]: String(HEAP_BYTES) } };
}

/** As `heapFull`, it is never run again to be explained, which would be without the limit. */
function namingMemory(miss: Miss | null): Miss | null {
  if (miss?.reason.kind !== "failed") return miss;
  const { failure } = miss.reason;
  if (!/\b(OutOf)?MemoryError\b/.test(JSON.stringify(failure.problem))) return miss;
  return { ...miss, variation: null, reason: { kind: "failed", failure: { ...failure, ...OUT_OF_MEMORY } } };
}

type Marked = Required<Pick<Row, "program" | "misses">>;

/** Marks one answer. */
class Marker {
  constructor(
    private readonly host: Host,
    private readonly rubric: Rubric,
    private readonly signal?: AbortSignal,
    private readonly isSuspect = false,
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

  /** In a worker that no other answer has touched, or will. */
  private async markFairly(program: Program): Promise<Marked> {
    const pool = new WorkerPool(this.host);
    const misses = new Map<Test, Miss | null>();
    const { tests } = this.rubric;
    const sit = async (some: Test[], patience = 1) => {
      const isWary = this.isSuspect || [...misses.values()].some(mayEatMemory);
      // The limit slows a task, which only a large input would show. Python's memory has an end of its own.
      const isLimited = (test: Test) => program.language !== "python" && (isWary || isSmall(test));
      const rubric = { ...this.rubric, tests: some.map((test) => (isLimited(test) ? withHeapLimit(test) : test)) };
      const verdict = await judge(pool, rubric, program, { signal: this.signal, patience });
      for (const [i, test] of some.entries()) misses.set(test, namingMemory(verdict.misses[i]));
    };
    try {
      for (const some of [tests.filter(isSmall), tests.filter((test) => !isSmall(test))]) {
        if (some.length > 0) await sit(some);
      }
      // A test that ran out of time is tried again with more. If that is no help, the others are not.
      for (const test of tests.filter((test) => mayBeUnlucky(misses.get(test)!))) {
        await sit([test], PATIENCE);
        if (mayBeUnlucky(misses.get(test)!)) break;
      }
    } finally {
      pool.reset();
    }
    return { program, misses: tests.map((test) => misses.get(test)!) };
  }
}
