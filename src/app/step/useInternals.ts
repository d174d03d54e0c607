import { create } from "zustand";
import { usePreferences } from "../state/preferences";
import { useLayout } from "./layout";

/** The detailed views and their narration, or null until they have arrived. */
export const useInternals = create<typeof import("./internals") | null>(() => null);

export function loadInternals(): void {
  if (!useInternals.getState()) void import("./internals").then((loaded) => useInternals.setState(loaded, true));
}

function loadIfNeeded(): void {
  if (usePreferences.getState().detail === "internals" || useLayout.getState().drawer) loadInternals();
}

loadIfNeeded();
usePreferences.subscribe(loadIfNeeded);
useLayout.subscribe(loadIfNeeded);
