import { type Settings, SETTINGS } from "../../../engine/config/settings";
import type { StoredInput } from "../../../runtime/run";

/** From here up, sizes are chosen for speed. */
const LARGE_INPUT = 64 * 2 ** 20;
/** The words of so much text fit Hadoop's ring in one spill, which needs no merge. */
const LARGEST_SPLIT = 20 * 2 ** 20;
/** Two full splits and a short one, so that the maps differ in how often they spill. */
const SPLITS = 2.4;
/** A job may pack tiny files into one split. Counting a file as this share of a split keeps such a map's spills few. */
const PACKED_FILES = 8;
const SMALLEST_SPLIT = 32;
/** One file of up to this size can be drawn whole. It is cut into even thirds. */
const TINY = { input: 160, smallestSplit: 16 };
const SMALLEST_RING = 256;

/** Hadoop has one reducer by default, which would leave no partitions to see. */
const REDUCERS = 3;
export const PAGE_DEFAULTS: Settings = { [SETTINGS.reducers.key]: String(REDUCERS) };
/** A jump replays one task, so a huge input gets more reducers rather than longer ones. */
const PER_REDUCER = 2 ** 27;
const MOST_REDUCERS = 32;

/** Sizes at which this input has about three maps with a few spills each. `chosen` is what the user has set. */
export function scaledSettings(inputs: StoredInput[], chosen: Settings): Settings {
  const total = inputs.reduce((sum, { data }) => sum + data.size, 0);
  if (total >= LARGE_INPUT) return largeSettings(total, chosen);
  const split =
    inputs.length === 1 && total <= TINY.input
      ? Math.max(TINY.smallestSplit, Math.ceil(total / 3))
      : Math.max(SMALLEST_SPLIT, Math.ceil(total / SPLITS));
  const longest = inputs.reduce(
    (most, { data, splittable }) => Math.max(most, Math.min(data.size, splittable ? split : Infinity)),
    split / PACKED_FILES,
  );
  // A word takes about five times its length in the ring, and 32 bytes must stay free above the threshold.
  const percent = SETTINGS.spillPercent.parse(chosen[SETTINGS.spillPercent.key] ?? "") ?? 0;
  const wanted = Math.max(SMALLEST_RING, 2.1 * longest, percent < 0.9999 ? 33 / (1 - percent) : 0);
  const unit = wanted > 2 ** 20 ? 2 ** 20 : wanted > 2 ** 12 ? 2 ** 10 : 16;
  const ring = unit * Math.ceil(wanted / unit);
  return {
    ...PAGE_DEFAULTS,
    [SETTINGS.splitMaxSize.key]: String(split),
    [SETTINGS.sortBytes.key]: String(ring),
    [SETTINGS.spillLag.key]: String(Math.max(2, Math.floor(ring / 512))),
    [SETTINGS.reduceMemory.key]: String(Math.max(1.25 * ring, total)),
  };
}

/**
 * An even number of equal splits, so that the cores finish together. It does not depend on the machine, since the splits
 * decide the order of a key's values.
 */
export function evenSplitSize(bytes: number): number {
  return Math.ceil(bytes / (2 * Math.ceil(bytes / (2 * LARGEST_SPLIT))));
}

function largeSettings(total: number, chosen: Settings): Settings {
  const reducers = Math.min(MOST_REDUCERS, Math.max(REDUCERS, Math.ceil(total / PER_REDUCER)));
  const cutsByBlocks = SETTINGS.blockSize.key in chosen;
  return {
    [SETTINGS.reducers.key]: String(reducers),
    ...(!cutsByBlocks && { [SETTINGS.splitMaxSize.key]: String(evenSplitSize(total)) }),
  };
}
