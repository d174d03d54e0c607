import type { Exercise } from "../../../exercises/exercise";
import type { LanguageId, Program } from "../../../languages/program";
import { toFailure } from "../../../runtime/failure";
import type { UserFile } from "../../../runtime/run";
import { describeProblem } from "../../../wording/failure";
import { readSources } from "../actions/sources";
import { notify } from "../notices";
import { changeWork, keepProgram, type Work, workOn } from "../storage/exerciseWork";
import { prefer, usePreferences } from "../storage/preferences";
import { texts as coreTexts } from "../texts";
import { texts } from "./texts";

/** The order in which courses use them. */
const BY_DEFAULT: LanguageId[] = ["java", "python", "typescript"];

/** The student's answer as it stands, and the language under which it is kept. */
export function answerIn({ starters }: Exercise, { language, programs }: Work) {
  const candidates = [language, usePreferences.getState().answerLanguage, ...BY_DEFAULT];
  const shown = candidates.find((id) => id && (programs[id] ?? starters[id]))!;
  return { language: shown, program: (programs[shown] ?? starters[shown])! };
}

export function chooseAnswerLanguage({ id }: Exercise, language: LanguageId): void {
  prefer({ answerLanguage: language });
  changeWork(id, { language });
}

export function editAnswer(exercise: Exercise, program: Program): void {
  const work = workOn(exercise.id);
  if (!work.language) changeWork(exercise.id, { language: answerIn(exercise, work).language });
  keepProgram(exercise.id, program);
}

/** Null goes back to the starter. What was there can be had back. */
export function replaceAnswer({ id }: Pick<Exercise, "id">, language: LanguageId, program: Program | null): void {
  const put = (other?: Program) =>
    changeWork(id, { language, programs: { ...workOn(id).programs, [language]: other } });
  const before = workOn(id).programs[language];
  put(program ?? undefined);
  if (!before) return;
  notify("deleted", (words) => texts[words].replaced, {
    label: (words) => coreTexts[words].undo,
    act: () => put(before),
  });
}

export async function openAnswer(exercise: Pick<Exercise, "id">, files: UserFile[]): Promise<void> {
  try {
    const program = await readSources(files);
    replaceAnswer(exercise, program.language, program);
  } catch (error) {
    notify("opening", (language) => describeProblem(toFailure(error).problem, language));
  }
}
