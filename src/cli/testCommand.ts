import fs from "node:fs";
import { ProblemError } from "../engine/problems";
import { builtInExercise, DRAFTS } from "../exercises/course";
import type { Exercise, Oracle } from "../exercises/exercise";
import { guessEncoding } from "../exercises/guessEncoding";
import { describeUnusable } from "../exercises/homework/describe";
import { FileError, type HomeworkFile, isHomeworkFile, parseFile } from "../exercises/homework/files";
import { type Answer, exerciseOf, type Homework } from "../exercises/homework/homework";
import { textOf } from "../exercises/homework/submissions/pieces";
import { explain, unexplained } from "../exercises/judge/explain";
import { failedEverywhere, judge } from "../exercises/judge/judge";
import type { Program } from "../languages/program";
import { compileProgram } from "../languages/registry";
import { toFailure } from "../runtime/failure";
import { RunError } from "../runtime/problems";
import { LANGUAGES } from "../wording/language";
import { PathError, UsageError } from "./errors";
import { printResult } from "./print";
import { type ProgramFlags, readJob } from "./programFiles";
import { withPool } from "./session";
import { describeTesting, reportOf, type Tested } from "./testReport";

/** Nobody is watching, and an autograder's machine may be busy. */
const PATIENCE = 2;

interface Paper {
  exercise: Exercise;
  homework?: Homework;
  oracle?: Oracle;
}

export async function testCommand(words: string[], flags: ProgramFlags & { json?: boolean; lang?: string }) {
  if (words.length !== 2) throw new UsageError("test needs an EXERCISE and a JOB.");
  const language = LANGUAGES.find((known) => known === (flags.lang ?? "en"));
  if (!language) throw new UsageError(`--lang takes ${LANGUAGES.join(" or ")}.`);
  const paper = openExercise(words[0]);
  const tested = { ...paper, ...(await testAnswer(paper, words[1], flags)) };
  const report = reportOf(tested, language);
  if (flags.json) console.log(JSON.stringify(report, null, 2));
  else printResult(describeTesting(tested, language));
  if (!report.passed) process.exitCode = 1;
}

/** Null for a path that is no file of a homework. */
function homeworkFileAt(path: string): HomeworkFile | null {
  if (!fs.existsSync(path) || !fs.statSync(path).isFile()) return null;
  const text = textOf(fs.readFileSync(path));
  if (!isHomeworkFile(text) && !path.endsWith(".spillway")) return null;
  try {
    return parseFile(text);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (error.problem === "damaged") throw new RunError({ code: "damagedArchive", file: path });
    throw new PathError(`${path}: ${describeUnusable({ code: "badFile", problem: error.problem }, "en")}`);
  }
}

function openExercise(name: string): Paper {
  const exercise = builtInExercise(name);
  if (exercise) return { exercise, oracle: exercise.solve };
  const file = homeworkFileAt(name);
  if (file?.kind === "answer") throw new UsageError(`${name} is an answer. The exercise comes first.`);
  if (file) return { exercise: exerciseOf(file.content), homework: file.content };
  const ids = DRAFTS.map(({ id }) => id).join(", ");
  throw new UsageError(`There is no exercise "${name}". Give a homework file, or one of: ${ids}.`);
}

async function testAnswer({ exercise, oracle }: Paper, job: string, flags: ProgramFlags) {
  let student: Answer | undefined;
  let answer: Program;
  try {
    const file = homeworkFileAt(job);
    if (file && file.kind !== "answer") throw new UsageError(`${job} is a homework, not an answer to one.`);
    student = file?.content;
    const read = (encoding?: string) => readJob(job, { "source-encoding": encoding, ...flags });
    const own = student?.program ?? (await guessEncoding(read)).program;
    answer = { ...own, main: flags.main ?? own.main };
  } catch (error) {
    // What cannot be read is the answer's fault, and an autograder still needs its report.
    if (!(error instanceof ProblemError)) throw error;
    const { misses } = failedEverywhere(exercise, toFailure(error));
    return { misses, explanation: unexplained(misses[0]!) };
  }
  return withPool({}, async (pool, signal): Promise<Omit<Tested, keyof Paper>> => {
    const { misses } = await judge(pool, exercise, answer, { signal, patience: PATIENCE });
    const index = misses.findIndex((miss) => miss !== null);
    const miss = misses[index];
    if (!miss) return { student, misses };
    const explanation = await compileProgram(answer).then(
      (program) =>
        explain({ pool, program, signal, patience: PATIENCE }, exercise.tests[index], exercise, miss, oracle),
      () => unexplained(miss),
    );
    return { student, misses, explanation };
  });
}
