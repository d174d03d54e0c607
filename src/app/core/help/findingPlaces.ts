import type { Advice, Variation } from "../../../runtime/check/findings";
import type { HelpPlace } from "./places";

/** Where the manual explains what a check or a test has found. */
export const FINDING_PLACES: Record<Variation["vary"] | Advice["kind"], HelpPlace> = {
  combiner: "jobs/the-combiner",
  order: "jobs/the-order-of-values",
  splits: "jobs/splits-and-reducers",
  reducers: "jobs/splits-and-reducers",
  layout: "jobs/check-my-job",
  secondLoop: "jobs/values-pass-once",
  groupKey: "jobs/values-pass-once",
  memory: "jobs/memory-that-grows",
  skew: "jobs/skew-spills-and-small-files",
  spills: "jobs/skew-spills-and-small-files",
  smallFiles: "jobs/skew-spills-and-small-files",
};
