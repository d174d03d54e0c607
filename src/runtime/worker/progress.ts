import type { Task } from "../../engine/job/task";

export interface TaskProgress {
  /** From 0 to 1. */
  fraction: number;
  steps: number;
}

const STEPS_BETWEEN_LOOKS = 2 ** 15;
const MILLISECONDS_BETWEEN_REPORTS = 100;

export function reportProgress(task: Task, emit: (progress: TaskProgress) => void): void {
  let reported = performance.now();
  task.steps.watch(STEPS_BETWEEN_LOOKS, (_kind, step) => {
    const now = performance.now();
    if (now - reported >= MILLISECONDS_BETWEEN_REPORTS) {
      reported = now;
      emit({ fraction: task.progress(), steps: step });
    }
    return step + STEPS_BETWEEN_LOOKS;
  });
}
