import fs from "node:fs";
import * as api from "../../src/languages/typescript/api";
import { SETTINGS } from "../../src/engine/config/settings";
import { countersOf, tasksOf } from "../../src/runtime/run";
import { taskSpec } from "../../src/runtime/taskSpec";
import { describeProblem } from "../../src/wording/failure";
import { outputLines, pool, run } from "../harness";

export const IMPORTS = `import { ${Object.keys(api).join(", ")} } from "spillway";`;

/** A job file, on one line with its imports. Its map output is Text and Text unless `parts` says otherwise. */
export function job(parts, before = "") {
  return `${IMPORTS} ${before} export default defineJob({ mapOutput: { key: Text, value: Text }, ${parts} });`;
}

/** Settings by their short names. */
export function set(values) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [SETTINGS[name].key, value]));
}

export async function lines(...request) {
  return outputLines(await run(...request));
}

export async function message(...request) {
  const { failure } = await run(...request);
  return failure && describeProblem(failure.problem, "en");
}

export function counters(finished) {
  return countersOf(finished.jobs.at(-1)).framework;
}

/** The debugger's frame for every step of every task. */
export async function allFrames(finished) {
  const frames = [];
  for (const stage of finished.jobs) {
    for (const { outline } of tasksOf(stage)) {
      const { steps, marks } = outline;
      const replay = { spec: taskSpec(stage, outline), steps, markSteps: marks.map(({ step }) => step) };
      frames.push(...(await pool.call("replayFrames", { ...replay, from: 0, to: steps }, { folder: "" })));
    }
  }
  return frames;
}

/** The job files in the guide and in `examples.md`, each with the terminal session that follows it, if any. */
export function guideExamples() {
  const guide = ["docs/typescript.md", "test/jobs/examples.md"].map((file) => fs.readFileSync(file, "utf8")).join("");
  return [...guide.matchAll(/^```ts\n([^]*?)```\n(?:\n```console\n([^]*?)```)?/gm)].map(([, source, session]) => ({
    source,
    session,
  }));
}
