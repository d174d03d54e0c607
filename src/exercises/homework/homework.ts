import type { Program } from "../../languages/program";
import { LANGUAGES, type Texts } from "../../wording/language";
import type { Exercise, Test } from "../exercise";

/** An exercise that a teacher has made, in their own words, with marks. */
export interface Homework extends Pick<Exercise, "id" | "starters" | "ordered" | "tolerance"> {
  title: string;
  statement: string;
  hints: string[];
  tests: MarkedTest[];
}

export interface MarkedTest extends Omit<Test, "name"> {
  name: string;
  marks: number;
  hidden: boolean;
}

export interface TeachersCopy extends Homework {
  solution: Program;
}

/** Its tests are the open ones. Of the others it knows only how many there are, and what they are worth together. */
export interface StudentsCopy extends Homework {
  withheld: { tests: number; marks: number };
}

/** What a student hands in. */
export interface Answer {
  homework: Pick<Homework, "id" | "title">;
  name: string;
  number: string;
  /** By the student's own clock, in ISO 8601. */
  saved: string;
  program: Program;
}

/** Marks may have fractions, whose binary sum would not print as typed. */
export function sumOfMarks(tests: { marks: number }[]): number {
  return Number(tests.reduce((sum, { marks }) => sum + marks, 0).toFixed(6));
}

/** Names each part that students get, so that nothing added to the teacher's copy later can slip through. */
export function studentsCopy(homework: Homework): StudentsCopy {
  const { id, title, statement, hints, starters, ordered, tolerance, tests } = homework;
  const hidden = tests.filter((test) => test.hidden);
  const withheld = { tests: hidden.length, marks: sumOfMarks(hidden) };
  return {
    id,
    title,
    statement,
    hints,
    starters,
    ordered,
    tolerance,
    tests: tests.filter((test) => !test.hidden),
    withheld,
  };
}

function inAnyLanguage(text: string): Texts<string> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, text])) as Texts<string>;
}

/** A homework as the judge and the student's page take it. */
export function exerciseOf({ id, title, statement, hints, starters, ordered, tolerance, tests }: Homework): Exercise {
  return {
    id: `homework/${id}`,
    title: inAnyLanguage(title),
    statement: inAnyLanguage(statement),
    hints: hints.map(inAnyLanguage),
    starters,
    ordered,
    tolerance,
    tests: tests.map((test) => ({ ...test, name: inAnyLanguage(test.name) })),
  };
}
