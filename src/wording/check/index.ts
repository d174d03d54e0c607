import { clip } from "../../engine/clip";
import type { Advice, Fault, Report } from "../../runtime/check/findings";
import { catalogue, type Language } from "../language";
import type en from "./en";

export const checkTexts = catalogue<typeof en>(import.meta.glob("./??.ts", { eager: true }));

export function describeVariation({ variation }: Pick<Fault, "variation">, language: Language) {
  return checkTexts[language].variations[variation.vary](variation as never);
}

export function describeAdvice(advice: Advice, language: Language) {
  const text = checkTexts[language];
  const { title, body } = text.advice[advice.kind](advice as never);
  return { title: advice.round > 0 ? title + text.round(advice.round) : title, body };
}

/** What was compared, and what that does not show. */
export function describeScope({ reruns, varied, sampleBytes, ownRunTooLarge }: Report, language: Language): string {
  const text = checkTexts[language];
  return [
    text.summary(
      reruns,
      varied.map((vary) => text.varied[vary]),
    ),
    sampleBytes === null ? "" : text.sampled(sampleBytes),
    ownRunTooLarge ? text.tooLarge : "",
    text.onlyConsistency,
  ].join("");
}

const SHOWN = { lines: 3, characters: 200 };

/** The first of a key's lines in one of two outputs. */
export function describeLines(lines: string[], language: Language): string[] {
  const shown = lines.slice(0, SHOWN.lines).map((line) => clip(line, SHOWN.characters));
  return lines.length === 0 ? [checkTexts[language].nothing] : [...shown, ...(lines.length > SHOWN.lines ? ["…"] : [])];
}
