// Judges one answer as a marker must: patient with a slow computer, and wary of code that loops or fills the memory.
import { SETTINGS } from "../../engine/config/settings";
import type { Program } from "../../languages/program";
import type { Host } from "../../runtime/client/host";
import { WorkerPool } from "../../runtime/client/pool";
import { childController } from "../../runtime/client/signals";
import type { Failure } from "../../runtime/problems";
import type { Rubric, Test } from "../exercise";
import { judge } from "../judge/judge";
import { isSmall } from "../judge/layouts";
import type { Miss, Verdict } from "../judge/verdict";

interface Conditions {
  host: Host;
  rubric: Rubric;
  signal?: AbortSignal;
  /** The answer may have crashed the page before. */
  isSuspect?: boolean;
}

interface Marked {
  program: Program;
  misses: Verdict["misses"];
}

export const OUT_OF_MEMORY: Failure = { problem: { code: "heapFull" } };

/** A project may hold the programs of several labs. */
const MOST_MAINS = 12;
/** Factors on the time limits, for a test that is tried again, and for an answer that is known to loop. */
const PATIENCE = { again: 2, looping: 1 / 3 };
/** A worker that fills its real heap takes the whole page with it, so a modelled one fills first. */
const HEAP_BYTES = 2 ** 28;

/** Of a project with several programs, the one that passes most tests counts. */
export async function markAnswer(program: Program, conditions: Conditions): Promise<Marked> {
  const first = await new Marker(program, conditions).mark();
  const problem = failureOf(first.misses[0])?.problem;
  if (problem?.code !== "whichMain") return first;
  const tried: Marked[] = [];
  const failures = ({ misses }: Marked) => misses.filter(Boolean).length;
  for (const main of problem.mains.slice(0, MOST_MAINS)) {
    tried.push(await new Marker({ ...program, main }, conditions).mark());
    if (failures(tried.at(-1)!) === 0) break;
  }
  return tried.sort((a, b) => failures(a) - failures(b))[0] ?? first;
}

function failureOf(miss?: Miss | null): Failure | undefined {
  return miss?.reason.kind === "failed" ? miss.reason.failure : undefined;
}

/** A busy or slow computer could be the cause, as well as the answer. */
function mayBeUnlucky(miss?: Miss | null): boolean {
  const code = failureOf(miss)?.problem.code ?? miss?.reason.kind;
  return ["tooSlow", "endlessLoop", "endlessOutput", "workerCrashed"].includes(code!);
}

function mayEatMemory(miss: Miss | null): boolean {
  return mayBeUnlucky(miss) || failureOf(miss)?.problem.code === "heapFull";
}

function withHeapLimit(test: Test): Test {
  return { ...test, settings: { ...test.settings, [SETTINGS.heapBytes.key]: String(HEAP_BYTES) } };
}

/** As `heapFull`, it is never run again to be explained, which would be without the limit. */
function namingMemory(miss: Miss | null): Miss | null {
  const failure = failureOf(miss);
  if (!failure || !/\b(OutOf)?MemoryError\b/.test(JSON.stringify(failure.problem))) return miss;
  return { ...miss!, variation: null, reason: { kind: "failed", failure: { ...failure, ...OUT_OF_MEMORY } } };
}

/** Runs a program in a worker of its own. */
class Marker {
  private readonly misses = new Map<Test, Miss | null>();
  private readonly pool: WorkerPool;
  private needsDisk = true;

  constructor(
    private readonly program: Program,
    private readonly conditions: Conditions,
  ) {
    const { host } = conditions;
    const createFolder = async () => (this.needsDisk ? undefined : host.memoryFolder) ?? host.createFolder();
    this.pool = new WorkerPool({ ...host, cores: 1, createFolder });
  }

  async mark(): Promise<Marked> {
    const { program, misses } = this;
    const { tests } = this.conditions.rubric;
    const small = tests.filter(isSmall);
    /** The first miss that more time did not help. */
    let stuck: Miss | null | undefined;
    try {
      await this.sit(small);
      for (const test of [...small, ...tests.filter((other) => !isSmall(other))]) {
        if (!misses.has(test)) await this.sitAfter(failureOf(stuck)?.file, test);
        if (stuck || !mayBeUnlucky(misses.get(test))) continue;
        await this.sit([test], PATIENCE.again);
        if (mayBeUnlucky(misses.get(test))) stuck = misses.get(test);
      }
    } finally {
      this.pool.reset();
    }
    return { program, misses: tests.map((test) => misses.get(test)!) };
  }

  /** There is no need to wait long for a loop in a file that is known to have an endless one. */
  private async sitAfter(loopingFile: string | undefined, test: Test): Promise<void> {
    if (loopingFile !== undefined) {
      await this.sit([test], PATIENCE.looping);
      const miss = this.misses.get(test);
      if (!mayBeUnlucky(miss) || failureOf(miss)?.file === loopingFile) return;
    }
    await this.sit([test]);
  }

  /** Stops after a test that runs out of time. */
  private async sit(some: Test[], patience = 1): Promise<void> {
    const { program, misses, conditions } = this;
    const isWary = conditions.isSuspect || [...misses.values()].some(mayEatMemory);
    // The limit slows a task, which only a large input would show. Python's memory has an end of its own.
    const isLimited = (test: Test) => program.language !== "python" && (isWary || isSmall(test));
    const rubric = { ...conditions.rubric, tests: some.map((test) => (isLimited(test) ? withHeapLimit(test) : test)) };
    this.needsDisk = isWary || !some.every(isSmall);
    const rest = childController(conditions.signal);
    function onTest(miss: Miss | null, index: number): void {
      misses.set(some[index], namingMemory(miss));
      if (mayBeUnlucky(miss)) rest.abort();
    }
    try {
      (await judge(this.pool, rubric, program, { signal: rest.signal, patience, onTest })).misses.forEach(onTest);
    } catch (error) {
      if (conditions.signal?.aborted || !rest.signal.aborted) throw error;
    } finally {
      rest.abort();
    }
  }
}
