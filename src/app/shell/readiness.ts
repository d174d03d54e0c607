import { expectFiles } from "../core/run/session";

export const loadResults = () => import("../features/results/ResultsPage");

/** Loads and compiles the code that counting a file needs, before there is one. */
export function getReadyForFiles(): void {
  loadResults().catch(() => {});
  expectFiles();
}
