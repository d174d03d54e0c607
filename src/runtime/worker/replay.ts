import type { Task } from "../../engine/task/task";
import type { Watch } from "../../languages/watch/Watch";
import { RunError } from "../problems";
import type { TaskProgress } from "../pulse";
import type { TaskSpec } from "../taskSpec";
import type { HeapLimit } from "./heapLimit";
import { openTask } from "./openTask";
import { reportProgress } from "./progress";
import type { Tools } from "../tools";

export interface Replay {
  spec: TaskSpec;
  /** The number of steps that the first run took, and the step of each of its marks. */
  steps: number;
  markSteps: number[];
}

/** A probe that throws stays awake, so job code that catches this meets it again at its next step. */
const ENOUGH = new Error("The replay has gone far enough");

/**
 * Runs a task again, up to and including step `last`, for whatever `attach` sets to watch it. A probe
 * may end it sooner by calling `stop`. Nothing is kept. Throws if the task does not do what it did before.
 */
export async function replay<T>(
  { spec, steps: expected, markSteps, watch }: Replay & { watch?: Watch },
  last: number,
  tools: Tools<TaskProgress>,
  attach: (task: Task, stop: () => never, heapLimit: HeapLimit | null) => T,
): Promise<T> {
  const [scratch, output] = await Promise.all([tools.create("replay.spills"), tools.create("replay.out")]);
  const { task, heapLimit } = openTask(await tools.load(spec.program), spec, { scratch, output }, tools, watch);
  const { steps } = task;
  let stoppedWith: number | null = null;
  const stop = () => {
    stoppedWith ??= steps.marks.length;
    throw ENOUGH;
  };
  const result = attach(task, stop, heapLimit);
  if (last < expected - 1) steps.watch(last, stop);
  reportProgress(task, tools);
  try {
    await task.run();
  } catch (error) {
    if (error instanceof RunError) throw error;
  }
  const marks = steps.marks.slice(0, stoppedWith ?? Infinity);
  const asBefore =
    marks.every(({ step }, i) => step === markSteps[i]) && (stoppedWith !== null || steps.count === expected);
  if (!asBefore) throw new RunError({ code: "replayDiverged" });
  return result;
}
