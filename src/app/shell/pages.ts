import { type ComponentType, lazy } from "react";
import type { Tab } from "../core/workspace/workspace";
import { loadResults } from "./readiness";
import { Stepper } from "./Stepper";

/** Only the first tab is loaded with the page. */
export const PAGES: Record<Tab, ComponentType> = {
  step: Stepper,
  results: lazy(loadResults),
  compare: lazy(() => import("../features/compare/ComparePage")),
  code: lazy(() => import("../features/code/CodePage")),
  lessons: lazy(() => import("./Lessons")),
};
