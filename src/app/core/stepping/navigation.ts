import { createStore, useStore } from "zustand";
import type { SourcePlace } from "../../../languages/program";
import type { ReplayOptions } from "../../../runtime/client/replayer";
import { toFailure } from "../../../runtime/failure";
import type { Failure } from "../../../runtime/problems";
import type { FinishedRun } from "../run/runSetup";
import { currentSession } from "../run/session";
import { currentWorkspace } from "../state/store";
import { markPlace } from "../state/view";
import { type Anchor, showsWholeJob } from "../workspace/workspace";
import { anchorOf, type Cursor, type Position } from "./cursor";
import { findLine, findNextLine, frameAt } from "./lines";
import { replayerOf } from "./replayers";
import { findAnchor, findNext, type Target } from "./search";
import { SIZES } from "./stepSizes";
import { storyOf } from "./story";

interface Navigation {
  /** The workspace's anchor, as it was found in a run. */
  position: Position | null;
  /** The progress of the replay being waited for, or null when the screen is up to date. */
  replaying: number | null;
  /** Why the last move went nowhere. */
  obstacle: Failure | "notFound" | null;
}

const store = createStore<Navigation>(() => ({ position: null, replaying: null, obstacle: null }));

export const currentNavigation = store.getState;

export function useNavigation<Part extends keyof Navigation>(part: Part): Navigation[Part] {
  return useStore(store, (navigation) => navigation[part]);
}

type Finder = (run: FinishedRun, options: ReplayOptions) => Cursor | null | Promise<Cursor | null>;

/** Steps wait their turn, so that five presses make five steps. A jump drops those that are waiting. */
let moves = { stop: new AbortController(), last: Promise.resolve(true) };

/** Resolves to whether the cursor moved. */
function enqueue(find: Finder, onArrival = notePlace): Promise<boolean> {
  const { signal } = moves.stop;
  return (moves.last = moves.last.then(() => move(find, signal, onArrival)));
}

/** Drops the moves in progress and leaves the cursor where it is. */
export function stopMoving(): void {
  moves.stop.abort();
  moves = { stop: new AbortController(), last: Promise.resolve(true) };
  store.setState({ replaying: null });
}

async function jump(find: Finder): Promise<void> {
  stopMoving();
  await enqueue(find);
}

/** An earlier run, of another job or input, has no say in where the next one opens. */
function notePlace(position: Position): void {
  const [shown, { setup }] = [position.run.setup, currentWorkspace()];
  if (shown.job.example === setup.job.example && shown.input?.id === setup.input?.id) markPlace(anchorOf(position));
}

async function move(find: Finder, signal: AbortSignal, onArrival: (position: Position) => void): Promise<boolean> {
  const { run } = currentSession();
  if (!run || run.jobs.length === 0 || signal.aborted) return false;
  const onProgress = (replaying: number) => !signal.aborted && store.setState({ replaying });
  // A move that needs no replay is over before this fires, and so causes no extra paint.
  const waiting = setTimeout(onProgress, 0, 0);
  let obstacle: Navigation["obstacle"] = null;
  try {
    const cursor = await find(run, { signal, onProgress });
    if (!cursor) return false;
    const frame = await frameAt(run, cursor, { signal, onProgress });
    signal.throwIfAborted();
    const position = { run, cursor, frame };
    store.setState({ position });
    onArrival(position);
    prefetchAround(run, cursor);
    return true;
  } catch (error) {
    obstacle = toFailure(error);
    return false;
  } finally {
    clearTimeout(waiting);
    if (!signal.aborted) store.setState({ replaying: null, obstacle });
  }
}

/** How far ahead and behind the frames are kept ready. */
const REACH = [1, -1, 96, -32];

function prefetchAround(run: FinishedRun, cursor: Cursor): void {
  const { view } = currentWorkspace();
  if (view.tab !== "step" || showsWholeJob(view)) return;
  const story = storyOf(run);
  for (const distance of REACH) {
    const { job, task, step } = story.cursorAt(story.numberOf(cursor) + distance);
    if (task) replayerOf(run, job).prefetch(task, step);
  }
}

export function goTo({ job, task, step }: Cursor): Promise<void> {
  return jump((run) => (task && !storyOf(run).has(job, task) ? null : { job, task, step }));
}

/** Goes to a step by its number in the story. Numbers beyond either end mean that end. */
export function goToNumber(number: number): Promise<void> {
  return jump((run) => storyOf(run).cursorAt(number));
}

export function goToAnchor(anchor: Anchor): Promise<void> {
  return jump((run, options) => findAnchor(run, anchor, options));
}

type Search = (from: Position, options: ReplayOptions) => Promise<Cursor | null>;

function seek(search: Search): Promise<boolean> {
  return enqueue((run, options) => {
    const { position } = store.getState();
    return position?.run === run ? search(position, options) : null;
  });
}

function searchFor(target: Target, direction: 1 | -1): Search {
  return ({ run, cursor }, options) => findNext(run, cursor, target, direction, options);
}

/** One step of the chosen size. */
export function step(direction: 1 | -1): Promise<boolean> {
  const { stepSize } = currentWorkspace().view;
  if (stepSize === "codeLine") return seek((from, options) => findNextLine(from, direction, options));
  return seek(searchFor({ kinds: SIZES[stepSize], ends: true }, direction));
}

export function runTo(target: Target, direction: 1 | -1): Promise<void> {
  return runUntil(searchFor(target, direction));
}

/** Goes on until this line of the job's code is about to run. */
export function runToLine(place: SourcePlace): Promise<void> {
  return runUntil((from, options) => findLine(from, place, options));
}

async function runUntil(search: Search): Promise<void> {
  const { signal } = moves.stop;
  const moved = await seek(search);
  if (!moved && !signal.aborted) store.setState(({ obstacle }) => ({ obstacle: obstacle ?? "notFound" }));
}

/** Shows the workspace's step in the latest run. The anchor stays as it is, though that run may have only a step near it. */
export async function returnToAnchor(): Promise<void> {
  stopMoving();
  if (!currentSession().run?.jobs.length) return store.setState({ position: null });
  await enqueue(
    (run, options) => findAnchor(run, currentWorkspace().anchor, options),
    () => {},
  );
}
