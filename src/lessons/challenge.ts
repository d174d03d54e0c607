import type { Test, TestFile } from "../exercises/exercise";
import { explain, type Explanation, unexplained } from "../exercises/judge/explain";
import { judge, oracleOf } from "../exercises/judge/judge";
import type { Miss } from "../exercises/judge/verdict";
import { loadBuiltInJob } from "../jobs/programs";
import type { LanguageId, Program } from "../languages/program";
import { compileProgram } from "../languages/registry";
import type { Failure } from "../runtime/problems";
import { type Engine, withRuns } from "./engine";
import type { Change, Lesson } from "./format";
import { LessonError } from "./problems";
import { changed, type LessonSetup, setupOf } from "./setups";
import { test } from "./templates";
import { Trial } from "./trial";

export interface Outcome {
  passed: boolean;
  failure: Failure | null;
  /** Empty if the job failed. A value is null if the run has nothing there to measure. */
  goals: { holds: boolean; value: string | null }[];
  /** The first test that the code failed. The challenge's own input is test 0. */
  wrong: { index: number; miss: Miss; explanation: Explanation } | null;
}

function asFiles(texts: Record<string, string>): TestFile[] {
  return Object.entries(texts).map(([name, text]) => ({ name, text }));
}

/** The code that a learner starts from in a language. Null is the built-in job's, and undefined means there is none. */
export function starterIn(lesson: Lesson, language: LanguageId): Program | null | undefined {
  if (language === "typescript") return setupOf(lesson, lesson.challenge.run).program;
  const starter = lesson.challenge.languages?.[language];
  return starter && { language, files: asFiles(starter.files), args: starter.args };
}

export function solutionOf(lesson: Lesson): LessonSetup {
  return changed(setupOf(lesson, lesson.challenge.run), lesson.challenge.solution);
}

/** Runs an attempt, and takes the goals' readings. A goal that has no condition is left to the judge, and is null here. */
export function measure(lesson: Lesson, attempt: LessonSetup, engine: Engine) {
  return withRuns(lesson, engine, async (named, runOnce) => {
    const run = await runOnce(attempt);
    const goals: (Outcome["goals"][number] | null)[] = [];
    if (run.failure) return { failure: run.failure, goals };
    const own = new Trial(engine.pool, run, attempt);
    for (const goal of lesson.challenge.goals) {
      try {
        goals.push(goal.if ? await test(goal.if, async (name) => (name ? named(name) : own)) : null);
      } catch (error) {
        // The learner's change may have done away with the task or key that the goal is about.
        if (!(error instanceof LessonError)) throw error;
        goals.push({ holds: false, value: null });
      }
    }
    return { failure: null, goals };
  });
}

/** An attempt must meet the goals, and its code must satisfy the exercises' judge. */
export async function checkAttempt(lesson: Lesson, attempt: LessonSetup, engine: Engine): Promise<Outcome> {
  const measured = await measure(lesson, attempt, engine);
  const { failure } = measured;
  const wrong = lesson.challenge.code && !failure ? await firstWrong(lesson, attempt, engine) : null;
  const goals = measured.goals.map((goal) => goal ?? { holds: wrong?.index !== 0, value: null });
  return { passed: !failure && !wrong && goals.every(({ holds }) => holds), failure, goals, wrong };
}

async function programIn({ job, program }: LessonSetup): Promise<Program> {
  return program ?? (await loadBuiltInJob(job)).source;
}

function everyOtherLine(files: LessonSetup["files"]): Change {
  const thinned = asFiles(files).map(({ name, text }) => [name, text.replace(/(.*\n).*\n?/g, "$1")]);
  return { files: Object.fromEntries(thinned) };
}

/** The solution says what is right. A test is null if the solution fails on it. */
export async function testsFor(lesson: Lesson, attempt: LessonSetup, { pool }: Engine): Promise<(Test | null)[]> {
  const solved = solutionOf(lesson);
  const solution = await compileProgram(await programIn(solved));
  const inputFor = (setup: LessonSetup, change: Change) => {
    const { files, settings } = changed(setup, change);
    return { files: asFiles(files), settings, layouts: ["given" as const] };
  };
  const tests: (Test | null)[] = [];
  for (const change of [{}, ...(lesson.challenge.tests ?? [everyOtherLine(solved.files)])]) {
    const input = inputFor(solved, change);
    const expected = await oracleOf(pool, solution, input)(input.files);
    tests.push(expected && { ...inputFor({ ...attempt, files: solved.files }, change), name: lesson.title, expected });
  }
  return tests;
}

async function firstWrong(lesson: Lesson, attempt: LessonSetup, engine: Engine): Promise<Outcome["wrong"]> {
  const { tests: written, ordered } = lesson.challenge;
  const tests = (await testsFor(lesson, attempt, engine)).filter((one) => one !== null);
  const { pool } = engine;
  const answer = await programIn(attempt);
  const { misses } = await judge(pool, { tests, ordered }, answer, { stopsAtEndless: Boolean(written) });
  // With no tests of its author's, a challenge may have right answers whose rows are not the solution's.
  const counts = (miss: Miss | null) => miss && (written || (miss.reason.kind === "rows" && miss.reason.hardCoded));
  const index = misses.findIndex(counts);
  const miss = misses[index];
  if (!miss) return null;
  const explanation = await compileProgram(answer).then(
    (program) => explain({ pool, program }, tests[index], { ordered }, miss),
    () => unexplained(miss),
  );
  return { index, miss, explanation };
}
