import type { Scenario } from "../../../cluster/scenario";
import type { LanguageId, Program } from "../../../languages/program";
import { Shelf } from "../../core/storage/shelf";
import type { SettingLayers } from "../../core/workspace/settingLayers";
import type { Workspace } from "../../core/workspace/workspace";

/** The learner's answer to a challenge, as they left it. */
export interface Answer {
  version: 1;
  program: Program | null;
  /** What was written in the languages that are not on show. */
  others?: Partial<Record<LanguageId, Program | null>>;
  settings: SettingLayers["user"];
  scenario: Scenario;
}

const shelf = new Shelf<Answer>("localStorage", "spillway.answer.");

/** A built-in lesson's link is its id. The end of a teacher's is a checksum of the whole lesson. */
function keyOf(link: string): string {
  return link.slice(-40);
}

export function answerTo(link: string): Answer | undefined {
  return shelf.get(keyOf(link));
}

export function answerIn({ setup, scenario }: Workspace): Answer {
  return { version: 1, program: setup.job.program, settings: setup.settings.user, scenario };
}

export function languageOfAnswer({ program }: Pick<Answer, "program">): LanguageId {
  return program?.language ?? "typescript";
}

export function saveAnswer(link: string, answer: Answer): void {
  const before = answerTo(link);
  const others = { ...before?.others, ...(before && { [languageOfAnswer(before)]: before.program }) };
  shelf.put(keyOf(link), { ...answer, others: { ...others, [languageOfAnswer(answer)]: undefined } });
}
