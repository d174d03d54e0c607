import { SETTINGS } from "../../engine/config/settings";
import type { CompiledProgram } from "../../languages/program";
import type { Layout } from "../../runtime/check/layouts";
import { readOutcome } from "../../runtime/check/reruns";
import type { WorkerPool } from "../../runtime/client/pool";
import { Replayer } from "../../runtime/client/replayer";
import { runJob } from "../../runtime/client/runJob";
import { childController } from "../../runtime/client/signals";
import type { Failure } from "../../runtime/problems";
import { countersOf, type Run } from "../../runtime/run";
import { requestFor, sizeOf, type TestInput } from "./layouts";
import type { Reason } from "./verdict";

/** An answer, and the workers that run it. */
export interface Sitting {
  pool: WorkerPool;
  program: CompiledProgram;
  signal?: AbortSignal;
  /** A factor on the time limits. */
  patience?: number;
}

/** What one run of an answer gave. */
export interface Attempt {
  /** Set if it gave no output that can be compared. */
  stopped: Reason | null;
  lines: string[];
  maps: number;
  reducers: number[];
  hasCombiner: boolean;
  shuffledRecords: number;
  /** Measured only if the test has a budget for it. */
  recordsBeforeRow: number;
}

/** Seconds for a task that gets no further, and for a whole run. */
const TIME = { stall: { least: 3, perMegabyte: 1 }, run: { least: 30, perMegabyte: 10 } };
/** Output is compared in memory. */
const OUTPUT = { bytes: 2 ** 24, perInputByte: 8 };

const NOTHING = { lines: [], maps: 0, reducers: [], hasCombiner: false, shuffledRecords: 0, recordsBeforeRow: 0 };

function secondsFor(test: TestInput, { least, perMegabyte }: typeof TIME.run, patience = 1): number {
  return Math.round(patience * (least + (perMegabyte * sizeOf(test)) / 2 ** 20));
}

/** Runs an answer within the time limit, and hands the run to `read` while its files last. Null if time ran out. */
export async function withRun<T>(
  { pool, program, signal, patience }: Sitting,
  test: TestInput,
  layout: Layout | null,
  read: (run: Run) => Promise<T>,
): Promise<T | null> {
  // A call that runs no program has no time limit, so a worker that is slow to load costs the answer nothing.
  pool.warmUp(1, program.source.language);
  await pool.call("outputLines", { files: [], rows: [] }, { folder: "", signal }).catch(() => {});
  const request = requestFor(program, test, layout);
  request.settings[SETTINGS.taskTimeout.key] = String(1000 * secondsFor(test, TIME.stall, patience));
  const saved = await pool.host.saveBlobs?.(request.files);
  request.files = saved?.files ?? request.files;
  const limit = childController(signal);
  // Ticks, unlike a clock, stand still while a laptop sleeps.
  let secondsLeft = secondsFor(test, TIME.run, patience);
  const ticking = setInterval(() => --secondsLeft <= 0 && limit.abort(), 1000);
  const run = await runJob(pool, request, { signal: limit.signal }).catch(() => null);
  clearInterval(ticking);
  limit.abort();
  try {
    signal?.throwIfAborted();
    return run && (await read(run));
  } finally {
    for (const owner of [run, saved]) if (owner) await pool.host.removeFolder(owner.folder);
  }
}

/** The most records that a reducer of the last job had read when it wrote its first row. */
async function readBeforeRow({ pool, signal }: Sitting, run: Run): Promise<number> {
  const job = run.jobs.at(-1)!;
  const replayer = new Replayer(pool, run.folder, job);
  let most = 0;
  for (const { outline } of job.reducers) {
    const task = { type: outline.type, index: outline.index };
    const step = await replayer.find(task, { kinds: ["write"] }, 0, outline.steps - 1, 1, { signal });
    if (step === null) continue;
    const { counters } = await replayer.frame(task, step, { signal });
    most = Math.max(most, counters.framework.REDUCE_INPUT_RECORDS ?? 0);
  }
  return most;
}

/** An answer cannot lift the judge's time limit, so like a job that was stopped by hand it gets no advice to do so. */
function withFixedLimit(failure: Failure): Failure {
  const { problem } = failure;
  return problem.code === "endlessLoop" ? { ...failure, problem: { ...problem, byUser: true } } : failure;
}

export async function attempt(sitting: Sitting, test: TestInput, layout: Layout | null): Promise<Attempt> {
  const finished = await withRun(sitting, test, layout, async (run): Promise<Attempt> => {
    const bytes = run.output.reduce((sum, { data }) => sum + data.size, 0);
    if (bytes > OUTPUT.bytes + OUTPUT.perInputByte * sizeOf(test)) {
      return { ...NOTHING, stopped: { kind: "tooMuchOutput", bytes } };
    }
    const { failure, ...outcome } = await readOutcome(sitting.pool, run, sitting.signal);
    const shuffled = failure ? [] : run.jobs.map((job) => countersOf(job).framework.REDUCE_INPUT_RECORDS ?? 0);
    return {
      ...outcome,
      stopped: failure && { kind: "failed", failure: withFixedLimit(failure) },
      hasCombiner: run.jobs.some(({ plan }) => plan.hasCombiner && plan.config.reducers > 0),
      shuffledRecords: shuffled.reduce((sum, records) => sum + records, 0),
      recordsBeforeRow: !failure && test.budget?.recordsBeforeRow ? await readBeforeRow(sitting, run) : 0,
    };
  });
  return (
    finished ?? { ...NOTHING, stopped: { kind: "tooSlow", seconds: secondsFor(test, TIME.run, sitting.patience) } }
  );
}
