import type { Frame } from "../../engine/inspect/frame";
import type { Journey } from "../../engine/inspect/journey";
import { type TaskId, taskName } from "../../engine/outline";
import type { SourcePlace } from "../../languages/program";
import type { WorkerPool } from "./pool";
import type { JobRun } from "../run";
import { outputIndex, taskSpec } from "../taskSpec";
import { replayOf } from "./replayOf";
import { tasksAtOnce } from "./runTasks";
import type { StepQuery } from "../worker/replaySteps";
import type { LineStop } from "../worker/replayLines";

export interface ReplayOptions {
  signal?: AbortSignal;
  /** How much of the replay that is being waited for has been done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** Frames are made this many at a time. Windows are aligned, so a frame is the same however it was reached. */
const WINDOW = 256;
const KEPT_WINDOWS = 32;

interface Load {
  frames: Promise<Frame[]>;
  stop: AbortController;
  onProgress?: ReplayOptions["onProgress"];
}

/** Shows the steps of a finished job by running its tasks again. */
export class Replayer {
  /** Least recently used first. */
  private readonly windows = new Map<string, Frame[]>();
  private readonly lineWindows = new Map<string, LineStop[]>();
  private readonly loads = new Map<string, Load>();

  constructor(
    private readonly pool: WorkerPool,
    private readonly folder: string,
    readonly job: JobRun,
  ) {}

  /** How many whole tasks the machine has cores and memory to replay side by side. */
  get lanes(): number {
    return tasksAtOnce(this.pool.host, this.job.plan.config);
  }

  /** The frame, if no replay is needed for it. */
  peek(task: TaskId, step: number): Frame | undefined {
    return this.windows.get(windowName(task, step))?.[step % WINDOW];
  }

  async frame(task: TaskId, step: number, { signal, onProgress }: ReplayOptions = {}): Promise<Frame> {
    const name = windowName(task, step);
    let frames = this.windows.get(name);
    if (!frames) {
      const load = this.load(task, step);
      const stop = () => load.stop.abort();
      load.onProgress = onProgress;
      signal?.addEventListener("abort", stop);
      frames = await load.frames.finally(() => signal?.removeEventListener("abort", stop));
    }
    keep(this.windows, name, frames);
    return frames[step % WINDOW];
  }

  /** Starts on a step's window. One at a time, so that a worker stays free for what is asked for next. */
  prefetch(task: TaskId, step: number): void {
    if (this.loads.size === 0 && !this.peek(task, step)) this.load(task, step).frames.catch(() => {});
  }

  /** A task's first frame, without the cost of its window. */
  async opening(task: TaskId): Promise<Frame> {
    const request = { ...replayOf(this.job, task), from: 0, to: 1 };
    return (await this.pool.call("replayFrames", request, { folder: this.folder }))[0];
  }

  /** The nearest step that fits, going from `from` in a direction and no further than `until`. Both count. */
  async find(
    task: TaskId,
    query: StepQuery,
    from: number,
    until: number,
    direction: 1 | -1,
    options: ReplayOptions = {},
  ) {
    for (let frame; direction * (until - from) >= 0 && (frame = this.peek(task, from)); from += direction) {
      if (fits(frame, query)) return from;
    }
    if (direction * (until - from) < 0) return null;
    const range = { from: Math.min(from, until), to: Math.max(from, until) + 1 };
    const request = { ...replayOf(this.job, task), ...range, query, pick: direction > 0 ? "first" : "last" } as const;
    return this.pool.call("findStep", request, this.calling(range.to, options));
  }

  /** The moment before the task's line of this number. Undefined if it does not run so many. */
  async line(task: TaskId, line: number, options: ReplayOptions = {}): Promise<LineStop | undefined> {
    const name = windowName(task, line);
    const from = line - (line % WINDOW);
    const replay = replayOf(this.job, task);
    const stops =
      this.lineWindows.get(name) ??
      (await this.pool.call(
        "replayLines",
        { ...replay, from, to: from + WINDOW },
        this.calling(replay.steps, options),
      ));
    keep(this.lineWindows, name, stops);
    return stops[line - from];
  }

  /** The number of the first of the task's lines, from `from` on, that is at this place in the source. */
  findLine(task: TaskId, from: number, place: SourcePlace, options: ReplayOptions = {}): Promise<number | null> {
    const replay = replayOf(this.job, task);
    return this.pool.call("findLine", { ...replay, from, place }, this.calling(replay.steps, options));
  }

  journey(task: TaskId, key: string, options: ReplayOptions = {}): Promise<Journey> {
    const replay = replayOf(this.job, task);
    return this.pool.call("replayJourney", { ...replay, key }, this.calling(replay.steps, options));
  }

  /** Where a map's output has a key, with no replay. Undefined if the output cannot tell whether the map met it. */
  async partitionsWithKey(map: number, key: string, { signal }: ReplayOptions = {}): Promise<number[] | undefined> {
    const { outline, output, hasEveryKey } = this.job.maps[map];
    if (!hasEveryKey) return undefined;
    const request = { spec: taskSpec(this.job, outline), output: { file: output!, index: outputIndex(outline) }, key };
    return this.pool.call("partitionsWithKey", request, { folder: this.folder, signal });
  }

  private load(task: TaskId, step: number): Load {
    const name = windowName(task, step);
    const known = this.loads.get(name);
    if (known && !known.stop.signal.aborted) return known;
    const replay = replayOf(this.job, task);
    const from = step - (step % WINDOW);
    const to = Math.min(from + WINDOW, replay.steps);
    const stop = new AbortController();
    const calling = this.calling(to, { signal: stop.signal, onProgress: (fraction) => load.onProgress?.(fraction) });
    const frames = this.pool
      .call("replayFrames", { ...replay, from, to }, calling)
      .then((frames) => (keep(this.windows, name, frames), frames))
      .finally(() => this.loads.get(name) === load && this.loads.delete(name));
    const load: Load = { frames, stop };
    this.loads.set(name, load);
    return load;
  }

  private calling(lastStep: number, { signal, onProgress }: ReplayOptions) {
    const onEvent = ({ steps }: { steps: number }) => onProgress?.(Math.min(1, steps / lastStep));
    return { folder: this.folder, signal, onEvent };
  }
}

function keep<Window>(windows: Map<string, Window>, name: string, window: Window): void {
  windows.delete(name);
  windows.set(name, window);
  if (windows.size > KEPT_WINDOWS) windows.delete(windows.keys().next().value!);
}

function windowName(task: TaskId, step: number): string {
  return `${taskName(task)} ${Math.floor(step / WINDOW)}`;
}

function fits(frame: Frame, { kinds, key = frame.key ?? undefined, ordinal = frame.ordinal }: StepQuery): boolean {
  return kinds.includes(frame.kind) && key === (frame.key ?? undefined) && ordinal === frame.ordinal;
}
