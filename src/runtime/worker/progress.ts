import type { OwnReader } from "../../engine/input/ownReader";
import { SETTINGS } from "../../engine/config/settings";
import { MapTask } from "../../engine/map/mapTask";
import type { Task } from "../../engine/task/task";
import type { StepKind } from "../../engine/steps";
import type { TaskProgress } from "../pulse";
import type { Tools } from "../tools";
import { placeInTask } from "./placeInTask";

const CONSUMING: StepKind[] = ["read", "mergeRecord", "fetch", "nextKeyValue", "skipValue"];

/** The clock is read after 1, 2, 4, … steps, up to this many, so that a slow job is heard from too. */
const MOST_STEPS_BETWEEN_LOOKS = { usual: 2 ** 12, withFixedTimeout: 2 ** 8 };
/** A job can turn slow between two looks, so the gap widens only as the watchdog's patience does. */
const STEPS_TO_WIDEN_GAP = 2 ** 12;
/** A look reads the clock, which costs more than a step. */
const FIRST_GAP = 16;
const MILLISECONDS_BETWEEN_REPORTS = 100;
const FEW_STEPS = 2 ** 15;

function ownReaderOf(task: Task): OwnReader | undefined {
  const reading = task instanceof MapTask && task.rangesRead < task.split.length;
  return reading && task.reader?.isOwn ? (task.reader as OwnReader) : undefined;
}

/** Has the pulses tell of a task, and reports its progress now and then. */
export function reportProgress(task: Task, { emit, follow }: Pick<Tools<TaskProgress>, "emit" | "follow">): void {
  function progress(): TaskProgress {
    const consumed = CONSUMING.reduce((sum, kind) => sum + task.steps.tally(kind), 0);
    const reader = ownReaderOf(task);
    const readerReached = reader?.overdrawn ? reader.reached : undefined;
    return { fraction: task.progress(), steps: task.steps.count, consumed, readerReached };
  }
  follow({ progress, where: () => placeInTask(task) });

  const most = MOST_STEPS_BETWEEN_LOOKS[SETTINGS.taskTimeout.key in task.setup.settings ? "withFixedTimeout" : "usual"];
  // In a browser this clock is the cheaper one to read, though it can be set back.
  let looked = Date.now();
  let reported = { at: looked, step: FEW_STEPS };
  let stride = 1;
  task.steps.watch(0, (_kind, step) => {
    const now = Date.now();
    const widest = Math.min(most, FIRST_GAP + Math.floor(step / STEPS_TO_WIDEN_GAP));
    stride = now - looked > MILLISECONDS_BETWEEN_REPORTS ? 1 : Math.min(2 * stride, widest);
    looked = now;
    // The watchdog allows for a sort by the number of steps, so that is never far out of date.
    if (Math.abs(now - reported.at) >= MILLISECONDS_BETWEEN_REPORTS || step > 2 * reported.step) {
      reported = { at: now, step: Math.max(step, FEW_STEPS) };
      emit(progress());
    }
    return step + stride;
  });
}
