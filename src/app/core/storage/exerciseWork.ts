import { create } from "zustand";
import type { LanguageId, Program } from "../../../languages/program";
import { sameValue } from "../workspace/changes";
import { Shelf } from "./shelf";

/** What a student has done on an exercise. Later releases must open it, so it may only grow. */
export interface Work {
  version: 1;
  /** The one that was last on show. */
  language?: LanguageId;
  /** Only those that have been changed from their starter. */
  programs: Partial<Record<LanguageId, Program>>;
  hints: number;
  solved: boolean;
}

const UNTOUCHED: Work = { version: 1, programs: {}, hints: 0, solved: false };

const shelf = new Shelf<Work>("localStorage", "spillway.exercise.");

/** `unsaved` has the ids whose work the browser refuses to store. */
export const useWorks = create<{ works: Record<string, Work | undefined>; unsaved: string[] }>(() => readWorks());

function readWorks() {
  return { works: Object.fromEntries(shelf.keys().map((id) => [id, shelf.get(id)])), unsaved: shelf.retry() };
}

/** Takes up what another tab has stored. */
export function syncWorks(): void {
  useWorks.setState(readWorks());
}

export function workOn(id: string): Work {
  return useWorks.getState().works[id] ?? UNTOUCHED;
}

export function useWork(id: string): Work {
  return useWorks(({ works }) => works[id] ?? UNTOUCHED);
}

export function changeWork(id: string, change: Partial<Work>): void {
  const work = { ...workOn(id), ...change };
  shelf.put(id, work);
  useWorks.setState(({ works }) => ({ works: { ...works, [id]: work }, unsaved: shelf.retry() }));
}

/** Pasted code may be in another language than the one on show. It moves there, unless that would replace some work. */
export function keepProgram(id: string, program: Program): void {
  const { programs, language: shown = program.language } = workOn(id);
  const language = programs[program.language] ? shown : program.language;
  changeWork(id, { language, programs: { ...programs, [language]: program } });
}

/** Keeps an edit that was made away from the desk. Gives false, and keeps nothing, if the answer has changed since `before`. */
export function keepRevision(id: string, before: Program, program: Program): boolean {
  const { programs } = workOn(id);
  const holder = (Object.keys(programs) as LanguageId[]).find((language) => sameValue(programs[language], before));
  if (!holder && programs[program.language]) return false;
  const language = holder ?? program.language;
  changeWork(id, { language, programs: { ...programs, [language]: program } });
  return true;
}
