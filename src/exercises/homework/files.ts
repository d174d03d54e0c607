// The three files of a homework. Each is JSON that begins by saying which it is.
import * as v from "valibot";
import { LANGUAGE_IDS } from "../../languages/program";
import { LAYOUTS } from "../judge/layouts";
import type { LayoutName } from "../exercise";
import type { Answer, StudentsCopy, TeachersCopy } from "./homework";

export type HomeworkFile =
  | { kind: "students"; content: StudentsCopy }
  | { kind: "teacher"; content: TeachersCopy }
  | { kind: "answer"; content: Answer };

export type FileProblem = "damaged" | "newer";

export class FileError extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem);
  }
}

const VERSION = 1;
/** The most characters that a homework's inputs may have together. */
export const INPUT_CHARACTERS = 50 * 2 ** 20;

const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(1024));
const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const Files = v.pipe(v.array(v.object({ name: Name, text: v.string() })), v.nonEmpty());

const Program = v.object({
  language: v.picklist(LANGUAGE_IDS),
  files: Files,
  main: v.optional(v.string()),
  args: v.optional(v.array(v.string())),
});

const Test = v.object({
  name: v.string(),
  marks: Amount,
  hidden: v.boolean(),
  files: Files,
  expected: v.array(v.string()),
  settings: v.optional(v.record(v.string(), v.string())),
  layouts: v.optional(v.pipe(v.array(v.picklist(Object.keys(LAYOUTS) as LayoutName[])), v.nonEmpty())),
  budget: v.optional(v.object({ shuffledRecords: v.optional(Amount), heapBytes: v.optional(Amount) })),
});

const homework = {
  id: Name,
  title: v.string(),
  statement: v.string(),
  hints: v.array(v.string()),
  starters: v.record(v.picklist(LANGUAGE_IDS), Program),
  ordered: v.optional(v.boolean()),
  tolerance: v.optional(Amount),
  tests: v.pipe(v.array(Test), v.nonEmpty()),
};

const File: v.GenericSchema<unknown, HomeworkFile> = v.variant("kind", [
  v.object({
    kind: v.literal("students"),
    content: v.object({ ...homework, withheld: v.object({ tests: Amount, marks: Amount }) }),
  }),
  v.object({ kind: v.literal("teacher"), content: v.object({ ...homework, solution: Program }) }),
  v.object({
    kind: v.literal("answer"),
    content: v.object({
      homework: v.object({ id: Name, title: v.string() }),
      name: v.string(),
      number: v.string(),
      saved: v.pipe(v.string(), v.isoTimestamp()),
      program: Program,
    }),
  }),
]);

export function writeFile(file: HomeworkFile): Blob {
  return new Blob([JSON.stringify({ spillwayHomework: VERSION, ...file })]);
}

/** Whether a text begins as one of these files does, whatever it is called. */
export function isHomeworkFile(start: string): boolean {
  return /^\s*\{\s*"spillwayHomework"/.test(start);
}

/** Throws a `FileError`. */
export function parseFile(text: string): HomeworkFile {
  const json = parseJson(text);
  if (!v.is(v.object({ spillwayHomework: v.number() }), json)) throw new FileError("damaged");
  if (json.spillwayHomework > VERSION) throw new FileError("newer");
  const parsed = v.safeParse(File, json);
  if (!parsed.success) throw new FileError("damaged");
  return parsed.output;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new FileError("damaged");
  }
}

/** A name that any system can save, such as `2021001-Ada-Lab 1.answer.spillway`. */
export function fileName({ kind, content }: HomeworkFile): string {
  const parts = kind === "answer" ? [content.number, content.name, content.homework.title] : [content.title];
  const plain = parts.map((part) =>
    part
      .replace(/[\\/:*?"<>|\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, 40),
  );
  return `${
    plain
      .filter(Boolean)
      .join("-")
      .replace(/^[. ]+/, "") || "homework"
  }.${kind}.spillway`;
}
