import type { Config } from "../../engine/config/config";
import { splitLength } from "../../engine/input/splits";
import { checkSpills, type TaskId } from "../../engine/outline";
import { toFailure } from "../failure";
import { HELD_BYTES } from "../heldFile";
import { type Failure, FailureError } from "../problems";
import type { JobRun } from "../run";
import { type TaskSpec, taskSpec } from "../taskSpec";
import type { Host } from "./host";
import { gentleStart, runLanes } from "./lanes";
import type { CallOptions, WorkerPool } from "./pool";
import { childController } from "./signals";
import { TIMEOUT_KEY } from "./watchdog";

export interface RunProgress {
  round: number;
  /** How many jobs the run has, if that is known before its end. */
  rounds: number | null;
  /** Each from 0 to 1, as in Hadoop's "map 40% reduce 0%". */
  map: number;
  reduce: number;
}

export interface TaskOptions {
  folder: string;
  keep: { rows: boolean; trace: boolean; brief?: boolean };
  signal?: AbortSignal;
  startsGently?: boolean;
  onProgress?: (progress: RunProgress) => void;
}

/** The tasks running at once may ask for this share of the machine's memory. Only Chromium tells a page its size. */
const MEMORY_SHARE = 1 / 4;
const USUAL_MEMORY = 2 ** 33;

const MILLISECONDS_TO_FIND_PLACE = 2000;

/** Redrawing the page takes time from the workers. */
const MILLISECONDS_BETWEEN_PROGRESS = 200;

/** Runs the maps and then the reducers, and adds their results to the job. Throws the first failure. */
export async function runTasks(pool: WorkerPool, job: JobRun, options: TaskOptions): Promise<void> {
  const { round, plan } = job;
  const { folder, signal, keep } = options;
  const progress = { round, rounds: job.origin.submission.rounds ?? null, map: 0, reduce: 0 };
  const room = HELD_BYTES / plan.splits.length;
  const start = options.startsGently ? gentleStart(pool, plan) : undefined;
  let shown = 0;
  let spills = 0;
  function showProgress(): void {
    shown = performance.now();
    options.onProgress?.({ ...progress });
  }
  showProgress();

  async function runPhase(type: TaskId["type"], weights: number[], results: JobRun["maps"]): Promise<void> {
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const stepsTaken = weights.map(() => 0);
    let next = 0;
    let firstFailed = Infinity;
    let failure: Failure | undefined;
    const running = new Map<number, AbortController>();
    const lane = async () => {
      while (next < weights.length && firstFailed === Infinity) {
        const index = next++;
        let reported = 0;
        const onEvent = ({ fraction, steps }: { fraction: number; steps?: number }) => {
          if (steps !== undefined) stepsTaken[index] = steps;
          progress[type] = Math.min(1, progress[type] + ((fraction - reported) * weights[index]) / total);
          reported = fraction;
          if (performance.now() - shown >= MILLISECONDS_BETWEEN_PROGRESS) showProgress();
        };
        const spec = taskSpec(job, { type, index });
        const attempt = childController(signal);
        running.set(index, attempt);
        try {
          results[index] = await pool.call(
            "runTask",
            { spec, ...keep, room },
            { folder, signal: attempt.signal, onEvent },
          );
          if (results[index].failure) throw new FailureError(results[index].failure);
          if (!keep.brief) checkSpills((spills += results[index].outline.tallies.spillEnd));
          onEvent({ fraction: 1 });
        } catch (error) {
          if (index < firstFailed) [firstFailed, failure] = [index, { task: { type, index }, ...toFailure(error) }];
          for (const [later, other] of running) if (later > index) other.abort();
        }
        running.delete(index);
        attempt.abort();
      }
    };
    await runLanes(tasksAtOnce(pool.host, plan.config), lane, start);
    if (!failure) return showProgress();
    // Tasks start in order, so the lowest failure is the same with any number of workers.
    results.length = results[firstFailed] ? firstFailed + 1 : firstFailed;
    const spec = taskSpec(job, { type, index: firstFailed });
    throw new FailureError(await withPlace(pool, failure, spec, stepsTaken[firstFailed], { folder, signal }));
  }

  await runPhase(
    "map",
    plan.splits.map((split) => splitLength(split) + 1),
    job.maps,
  );
  await runPhase("reduce", new Array<number>(plan.config.reducers).fill(1), job.reducers);
}

/**
 * A task that is stuck outside the program's loops, as in a pattern, cannot say where it is. So it is run once more,
 * and says so at each step from the last that was heard of.
 */
async function withPlace(
  pool: WorkerPool,
  failure: Failure,
  spec: TaskSpec,
  from: number,
  calling: CallOptions<"runTask">,
) {
  if (failure.problem.code !== "endlessLoop" || failure.during || failure.calls) return failure;
  const impatient = { ...spec, settings: { ...spec.settings, [TIMEOUT_KEY]: String(MILLISECONDS_TO_FIND_PLACE) } };
  const request = { spec: impatient, rows: false, trace: false, brief: true, tellWhereFrom: Math.max(0, from - 1) };
  const again = await pool.call("runTask", request, calling).then(() => failure, toFailure);
  return again.problem.code === "endlessLoop" ? { ...again, problem: failure.problem } : failure;
}

/** A worker may keep its ring, and about as much again for sorting it, while it reduces. */
export function tasksAtOnce({ cores, memory = USUAL_MEMORY }: Host, { ringBytes, memoryLimit }: Config): number {
  return Math.max(1, Math.min(cores, Math.floor((MEMORY_SHARE * memory) / (2 * ringBytes + memoryLimit))));
}
