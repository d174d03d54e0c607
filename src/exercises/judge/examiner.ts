import type { Variation } from "../../runtime/check/findings";
import type { Layout } from "../../runtime/check/layouts";
import type { Test } from "../exercise";
import { attempt, type Attempt, type Sitting } from "./attempt";
import { isSmall, LAYOUTS, layoutsOf } from "./layouts";
import { compareRows, type Matching, readingsOf } from "./rows";
import type { Miss, Reason } from "./verdict";

/** Such an answer is not run again to learn more. */
export function tookTooLong(reason: Reason): boolean {
  if (reason.kind !== "failed") return reason.kind === "tooSlow" || reason.kind === "tooMuchOutput";
  return ["endlessLoop", "endlessOutput", "heapFull", "tooManyRounds"].includes(reason.failure.problem.code);
}

/** Tries one answer on one test. Each layout is run once. */
export class Examiner {
  private readonly attempts = new Map<string, Attempt>();

  constructor(
    private readonly sitting: Sitting,
    private readonly test: Omit<Test, "name">,
    private readonly matching: Matching,
  ) {}

  async findMiss(): Promise<Miss | null> {
    for (const name of layoutsOf(this.test)) {
      const layout = LAYOUTS[name];
      const reason = await this.reasonIn(layout);
      if (!reason) continue;
      const isWorthIt = layout && isSmall(this.test) && !tookTooLong(reason) && !this.test.budget;
      return { reason, layout: name, variation: isWorthIt ? await this.blame(layout) : null };
    }
    return null;
  }

  /** Null if the answer is right in this layout. */
  async reasonIn(layout: Layout | null): Promise<Reason | null> {
    const {
      expected,
      budget: { heapBytes, shuffledRecords: limit = Infinity, recordsBeforeRow: mayHold = Infinity } = {},
    } = this.test;
    const { stopped, lines, shuffledRecords: records, recordsBeforeRow } = await this.attemptIn(layout);
    if (stopped?.kind === "failed" && heapBytes && JSON.stringify(stopped.failure.problem).includes("OutOfMemory")) {
      return { kind: "heap", limit: heapBytes, failure: stopped.failure };
    }
    if (stopped) return stopped;
    const readings = readingsOf(lines, this.sitting.program.source);
    const reasons = readings.map((rows) => compareRows(expected, rows, this.matching));
    if (!reasons.includes(null)) return reasons[0];
    if (recordsBeforeRow > mayHold) return { kind: "held", records: recordsBeforeRow };
    return records > limit ? { kind: "shuffled", records, limit } : null;
  }

  async rowsIn(layout: Layout | null): Promise<string[]> {
    return readingsOf((await this.attemptIn(layout)).lines, this.sitting.program.source)[0];
  }

  private async attemptIn(layout: Layout | null): Promise<Attempt> {
    const id = JSON.stringify(layout);
    if (!this.attempts.has(id)) this.attempts.set(id, await attempt(this.sitting, this.test, layout));
    return this.attempts.get(id)!;
  }

  private async isRight(layout: Layout): Promise<boolean> {
    return (await this.reasonIn(layout)) === null;
  }

  /** Goes from a layout in which the answer is wrong towards the plain one, a change at a time. */
  private async blame(failing: Layout): Promise<Variation | null> {
    const { hasCombiner, stopped } = await this.attemptIn(failing);
    const layout = hasCombiner ? { ...failing, combiner: false } : failing;
    if (hasCombiner && (await this.isRight({ ...failing, combiner: !failing.combiner }))) {
      if (!failing.combiner) return { vary: "combiner", runs: "never" };
      const bearsOnce = failing.spills !== "one" && (await this.isRight({ ...failing, spills: "one" }));
      return { vary: "combiner", runs: bearsOnce ? "repeatedly" : "once" };
    }
    const isAlwaysWrong = !(await this.isRight(LAYOUTS.plain));
    if (isAlwaysWrong && stopped) return null;
    // Other splits and reducers also bring values in another order, and would be blamed for it.
    const order = await this.blameOrder(layout);
    if (order || isAlwaysWrong) return order;

    const [plain, wrong] = [await this.attemptIn(LAYOUTS.plain), await this.attemptIn(layout)];
    const reducers = wrong.reducers.find((count, round) => count !== plain.reducers[round]);
    if (reducers && (await this.isRight({ ...layout, reducers: 1 })))
      return { vary: "reducers", from: 1, to: reducers };
    return wrong.maps === plain.maps
      ? { vary: "order", by: "spills" }
      : { vary: "splits", from: plain.maps, to: wrong.maps };
  }

  private async blameOrder(layout: Layout): Promise<Variation | null> {
    const [first, ...others] = [1, 2, 3].map((seed): Layout => ({ ...layout, splits: "many", spills: "one", seed }));
    const rows = await this.rowsIn(first);
    for (const other of others) {
      if (compareRows(rows, await this.rowsIn(other), this.matching)) return { vary: "order", by: "fetch" };
    }
    return null;
  }
}
