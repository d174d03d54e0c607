import type { Mark, MarkFacts } from "./outline";
import { Step, STEP_KINDS, type StepKind } from "./steps";

/** Looks at a task while it stands at a step, and returns the next step that it wants to see. */
export type Probe = (kind: StepKind, step: number) => number;

/** The longest countdown that every JavaScript engine holds as a small integer. */
const LONGEST_SLEEP = 2 ** 29;

const BRIEF_MARKS = 1000;
const REPEATING_MARKS = new Set<StepKind>(["spillStart", "reclaim", "oversized", "spillEnd", "mergePass", "mergeEnd"]);

/** Counts a task's steps. Between the steps that a probe asks for, that is all it does. */
export class StepCounter {
  readonly marks: Mark[] = [];
  /** How many of the coming steps no probe will look at. */
  unwatched = 0;
  private wakeAt = 0;
  private readonly tallies = STEP_KINDS.map(() => 0);
  /** Bound, so that V8 leaves the probes out of every hot loop that takes a step. */
  private readonly wake = this.callProbes.bind(this);
  private readonly watchers: { probe: Probe; wakeAt: number }[] = [];

  /** A brief outline leaves out all but the first marks of spills and merges, so that its size does not follow the input's. */
  constructor(private readonly brief = false) {}

  get count(): number {
    return this.wakeAt - this.unwatched;
  }

  watch(from: number, probe: Probe): void {
    this.watchers.push({ probe, wakeAt: from });
    this.sleep();
  }

  take(kind: number): void {
    this.tallies[kind]++;
    if (--this.unwatched < 0) this.wake(kind);
  }

  /** Takes up to `unwatched` steps at once. */
  takeUnwatched(kind: number, steps: number): void {
    this.tallies[kind] += steps;
    this.unwatched -= steps;
  }

  /** Takes a step that also goes into the task's outline. */
  mark(facts: MarkFacts): void {
    const isLeftOut = this.brief && this.marks.length >= BRIEF_MARKS && REPEATING_MARKS.has(facts.kind);
    if (!isLeftOut) this.marks.push({ ...facts, step: this.count });
    this.take(Step[facts.kind]);
  }

  /** How many steps of this kind there have been, the current one included. */
  tally(kind: StepKind): number {
    return this.tallies[Step[kind]];
  }

  private callProbes(kind: number): void {
    const step = this.count - 1;
    for (const watcher of this.watchers) {
      if (step >= watcher.wakeAt) watcher.wakeAt = watcher.probe(STEP_KINDS[kind], step);
    }
    this.sleep();
  }

  private sleep(): void {
    const { count } = this;
    let steps = LONGEST_SLEEP;
    for (const { wakeAt } of this.watchers) steps = Math.min(steps, wakeAt - count);
    this.unwatched = Math.max(0, steps) | 0;
    this.wakeAt = count + this.unwatched;
  }
}
