import { splitLength } from "../../engine/input/splits";
import type { JobPlan } from "../run";
import type { WorkerPool } from "./pool";

const SMALL_JOB = { bytes: 2 ** 22, maps: 8, milliseconds: 300 };

/** How many tasks run at once from the start, and when the rest may join them. */
export interface Start {
  lanes: number;
  until: number;
}

/**
 * A cold worker keeps a second core busy compiling its code, which is most of a small job. So such a job ends sooner if
 * it leaves a core free, unless it turns out slow.
 */
export function gentleStart(pool: WorkerPool, { splits }: JobPlan): Start | undefined {
  const bytes = splits.reduce((sum, split) => sum + splitLength(split), 0);
  if (bytes > SMALL_JOB.bytes || splits.length > SMALL_JOB.maps) return undefined;
  return {
    lanes: Math.max(1, pool.host.cores - 1, pool.warmWorkers),
    until: performance.now() + SMALL_JOB.milliseconds,
  };
}

/** Each lane takes tasks until there are none. */
export async function runLanes(count: number, lane: () => Promise<void>, start?: Start): Promise<void> {
  const running = Array.from({ length: Math.min(count, start?.lanes ?? count) }, lane);
  const addRest = () => running.push(...Array.from({ length: count - running.length }, lane));
  const timer = start && setTimeout(addRest, start.until - performance.now());
  await Promise.all(running);
  clearTimeout(timer);
  await Promise.all(running);
}
