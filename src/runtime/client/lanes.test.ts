import { afterEach, expect, test, vi } from "vitest";
import { runLanes } from "./lanes";

afterEach(() => vi.useRealTimers());

test.each([
  [100, 1],
  [1000, 2],
])("after a gentle start, work of %i ms gets %i of two lanes, and is waited for", async (milliseconds, expected) => {
  vi.useFakeTimers();
  let ended = 0;
  const lane = vi.fn(async () => {
    await new Promise((resume) => setTimeout(resume, milliseconds));
    ended++;
  });
  const endedByThen = runLanes(2, lane, { lanes: 1, until: performance.now() + 300 }).then(() => ended);
  await vi.runAllTimersAsync();
  expect([lane.mock.calls.length, await endedByThen]).toEqual([expected, expected]);
});
