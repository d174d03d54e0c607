import type { Variation } from "./findings";
import type { Layout } from "./layouts";
import type { Outcome } from "./reruns";

/** A layout, a change to it that should not alter the result, and the name of that change. */
export type Trial = [Layout, Partial<Layout>, (from: Outcome, to: Outcome) => Variation];

const SEEDS = [1, 2, 3];
const MOST_REDUCERS = 16;

/** Spills begin at about one record, and each size is this much larger than the last. */
const SPILL_SIZES = { least: 32, ratio: 1.3, step: 8 };

const byCombiner = (runs: "never" | "once" | "repeatedly") => (): Variation => ({ vary: "combiner", runs });

export function combinerTrials(plain: Layout): Trial[] {
  if (plain.combiner) return [[plain, { combiner: false }, byCombiner("never")]];
  return [
    [{ ...plain, splits: "whole" }, { combiner: true }, byCombiner("once")],
    [plain, { combiner: true }, byCombiner("once")],
  ];
}

/**
 * A mean of means is wrong only where a key's values are cut into unequal parts, and they may lie side by side or far
 * apart. So spills are tried of every size, from one record to all `bytes` that a map has in its ring.
 */
export function partialTrials(plain: Layout, bytes: number): Trial[] {
  const { least, ratio, step } = SPILL_SIZES;
  const trials: Trial[] = [];
  for (let size = least; size < bytes; size = step * Math.ceil((size * ratio) / step)) {
    trials.unshift([{ ...plain, splits: "whole", spills: size }, { combiner: true }, byCombiner("once")]);
  }
  return trials;
}

export function repeatTrials(plain: Layout): Trial[] {
  return (["few", "many"] as const).map((spills) => [
    { ...plain, splits: "whole", spills },
    { combiner: true },
    byCombiner("repeatedly"),
  ]);
}

export function orderTrials(plain: Layout): Trial[] {
  return [
    ...SEEDS.map((seed): Trial => [plain, { seed }, () => ({ vary: "order", by: "fetch" })]),
    [{ ...plain, splits: "whole" }, { spills: "many" }, () => ({ vary: "order", by: "spills" })],
  ];
}

export function splitTrials(plain: Layout): Trial[] {
  return [
    [
      { ...plain, splits: "whole" },
      { splits: "many" },
      (from, to) => ({ vary: "splits", from: from.maps, to: to.maps }),
    ],
  ];
}

export function reducerTrials(plain: Layout, own: number): Trial[] {
  const counts = new Set([1, 2, 3, Math.min(own + 2, MOST_REDUCERS)]);
  counts.delete(own);
  return [...counts].map((reducers) => [plain, { reducers }, byReducers]);
}

/** Of the first job whose count differs. */
function byReducers(from: Outcome, to: Outcome): Variation {
  const round = Math.max(
    0,
    to.reducers.findIndex((count, i) => count !== from.reducers[i]),
  );
  return { vary: "reducers", from: from.reducers[round], to: to.reducers[round] ?? from.reducers[round] };
}
