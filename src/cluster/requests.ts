import type { Slot } from "./nodes";
import type { Request, TaskState } from "./task";

/** The maps, or the reducers, that wait for a slot. */
export class Requests {
  /** Retries and speculative copies, which go before tasks that have yet to start. */
  again: Request[] = [];
  private unstarted: number;
  /** Stacks with the lowest task on top: all the tasks, and for each node those whose block it holds. */
  private readonly anywhere: TaskState[];
  private readonly local: TaskState[][] = [];

  constructor(tasks: TaskState[], replicas: number[][] = []) {
    this.unstarted = tasks.length;
    this.anywhere = tasks.toReversed();
    for (const task of this.anywhere) {
      for (const node of replicas[task.outline.index] ?? []) (this.local[node] ??= []).push(task);
    }
  }

  get size(): number {
    return this.unstarted + this.again.length;
  }

  /** Whether a task waits that has no attempt running. */
  get needed(): boolean {
    return this.unstarted > 0 || this.again.some(({ original }) => !original);
  }

  withdraw(task: TaskState): void {
    this.again = this.again.filter((request) => request.task !== task);
  }

  /** Removes the request that goes next, and chooses one of the free slots for it. */
  take(free: Slot[]): { request: Request; slot: Slot } | null {
    for (const [position, request] of this.again.entries()) {
      const last = request.task.attempts.at(-1)!;
      const slot = free.find(({ node }) => node !== last.node) ?? (request.original ? null : free[0]);
      if (!slot) continue;
      this.again.splice(position, 1);
      return { request, slot };
    }
    if (this.unstarted === 0) return null;
    this.unstarted--;
    const slot = free.find(({ node }) => top(this.local[node])) ?? free[0];
    return { request: { task: top(this.local[slot.node]) ?? top(this.anywhere)! }, slot };
  }
}

function top(stack: TaskState[] = []): TaskState | undefined {
  while (stack.at(-1)?.attempts.length) stack.pop();
  return stack.at(-1);
}
