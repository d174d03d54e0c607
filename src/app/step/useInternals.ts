import { create } from "zustand";
import { defineTexts } from "../../wording/language";
import { notify } from "../code/notices";
import { usePreferences } from "../state/preferences";
import { useLayout } from "./layout";

/** The detailed views and their narration, or null until they have arrived. */
export const useInternals = create<typeof import("./internals") | null>(() => null);

const notLoaded = defineTexts(
  "The detailed views could not be loaded. Check the connection, then reload the page.",
  "没能加载“内部细节”的视图。请检查网络连接，然后刷新页面。",
);

export function loadInternals(): void {
  if (useInternals.getState()) return;
  import("./internals").then((loaded) => useInternals.setState(loaded, true), fallBackToBasics);
}

function fallBackToBasics(): void {
  if (!areNeeded()) return;
  useLayout.setState({ drawer: null });
  usePreferences.setState({ detail: "basics" });
  notify((language) => notLoaded[language]);
}

function areNeeded(): boolean {
  return usePreferences.getState().detail === "internals" || useLayout.getState().drawer !== null;
}

function loadIfNeeded(): void {
  if (areNeeded()) loadInternals();
}

loadIfNeeded();
usePreferences.subscribe(loadIfNeeded);
useLayout.subscribe(loadIfNeeded);
