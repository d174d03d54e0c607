// A teacher's form. It is in localStorage, which has each key as it is typed; large inputs are in the vault.
import { create } from "zustand";
import type { TestFile } from "../../../exercises/exercise";
import type { Plan } from "../../../exercises/homework/publish";
import { countLines } from "../../../exercises/lines";
import type { LanguageId, Program } from "../../../languages/program";
import { notify } from "../notices";
import { Shelf } from "../storage/shelf";
import { texts as coreTexts } from "../texts";
import { newId } from "../workspace/ids";
import { texts } from "./texts";
import { fetchKept, keep } from "./vault";

/** Later releases must open it, so it may only grow. */
export interface Draft extends Pick<Plan, "id" | "title" | "statement" | "ordered" | "tolerance"> {
  version: 1;
  /** New with each change. */
  revision: string;
  /** One on each line. */
  hints: string;
  /** That of the solution. */
  language: LanguageId;
  solutions: Partial<Record<LanguageId, Program>>;
  starters: Partial<Record<LanguageId, Program>>;
  /** The languages whose starters students get. Until the teacher chooses, it is the solution's. */
  offered?: LanguageId[];
  tests: DraftTest[];
}

export interface DraftTest extends Omit<Plan["tests"][number], "files" | "marks"> {
  key: string;
  /** As typed. */
  marks: string;
  files: DraftFile[];
}

export type DraftFile = TestFile | { name: string; kept: string; bytes: number; lines: number };

/** A longer text is not edited in the form. */
export const TYPED_CHARACTERS = 20_000;

const shelf = new Shelf<Draft>("localStorage", "spillway.homework.draft.");

/** `unsaved` has the ids whose draft the browser refuses to store. */
export const useDrafts = create<{ drafts: Draft[]; unsaved: string[] }>(() => readDrafts());

function readDrafts() {
  return { drafts: shelf.keys().flatMap((id) => shelf.get(id) ?? []), unsaved: shelf.retry() };
}

/** Takes up what another tab has stored. */
export function syncDrafts(): void {
  useDrafts.setState(readDrafts());
}

export function draftOf(id: string): Draft | undefined {
  return shelf.get(id);
}

export function putDraft(draft: Draft): void {
  shelf.put(draft.id, draft);
  syncDrafts();
}

export function removeDraft(id: string): void {
  shelf.remove(id);
  syncDrafts();
}

export function changeDraft(id: string, change: Partial<Draft> | ((draft: Draft) => Partial<Draft>)): void {
  const draft = draftOf(id);
  if (draft) putDraft({ ...draft, ...(typeof change === "function" ? change(draft) : change), revision: newId() });
}

export function changeTest(id: string, key: string, change: Partial<DraftTest>): void {
  changeDraft(id, ({ tests }) => ({ tests: tests.map((test) => (test.key === key ? { ...test, ...change } : test)) }));
}

type Programs = "solutions" | "starters";

export function putProgram(id: string, part: Programs, program: Program): void {
  changeDraft(id, (draft) => ({ [part]: { ...draft[part], [program.language]: program } }));
}

/** What was there can be had back. */
export function replaceProgram(id: string, part: Programs, program: Program): void {
  const before = draftOf(id)![part][program.language]!;
  putProgram(id, part, program);
  notify("deleted", (language) => texts[language].replaced[part], {
    label: (language) => coreTexts[language].undo,
    act: () => putProgram(id, part, before),
  });
}

export function offeredIn({ offered, language }: Draft): LanguageId[] {
  return offered ?? [language];
}

/** A text field would change a file's carriage returns. */
export async function draftFile(id: string, { name, text }: TestFile): Promise<DraftFile> {
  if (text.length <= TYPED_CHARACTERS && !text.includes("\r")) return { name, text };
  const kept = newId();
  await keep(id, `input/${kept}`, text);
  return { name, kept, bytes: new Blob([text]).size, lines: countLines(text) };
}

/** An input that the browser has lost is empty, which publishing refuses. */
async function wholeFile(id: string, file: DraftFile): Promise<TestFile> {
  return "text" in file ? file : { name: file.name, text: (await fetchKept(id, `input/${file.kept}`)) ?? "" };
}

export async function planOf(draft: Draft): Promise<Plan> {
  const { id, title, statement, ordered, tolerance } = draft;
  const tests = draft.tests.map(async ({ key: _, marks, files, ...test }, i) => {
    const whole = await Promise.all(files.map((file) => wholeFile(id, file)));
    const isLost = whole.some(({ text }, at) => text === "" && "kept" in files[at]);
    return { ...test, name: test.name.trim() || `#${i + 1}`, marks: parseFloat(marks), files: isLost ? [] : whole };
  });
  return {
    id,
    title,
    statement,
    hints: draft.hints.split("\n").filter((hint) => hint.trim() !== ""),
    starters: Object.fromEntries(offeredIn(draft).map((language) => [language, draft.starters[language]])),
    solution: draft.solutions[draft.language]!,
    ordered,
    tolerance,
    tests: await Promise.all(tests),
  };
}

/** `blanks` stand in for the languages that the plan does not have. */
export async function draftFrom(plan: Plan, blanks: Record<LanguageId, Program>): Promise<Draft> {
  const { id, title, statement, hints, starters, solution, ordered, tolerance } = plan;
  const tests = plan.tests.map(async ({ name, marks, hidden, settings, layouts, budget, files }) => ({
    ...{ key: newId(), name, marks: String(marks), hidden, settings, layouts, budget },
    files: await Promise.all(files.map((file) => draftFile(id, file))),
  }));
  const offered = Object.keys(starters) as LanguageId[];
  return {
    ...{ version: 1, revision: newId(), id, title, statement, hints: hints.join("\n"), ordered, tolerance },
    language: solution.language,
    solutions: { ...blanks, [solution.language]: solution },
    starters: { ...blanks, ...starters },
    offered: offered.length > 0 ? offered : undefined,
    tests: await Promise.all(tests),
  };
}
