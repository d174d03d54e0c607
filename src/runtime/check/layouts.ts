import { layerSettings, type Settings, SETTINGS } from "../../engine/config/settings";
import type { RunRequest } from "../client/runJob";

/** How a rerun is laid out. Two reruns that are compared differ in one of these only. */
export interface Layout {
  combiner: boolean;
  splits: "whole" | "many";
  /** A number is that of the bytes in each spill, which are then merged without the combiner. */
  spills: "one" | "few" | "many" | number;
  seed: number;
  reducers?: number;
}

const MANY_SPLITS = 7;
const SMALLEST_RING = 64;
const LARGEST_RING = 2 ** 25;
const NEVER = 2 ** 31 - 1;

/** A request that runs in this layout, and the settings by which it differs. `bytes` is the size of what its jobs map. */
export function laidOut(given: RunRequest, layout: Layout, bytes: number): { request: RunRequest; settings: Settings } {
  const forced = layoutSettings(layout, bytes);
  const request = { ...given, settings: layerSettings(given.settings, forced) };
  if (!layout.reducers) return { request, settings: forced };
  // The count is only suggested, so that a job which sets its own, as a top N must, keeps it.
  const reducers = { [SETTINGS.reducers.key]: String(layout.reducers) };
  delete request.settings[SETTINGS.reducers.key];
  request.suggest = (inputs, round) => ({ ...given.suggest?.(inputs, round), ...reducers });
  return { request, settings: { ...forced, ...reducers } };
}

function layoutSettings({ combiner, splits, spills, seed }: Layout, bytes: number): Settings {
  // Records take several times their input's size in the ring, so the largest holds all that most jobs write.
  const rings = { one: Math.max(2 ** 16, 32 * bytes), few: 2 * bytes, many: Math.floor(bytes / 16) };
  const isSized = typeof spills === "number";
  return layerSettings({
    [SETTINGS.combiner.key]: combiner,
    [SETTINGS.splitMinSize.key]: 0,
    [SETTINGS.splitMaxSize.key]: 1 + Math.floor(splits === "whole" ? bytes : bytes / MANY_SPLITS),
    [SETTINGS.sortBytes.key]: Math.max(SMALLEST_RING, Math.min(isSized ? 2 * spills : rings[spills], LARGEST_RING)),
    [SETTINGS.spillPercent.key]: 0.5,
    [SETTINGS.combineMinSpills.key]: isSized ? NEVER : 2,
    [SETTINGS.seed.key]: seed,
  });
}
