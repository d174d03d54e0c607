import * as v from "valibot";
import { BUILT_IN_JOBS } from "../jobs/programs";
import type { LanguageId } from "../languages/program";
import { LANGUAGES, type Texts } from "../wording/language";
import { PANEL_IDS } from "./panels";
import { LessonError } from "./problems";
import { Fault, Shape } from "./scenarioFormat";
import { list } from "./schemas";

// docs/lessons.md describes this format.
const VERSION = 1;
export const MAX_LESSON_BYTES = 2 ** 20;
/** Each is run when the lesson opens. */
const MAX_RUNS = 12;

/** A language in which a lesson was not written gets its English. */
function inEveryLanguage(written: Partial<Texts<string>> & { en: string }): Texts<string> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, written[language] ?? written.en])) as Texts<string>;
}

const Words = v.pipe(v.string(), v.minLength(1, "1–1000 characters"), v.maxLength(1000, "1–1000 characters"));
const translations = Object.fromEntries(LANGUAGES.map((language) => [language, v.optional(Words)]));
const Text = v.pipe(
  v.union([Words, v.strictObject({ ...translations, en: Words, zh: Words })], '"…" | { "en": "…", "zh": "…" }'),
  v.transform((text) => inEveryLanguage(typeof text === "string" ? { en: text } : text)),
);
const Name = v.pipe(v.string(), v.regex(/^[a-z][\w-]{0,39}$/i));

const Cluster = v.partial(v.strictObject({ ...Shape.entries, faults: list(Fault, 0, 20) }));

const SettingValue = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));
const Files = v.pipe(v.record(Words, v.string()), v.minEntries(1, "1–100 files"), v.maxEntries(100, "1–100 files"));

const Change = v.strictObject({
  job: v.optional(v.picklist(BUILT_IN_JOBS)),
  source: v.optional(v.string()),
  files: v.optional(Files),
  settings: v.optional(v.record(v.string(), SettingValue)),
  cluster: v.optional(Cluster),
  fails: v.optional(v.boolean()),
});

const Panels = v.optional(v.array(v.picklist(PANEL_IDS)));
const view = {
  run: v.optional(Name, "main"),
  lit: Panels,
  only: Panels,
  drawer: v.optional(v.picklist(["counters", "log"])),
  follow: v.optional(Words),
  showCluster: v.optional(v.boolean(), false),
};

const Option = v.strictObject({ text: Text, if: v.optional(Words) });
const Stop = v.strictObject({ ...view, at: Words, text: Text, options: v.optional(list(Option, 2, 4)) });

const Starter = v.strictObject({ files: Files, args: v.optional(v.array(v.string())), hint: v.optional(Text) });

// New fields get no default: it would change the link of a lesson's file, under which answers are kept.
const Challenge = v.strictObject({
  ...view,
  at: v.optional(Words, "done"),
  text: Text,
  controls: v.optional(list(v.strictObject({ setting: Words, label: Text }), 0, 3), []),
  code: v.optional(v.boolean(), false),
  languages: v.optional(v.partial(v.strictObject({ java: Starter, python: Starter }))),
  tests: v.optional(list(v.pick(Change, ["files", "settings"]), 1, 5)),
  ordered: v.optional(v.boolean()),
  goals: list(v.strictObject({ text: Text, if: v.optional(Words) }), 1, 3),
  hint: Text,
  solution: v.pick(Change, ["source", "settings", "cluster"]),
  success: Text,
});

const LessonFile = v.strictObject({
  spillwayLesson: v.literal(VERSION),
  id: Name,
  title: Text,
  summary: Text,
  detail: v.optional(v.picklist(["basics", "internals"]), "internals"),
  ...Change.entries,
  files: Files,
  runs: v.optional(v.pipe(v.record(Name, Change), v.maxEntries(MAX_RUNS, `0–${MAX_RUNS} runs`)), {}),
  stops: list(Stop, 1, 40),
  challenge: Challenge,
});

/** A lesson as it is written, and as it is once checked. */
export type LessonFile = v.InferInput<typeof LessonFile>;
export type Lesson = v.InferOutput<typeof LessonFile>;
export type Change = v.InferOutput<typeof Change>;
export type Stop = Lesson["stops"][number];
export type Challenge = Lesson["challenge"];
export type View = Pick<Stop, keyof typeof view | "at" | "options">;

/** Checks a lesson's shape. What only a run can tell is left to `prepareScript`. Throws a LessonError. */
export function parseLesson(json: unknown): Lesson {
  if (!v.is(v.object({ spillwayLesson: v.number() }), json)) throw new LessonError("notLesson");
  if (json.spillwayLesson > VERSION) throw new LessonError("newer");
  const { success, output, issues } = v.safeParse(LessonFile, json, {
    abortEarly: true,
    message: ({ expected }) => expected ?? "",
  });
  if (success) return output;
  const [issue] = issues;
  const aboutKey = issue.type === "strict_object" && issue.path?.at(-1)?.origin === "key";
  const code = !aboutKey ? "expected" : issue.expected === "never" ? "unknownField" : "missing";
  throw new LessonError(code, issue.message).at(v.getDotPath(issue) ?? "");
}

export async function readLesson(file: Blob): Promise<Lesson> {
  if (file.size > MAX_LESSON_BYTES) throw new LessonError("tooLarge", "1 MB");
  const text = await file.text();
  try {
    return parseLesson(JSON.parse(text));
  } catch (error) {
    throw error instanceof SyntaxError ? new LessonError("notJson", error.message) : error;
  }
}

export interface LessonSource {
  language: LanguageId;
  text: string;
  isSolution: boolean;
}

/** Every piece of job code that the lesson could run. */
export function sourcesOf({ challenge: { solution, languages = {} }, ...lesson }: Lesson): LessonSource[] {
  const given = new Set([lesson, ...Object.values(lesson.runs)].flatMap(({ source }) => source ?? []));
  const starters = (["java", "python"] as const).flatMap((language) =>
    Object.values(languages[language]?.files ?? {}).map((text) => ({ language, text, isSolution: false })),
  );
  const all = [...new Set([...given, solution.source ?? []].flat())];
  return [...starters, ...all.map((text) => ({ language: "typescript" as const, text, isSolution: !given.has(text) }))];
}
