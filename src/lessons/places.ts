import type { TaskId } from "../engine/outline";
import { STEP_KINDS, type StepKind } from "../engine/steps";
import { LessonError } from "./problems";

/** The nth event of a kind in a task, or an end of the job. An ordinal of -1 is the last. */
export interface Place {
  task: TaskId | null;
  /** Null is the whole task. */
  kind: StepKind | "submit" | "done" | null;
  ordinal: number;
}

const IN_TASK = new RegExp(`^(map|reduce) (\\d+)(?: (${STEP_KINDS.join("|")})(?: (\\d+|last))?)?$`);

/** Reads `submit`, `done`, `map 0`, `map 0 flush`, `map 0 spillStart 1` or `reduce 2 fetch last`. */
export function parsePlace(text: string): Place {
  if (text === "submit" || text === "done") return { task: null, kind: text, ordinal: 0 };
  const [, type, index, kind = null, ordinal = "0"] = IN_TASK.exec(text) ?? [];
  if (!type) throw new LessonError("badPlace", text);
  return {
    task: { type: type as TaskId["type"], index: Number(index) },
    kind: kind as StepKind | null,
    ordinal: ordinal === "last" ? -1 : Number(ordinal),
  };
}
