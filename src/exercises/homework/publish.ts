import type { CompiledProgram, LanguageId, Program } from "../../languages/program";
import { compileProgram } from "../../languages/registry";
import type { WorkerPool } from "../../runtime/client/pool";
import { toFailure } from "../../runtime/failure";
import type { Failure } from "../../runtime/problems";
import { expectedRows, judge } from "../judge/judge";
import { sizeOf } from "../judge/layouts";
import type { Miss } from "../judge/verdict";
import { INPUT_CHARACTERS } from "./files";
import { exerciseOf, type MarkedTest, sumOfMarks, type TeachersCopy } from "./homework";

/** What the teacher fills in. The expected rows come from running the solution. */
export interface Plan extends Omit<TeachersCopy, "tests"> {
  tests: Omit<MarkedTest, "expected">[];
}

/** Why a plan cannot be given to students. `test` is a test's name. */
export type Fault =
  | { code: "noTitle" | "noStatement" | "noOpenTest" | "noMarks" | "noOutput" | "solutionInStatement" }
  | { code: "tooLarge"; limit: number }
  | { code: "noInput" | "badMarks" | "hiddenIsOpen" | "sameFileNames"; test: string }
  | { code: "notCompiled"; failure: Failure }
  | { code: "solutionFails"; test: string; miss: Miss }
  | { code: "starterSolves"; language: LanguageId };

interface PublishOptions {
  signal?: AbortSignal;
  /** Called with each test's name as the solution starts on it. */
  onTest?(name: string): void;
}

/** Runs the solution for the expected rows, and looks for what would wrong the students or give the answer away. */
export async function publish(
  pool: WorkerPool,
  plan: Plan,
  { signal, onTest }: PublishOptions = {},
): Promise<{ homework: TeachersCopy } | { faults: Fault[] }> {
  const faults = faultsOfForm(plan);
  if (faults.length > 0) return { faults };
  let solution: CompiledProgram;
  try {
    solution = await compileProgram(plan.solution);
  } catch (error) {
    return { faults: [{ code: "notCompiled", failure: toFailure(error) }] };
  }

  const tests: MarkedTest[] = [];
  const { ordered, tolerance } = plan;
  for (const test of plan.tests) {
    onTest?.(test.name);
    const found = await expectedRows(pool, solution, test, { ordered, tolerance, signal });
    if ("miss" in found) return { faults: [{ code: "solutionFails", test: test.name, miss: found.miss }] };
    tests.push({ ...test, expected: found.expected });
  }
  if (tests.every(({ expected }) => expected.length === 0)) return { faults: [{ code: "noOutput" }] };

  // The first test is the students' worked example.
  const homework = { ...plan, tests: tests.toSorted((a, b) => Number(a.hidden) - Number(b.hidden)) };
  for (const starter of Object.values(plan.starters)) {
    if (await solves(pool, starter, homework, signal))
      faults.push({ code: "starterSolves", language: starter.language });
  }
  return faults.length > 0 ? { faults } : { homework };
}

async function solves(pool: WorkerPool, starter: Program, homework: TeachersCopy, signal?: AbortSignal) {
  const { tests, ...rubric } = exerciseOf(homework);
  pool.renew();
  for (const test of tests) {
    if (!(await judge(pool, { ...rubric, tests: [test] }, starter, { signal })).passed) return false;
  }
  return true;
}

function faultsOfForm(plan: Plan): Fault[] {
  const { title, statement, hints, tests, starters, solution } = plan;
  const open = tests.filter(({ hidden }) => !hidden);
  const faults: (Fault | false)[] = [
    title.trim() === "" && { code: "noTitle" },
    statement.trim() === "" && { code: "noStatement" },
    open.length === 0 && { code: "noOpenTest" },
    sumOfMarks(tests) === 0 && { code: "noMarks" },
    tests.reduce((sum, test) => sum + sizeOf(test), 0) > INPUT_CHARACTERS && {
      code: "tooLarge",
      limit: INPUT_CHARACTERS,
    },
    holds([statement, ...hints], solution) && { code: "solutionInStatement" },
    ...Object.values(starters).map(
      ({ language, files }) => holds(textsOf(files), solution) && ({ code: "starterSolves", language } as const),
    ),
    ...tests.flatMap(({ name: test, files, marks, hidden }): (Fault | false)[] => [
      textsOf(files).every((text) => text.trim() === "") && { code: "noInput", test },
      !(marks >= 0 && Number.isFinite(marks)) && { code: "badMarks", test },
      new Set(files.map(({ name }) => name)).size < files.length && { code: "sameFileNames", test },
      hidden && open.some((other) => sameTexts(other.files, files)) && { code: "hiddenIsOpen", test },
    ]),
  ];
  return faults.filter((fault) => fault !== false);
}

function textsOf(files: { text: string }[]): string[] {
  return files.map(({ text }) => text);
}

function sameTexts(a: { text: string }[], b: { text: string }[]): boolean {
  const [ours, theirs] = [a, b].map((files) => textsOf(files).map((text) => text.trim()));
  return ours.some(Boolean) && ours.length === theirs.length && ours.every((text) => theirs.includes(text));
}

/** Whether all of a program is somewhere in some texts, even if it is commented out. */
function holds(texts: string[], { files }: Program): boolean {
  const bare = (text: string) => text.replace(/[\s/*#]+/g, "");
  const all = bare(texts.join(""));
  const sources = textsOf(files).map(bare);
  return sources.some(Boolean) && sources.every((source) => all.includes(source));
}
