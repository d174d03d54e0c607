import { layerSettings, SETTINGS } from "../../engine/config/settings";
import type { WorkerPool } from "../client/pool";
import type { RunRequest } from "../client/runJob";
import { countersOf, type Run, type StoredInput } from "../run";
import { adviceFor, ringBytesOf } from "./advice";
import { firstDifference } from "./compareOutputs";
import type { Fault, Report, Variation } from "./findings";
import type { Layout } from "./layouts";
import { memoryAdvice } from "./memory";
import { type CheckOptions, type Outcome, Reruns } from "./reruns";
import { mappedInputs, sampleInput } from "./sample";
import {
  combinerTrials,
  orderTrials,
  partialTrials,
  reducerTrials,
  repeatTrials,
  splitTrials,
  type Trial,
} from "./trials";

/** Outputs are compared in memory, so the user's own run is compared only up to this size. */
export const COMPARED_BYTES = 2 ** 25;

const PLAINEST: Layout = { combiner: false, splits: "whole", spills: "one", seed: 0 };

/** Reruns a program that succeeded in the other ways that Hadoop might run it. `request` is what gave `run`. */
export async function checkJob(
  pool: WorkerPool,
  request: RunRequest,
  run: Run,
  options: CheckOptions = {},
): Promise<Report> {
  const folder = await pool.host.createFolder();
  try {
    const sample = await sampleInput(pool, run, { folder, signal: options.signal });
    const report = await new Check(pool, request, run, sample, options).report();
    return { ...report, advice: [...report.advice, ...(await memoryAdvice(pool, run, options.signal))] };
  } finally {
    await pool.host.removeFolder(folder);
  }
}

const sizeOf = (files: { size: number }[]) => files.reduce((sum, { size }) => sum + size, 0);

class Check {
  private readonly faults: Fault[] = [];
  private readonly varied = new Set<Variation["vary"]>();
  private readonly reruns: Reruns;
  /** The user's request, on all the input. */
  private readonly whole: RunRequest;
  /** What the trials map. */
  private readonly bytes: number;
  private readonly hasCombiner: boolean;

  constructor(
    pool: WorkerPool,
    request: RunRequest,
    private readonly run: Run,
    private readonly sample: StoredInput[] | null,
    options: CheckOptions,
  ) {
    const { inputs } = run.jobs[0].origin.history;
    this.whole = { ...request, prepared: inputs, rows: true, trace: false };
    this.bytes = sizeOf(mappedInputs(run, sample ?? inputs));
    this.reruns = new Reruns(pool, { ...this.whole, prepared: sample ?? inputs }, this.bytes, options);
    this.hasCombiner = run.jobs.some(({ plan }) => plan.hasCombiner && plan.config.reducers > 0);
  }

  async report(): Promise<Report> {
    const { run, reruns, sample, faults } = this;
    // The plainest layout in which the job works is what the others are measured against.
    const fails = async (layout: Layout) => (await reruns.run(layout)).failure !== null;
    let plain: Layout = { ...PLAINEST, splits: "many" };
    if (await fails(plain)) plain = PLAINEST;
    if (this.hasCombiner) {
      if (await fails(plain)) plain = { ...plain, combiner: true };
      await this.checkCombiner(plain);
    }
    const sampleFailure = (await reruns.run(plain)).failure;

    const shuffling = run.jobs.find(({ plan }) => plan.config.reducers > 0);
    // Other splits and reducers also bring values in another order, and would be blamed for it.
    if (!sampleFailure && !(shuffling && (await this.findFault(orderTrials(plain))))) {
      await this.findFault(splitTrials(plain));
      if (shuffling) await this.findFault(reducerTrials(plain, shuffling.plan.config.reducers));
    }
    const isComparable = sizeOf(run.output.map(({ data }) => data)) <= COMPARED_BYTES;
    if (faults.length === 0 && isComparable) await this.checkOwnRun(plain);
    return {
      faults,
      advice: adviceFor(run, isRingSuggested(this.whole, run)),
      varied: [...this.varied],
      reruns: reruns.count,
      sampleBytes: sample && this.bytes,
      sampleFailure,
      ownRunTooLarge: !isComparable,
    };
  }

  private async checkCombiner(plain: Layout): Promise<void> {
    if ((await this.findFault(combinerTrials(plain))) || plain.combiner) return;
    const share = this.bytes / (sizeOf(mappedInputs(this.run)) || 1);
    const ringBytes = share * Math.max(...this.run.jobs.map((job) => ringBytesOf(countersOf(job))));
    const expected = await this.reruns.run({ ...plain, splits: "whole" });
    for (const trial of partialTrials(plain, ringBytes)) {
      // There are many of these, so one is run without the combiner too only if it looks wrong.
      const outcome = await this.reruns.run({ ...trial[0], ...trial[1] });
      if (this.differs(expected, outcome) && (await this.findFault([trial]))) return;
    }
    await this.findFault(repeatTrials(plain));
  }

  /** The trials may all agree, and yet the user's own settings, or the input beyond the sample, give something else. */
  private async checkOwnRun(plain: Layout): Promise<void> {
    const { reruns, whole, run } = this;
    const own = await reruns.outcomeOf(run, {});
    const rerun = (change: Record<string, string | number | boolean>) => {
      const settings = layerSettings(change);
      return reruns.runRequest({ ...whole, settings: layerSettings(whole.settings, settings) }, settings);
    };
    if (this.hasCombiner && run.jobs.some(({ plan }) => plan.config.combiner)) {
      const without = await rerun({ [SETTINGS.combiner.key]: false });
      const variation = { vary: "combiner", runs: without.failure ? "never" : "once" } as const;
      if (without.failure ? this.compare(own, without, variation, true) : this.compare(without, own, variation, true))
        return;
    }
    const { seed } = run.jobs[0].plan.config;
    const other = this.sample ? await rerun({ [SETTINGS.seed.key]: seed ^ 1 }) : await reruns.run(plain);
    this.compare(own, other, this.sample ? { vary: "order", by: "fetch" } : { vary: "layout" }, true);
  }

  /** Records the first trial that alters the result, and returns whether there was one. */
  private async findFault(trials: Trial[]): Promise<boolean> {
    for (const [layout, change, name] of trials) {
      const [from, to] = [await this.reruns.run(layout), await this.reruns.run({ ...layout, ...change })];
      const variation = name(from, to);
      if (from.failure || ("from" in variation && variation.from === variation.to)) continue;
      this.varied.add(variation.vary);
      if (this.compare(from, to, variation, this.sample === null)) return true;
    }
    return false;
  }

  /** Records a fault if there is one. A sample's sizes would not suit the whole input, so its settings are not given. */
  private compare(from: Outcome, to: Outcome, variation: Variation, isWholeInput: boolean): boolean {
    const finding = this.differs(from, to);
    const settings = isWholeInput && Object.keys(to.settings).length > 0 ? to.settings : null;
    if (finding) this.faults.push({ ...finding, variation, settings });
    return finding !== null;
  }

  private differs(from: Outcome, { failure, lines }: Outcome) {
    if (failure) return { kind: "fails", failure } as const;
    const difference = firstDifference(from.lines, lines, this.run.jobs.at(-1)!.plan.config.separator);
    return difference && ({ kind: "changes", difference } as const);
  }
}

function isRingSuggested({ suggest, settings }: RunRequest, { jobs: [{ inputs, plan }] }: Run): boolean {
  const { key } = SETTINGS.sortBytes;
  return key in plan.settings && !(key in settings) && suggest?.(inputs, 0)[key] === plan.settings[key];
}
