import type { WorkerPool } from "../runtime/client/pool";
import type { Run } from "../runtime/run";
import type { Lesson } from "./format";
import { type LessonSetup, setupOf } from "./setups";
import { Trial } from "./trial";

/** The runtime that a lesson is tried on. */
export interface Engine {
  pool: WorkerPool;
  run(setup: LessonSetup): Promise<Run>;
}

/** Runs a lesson's setups, each at most once, for as long as `work` takes. */
export async function withRuns<T>(
  lesson: Lesson,
  { pool, run }: Engine,
  work: (named: (name: string) => Promise<Trial>, runOnce: Engine["run"]) => Promise<T>,
): Promise<T> {
  const folders: string[] = [];
  const trials = new Map<string, Trial>();
  const runOnce = async (setup: LessonSetup) => {
    const finished = await run(setup);
    folders.push(finished.folder);
    return finished;
  };
  const named = async (name: string) => {
    const setup = setupOf(lesson, name);
    if (!trials.has(name)) trials.set(name, new Trial(pool, await runOnce(setup), setup));
    return trials.get(name)!;
  };
  try {
    return await work(named, runOnce);
  } finally {
    for (const folder of folders) void pool.host.removeFolder(folder);
  }
}
