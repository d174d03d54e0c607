import { bisectRight } from "d3-array";

/** When an attempt reaches each of its steps: rising points, with an even pace between them. */
export interface Clock {
  steps: number[];
  times: number[];
}

/** Absorbs rounding, so that the time of a step leads back to that step. */
const EPSILON = 1e-4;

export function timeOfStep({ steps, times }: Clock, step: number): number {
  return interpolate(steps, times, step);
}

export function stepAtTime({ steps, times }: Clock, time: number): number {
  return Math.floor(interpolate(times, steps, time) + EPSILON);
}

/** Carries the clock on to a later step at a steady pace, and gives the time there. */
export function runUntil({ steps, times }: Clock, step: number, stepSeconds: number): number {
  const ahead = step - steps.at(-1)!;
  if (ahead > 0) {
    steps.push(step);
    times.push(times.at(-1)! + ahead * stepSeconds);
  }
  return times.at(-1)!;
}

function interpolate(from: number[], to: number[], value: number): number {
  const after = bisectRight(from, value);
  if (after === 0) return to[0];
  if (after === from.length) return to[after - 1];
  const share = (value - from[after - 1]) / (from[after] - from[after - 1]);
  return to[after - 1] + share * (to[after] - to[after - 1]);
}
