import type { Settings } from "../../engine/config/settings";
import type { WorkerPool } from "../client/pool";
import { runJob, type RunRequest } from "../client/runJob";
import type { Failure } from "../problems";
import { outputRows } from "../results/rows";
import type { Run } from "../run";
import { laidOut, type Layout } from "./layouts";

export interface CheckOptions {
  signal?: AbortSignal;
  onRerun?: (count: number) => void;
}

export interface Outcome {
  /** With the user's own, these run the job in this way. */
  settings: Settings;
  failure: Failure | null;
  lines: string[];
  maps: number;
  /** For each job of the run. */
  reducers: number[];
}

/** Runs a program again in other ways, and counts how often. */
export class Reruns {
  count = 0;
  private readonly outcomes = new Map<string, Outcome>();

  /** `request` is the one to lay out, and `bytes` the size of what its jobs map. */
  constructor(
    private readonly pool: WorkerPool,
    private readonly request: RunRequest,
    private readonly bytes: number,
    private readonly options: CheckOptions,
  ) {}

  /** Each layout is run once. */
  async run(layout: Layout): Promise<Outcome> {
    const id = JSON.stringify(layout);
    if (!this.outcomes.has(id)) {
      const { request, settings } = laidOut(this.request, layout, this.bytes);
      this.outcomes.set(id, await this.runRequest(request, settings));
    }
    return this.outcomes.get(id)!;
  }

  /** `settings` are those by which the request differs from the user's. */
  async runRequest(request: RunRequest, settings: Settings): Promise<Outcome> {
    const { pool, options } = this;
    this.count++;
    options.onRerun?.(this.count);
    const run = await runJob(pool, request, { signal: options.signal });
    return this.outcomeOf(run, settings).finally(() => pool.host.removeFolder(run.folder));
  }

  outcomeOf(run: Run, settings: Settings): Promise<Outcome> {
    return readOutcome(this.pool, run, this.options.signal).then((outcome) => ({ ...outcome, settings }));
  }
}

export async function readOutcome(
  pool: WorkerPool,
  { folder, failure, jobs, output }: Run,
  signal?: AbortSignal,
): Promise<Omit<Outcome, "settings">> {
  const read = () => pool.call("outputLines", { files: output, rows: outputRows(jobs.at(-1)!) }, { folder, signal });
  return {
    failure,
    lines: failure ? [] : await read(),
    maps: jobs[0]?.plan.splits.length ?? 0,
    reducers: jobs.map(({ plan }) => plan.config.reducers),
  };
}
