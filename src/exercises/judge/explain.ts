import type { Settings } from "../../engine/config/settings";
import type { LayoutName, Oracle, Test, TestFile } from "../exercise";
import { type Sitting, withRun } from "./attempt";
import { Examiner, tookTooLong } from "./examiner";
import { LAYOUTS, requestFor } from "./layouts";
import { locate, type Spot } from "./locate";
import type { Matching } from "./rows";
import { shrink } from "./shrink";
import type { Miss, Reason } from "./verdict";

/** A failure, on the smallest input that was found to show it. */
export interface Explanation {
  files: TestFile[];
  isShrunk: boolean;
  reason: Reason;
  layout: LayoutName;
  /** How to run it again. Null if it cannot be stepped through. */
  rerun: { settings: Settings; suggested: Settings; jobs: number; spot: Spot | null } | null;
}

const MOST_TRIES = 80;
/** A slow answer gets fewer tries, since someone is waiting. */
const MOST_MILLISECONDS = 6000;

function isSameKind(a: Reason, b: Reason): boolean {
  if (a.kind === "failed" && b.kind === "failed") {
    return a.failure.problem.code === b.failure.problem.code && a.failure.line === b.failure.line;
  }
  return a.kind === b.kind;
}

/** A miss as it stands. An answer that does not compile has no input to blame. */
export function unexplained({ reason, layout }: Miss): Explanation {
  return { files: [], isShrunk: false, reason, layout, rerun: null };
}

/** Without an oracle, the test's input is shown whole. */
export async function explain(
  sitting: Sitting,
  test: Test,
  matching: Matching,
  miss: Miss,
  oracle?: Oracle,
): Promise<Explanation> {
  let { reason, layout: name } = miss;
  let smallest = test;
  if (tookTooLong(reason)) return { ...unexplained(miss), files: test.files };

  // Small splits and spills shrink with the input, so a combiner's fault shows on fewer lines without them.
  if (oracle && miss.variation?.vary === "combiner" && LAYOUTS[name]?.combiner) {
    const found = await new Examiner(sitting, test, matching).reasonIn(LAYOUTS.usual);
    if (found && isSameKind(found, reason)) [reason, name] = [found, "usual"];
  }
  const layout = LAYOUTS[name];
  const deadline = performance.now() + MOST_MILLISECONDS;
  async function fails(files: TestFile[]): Promise<boolean> {
    const expected = performance.now() < deadline && (await oracle!(files));
    if (!expected) return false;
    const candidate = { ...test, files, expected };
    const found = await new Examiner(sitting, candidate, matching).reasonIn(layout);
    if (!found || !isSameKind(found, miss.reason)) return false;
    if (found.kind === "rows" && miss.reason.kind === "rows") found.hardCoded = miss.reason.hardCoded;
    [smallest, reason] = [candidate, found];
    return true;
  }
  // A budget is set for the whole input.
  if (oracle && !["shuffled", "held", "heap"].includes(reason.kind)) await shrink(test.files, fails, MOST_TRIES);

  const { settings, suggest } = requestFor(sitting.program, smallest, layout);
  const rerun = await withRun(sitting, smallest, layout, async (run) => {
    if (run.jobs.length === 0) return null;
    const spot = await locate(sitting, run, reason, smallest.expected);
    return { settings, suggested: suggest?.([], 0) ?? {}, jobs: run.jobs.length, spot };
  });
  return { files: smallest.files, isShrunk: smallest !== test, reason, layout: name, rerun };
}
