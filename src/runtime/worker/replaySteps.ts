import type { Frame } from "../../engine/inspect/frame";
import { Inspector } from "../../engine/inspect/inspector";
import { followKey, type Journey } from "../../engine/inspect/journey";
import { addNearbyLines } from "../../engine/inspect/nearbyLines";
import { Subject } from "../../engine/inspect/subject";
import { MapTask } from "../../engine/map/mapTask";
import type { StepKind } from "../../engine/steps";
import { Watch } from "../../languages/watch/Watch";
import type { TaskProgress } from "../pulse";
import type { Tools } from "../tools";
import { CodeViewer, ownCalls } from "./codeViewer";
import { type Replay, replay } from "./replay";

/** A frame's "latest" lists are gathered from this many steps before its window. */
const LEAD_IN = 256;
const CODE_LEAD_IN = 16;
/** Between two steps, a language that has to copy its values out does so for no more lines than this. */
const MOST_LINES_COPIED = 2000;

/** The frames of the steps from `from` up to, but not including, `to`. */
export async function replayFrames(
  request: Replay & { from: number; to: number },
  tools: Tools<TaskProgress>,
): Promise<Frame[]> {
  const { from, to } = request;
  const frames: Frame[] = [];
  const program = await tools.load(request.spec.program);
  const watch = new Watch();
  const task = await replay({ ...request, watch }, to - 1, tools, (task, _stop, heapLimit) => {
    const viewer = new CodeViewer(task, watch);
    let linesAtStep = 0;
    const isNear = () => task.steps.count >= from - LEAD_IN && watch.lines - linesAtStep < MOST_LINES_COPIED;
    watch.listeners.push({ onLine() {}, need: () => (isNear() ? "some" : "none") });
    const inspector = new Inspector(task);
    task.steps.watch(from - LEAD_IN, (kind, step) => {
      inspector.remember(kind);
      linesAtStep = watch.lines;
      if (step >= from - CODE_LEAD_IN && step < from) viewer.view(false);
      if (step >= from) {
        const innermost = (kind === "fail" && heapLimit?.failedIn) || watch.current;
        // A stack trace knows the line within a statement too, but there is not always one.
        const traced = program.trace(new Error());
        const calls = traced.length > 0 ? traced : ownCalls(innermost);
        const [call] = calls;
        frames.push({
          ...inspector.frame(kind, call?.line ?? null),
          codeFile: call?.file,
          code: viewer.view(false, innermost),
          calls,
          pipe: program.pipe?.(kind),
        });
      }
      return step + 1 < to ? step + 1 : Infinity;
    });
    return task;
  });
  if (task instanceof MapTask)
    await addNearbyLines(
      task,
      frames.map((frame) => frame.map!),
    );
  return frames;
}

export interface StepQuery {
  kinds: StepKind[];
  key?: string;
  /** Only the step of its kind that has this number. */
  ordinal?: number;
}

/** The first or last step from `from` up to, but not including, `to` that fits the query. */
export async function findStep(
  request: Replay & { from: number; to: number; query: StepQuery; pick: "first" | "last" },
  tools: Tools<TaskProgress>,
): Promise<number | null> {
  const { from, to, query, pick } = request;
  const kinds = new Set(query.kinds);
  let found: number | null = null;
  await replay(request, to - 1, tools, (task, stop) => {
    const hasKey = query.key === undefined ? () => true : new Subject(task).keyTest(query.key);
    const fits = (kind: StepKind) =>
      kinds.has(kind) && (query.ordinal === undefined || task.steps.tally(kind) - 1 === query.ordinal) && hasKey(kind);
    task.steps.watch(from, (kind, step) => {
      if (step < to && (found === null || pick === "last") && fits(kind)) found = step;
      return found !== null && pick === "first" ? stop() : step + 1;
    });
  });
  return found;
}

export function replayJourney(request: Replay & { key: string }, tools: Tools<TaskProgress>): Promise<Journey> {
  return replay(request, Infinity, tools, (task) => followKey(task, request.key));
}
