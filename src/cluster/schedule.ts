import type { TaskId } from "../engine/outline";
import { type Clock, stepAtTime, timeOfStep } from "./clock";
import type { Scenario } from "./scenario";

/** A fault that was asked for, the job's own code, or an input block whose every replica is on a dead node. */
export type FailureCause = "fault" | "code" | "missingBlock";
/** Another attempt finished first, a map needed the slot, the node fell silent, or the job was over. */
export type KillCause = "outrun" | "preempted" | "nodeLost" | "jobFailed";

export interface Span {
  start: number;
  end: number;
}

/** One try at a task. Times are modelled seconds since the job began. */
export interface Attempt extends Span {
  task: TaskId;
  /** Counts the task's attempts from 0, as the end of Hadoop's attempt id does. */
  number: number;
  node: number;
  slot: number;
  speculative: boolean;
  /** Whether a map's block has a replica on its node. */
  dataLocal: boolean;
  outcome: "succeeded" | "failed" | "killed";
  /** A map that finished, and was failed or killed afterwards because its output was out of reach. */
  outputLost: boolean;
  clock: Clock;
  /** Reducers only. */
  shuffle?: Shuffle;
}

export interface Shuffle {
  /** In the order of the reducer's fetch marks: when each was requested, and from which attempt at the map. */
  fetches: { map: number; attempt: number; time: number }[];
  failedFetches: number;
  /** When it had nothing to do, for want of a map's output. */
  waits: Span[];
  /** Infinity if the attempt never finished copying. */
  sortStart: number;
  reduceStart: number;
}

export type EventFacts =
  | { kind: "reducersStart"; mapsDone: number }
  | { kind: "mapsDone" }
  | { kind: "retried"; attempt: Attempt }
  | { kind: "speculated"; attempt: Attempt; original: Attempt; progress: number }
  | { kind: "failed"; attempt: Attempt; cause: FailureCause; failures: number }
  | { kind: "killed"; attempt: Attempt; cause: KillCause }
  /** Only for a task with several attempts. */
  | { kind: "committed"; attempt: Attempt }
  | { kind: "nodeDied"; node: number; outputs: number }
  | { kind: "nodeExpired"; node: number; reruns: number }
  | { kind: "fetchFailed"; attempt: Attempt; source: Attempt; retrySeconds: number }
  | { kind: "outputLost"; attempt: Attempt; reports: number }
  | { kind: "jobSucceeded" }
  /** `task` is null if no node is left. */
  | { kind: "jobFailed"; task: TaskId | null };

export type ClusterEvent = EventFacts & { time: number };

/** Its faults are those of the scenario that name a task or a node that exists. */
export interface Schedule extends Scenario {
  succeeded: boolean;
  end: number;
  /** In the order of their launch. */
  attempts: Attempt[];
  /** The same attempts, by task. */
  tasks: Record<TaskId["type"], Attempt[][]>;
  /** The nodes that hold each map's block. */
  replicas: number[][];
  /** When each node died, or Infinity. */
  deaths: number[];
  /** When the last map finished, or null if one never did. */
  lastMapDone: number | null;
  events: ClusterEvent[];
}

/** The attempt that stands for a task: the one that succeeded, or else the first. None if it never started. */
export function standingAttempt({ tasks }: Schedule, { type, index }: TaskId): Attempt | undefined {
  const attempts = tasks[type][index] ?? [];
  return attempts.find(({ outcome }) => outcome === "succeeded") ?? attempts[0];
}

export function timeAt(attempt: Attempt, step: number): number {
  return Math.min(attempt.end, timeOfStep(attempt.clock, step));
}

/** The step that an attempt has reached by then. Its clock's last point is its end, which is no step. */
export function stepAt(attempt: Attempt, time: number, steps: number): number {
  return Math.min(steps - 1, stepAtTime(attempt.clock, Math.min(time, attempt.end)));
}
