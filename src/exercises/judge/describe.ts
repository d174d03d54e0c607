import { clip } from "../../engine/clip";
import { describeVariation } from "../../wording/check";
import { describeProblem } from "../../wording/failure";
import type { Language } from "../../wording/language";
import { keyOf } from "./rows";
import { judgeTexts } from "./texts";
import type { Miss, Reason, SomeRows } from "./verdict";

/** Why a test failed, in one line. */
export function describeMiss({ reason, variation }: Miss, language: Language): string {
  const subject = variation && describeVariation({ variation }, language).subject;
  return (subject ? judgeTexts[language].depends(subject) : "") + describeReason(reason, language);
}

/** What Hadoop does that the answer did not allow for, if that is why it failed. */
export function describeCause({ variation }: Miss, language: Language): string | null {
  return variation && describeVariation({ variation }, language).cause;
}

function describeReason(reason: Reason, language: Language): string {
  const text = judgeTexts[language];
  switch (reason.kind) {
    case "failed":
      return clip(describeProblem(reason.failure.problem, language).split("\n")[0], 300);
    case "tooSlow":
      return text.tooSlow(reason.seconds);
    case "tooMuchOutput":
      return text.tooMuchOutput(reason.bytes);
    case "rows":
      return reason.hardCoded ? text.hardCoded : describeRows(reason, language);
    case "order":
      return text.order(reason.position + 1);
    case "shuffled":
      return text.shuffled(reason.records, reason.limit);
    case "held":
      return text.held(reason.records);
    case "heap":
      return text.heap(reason.limit);
  }
}

/** Whether two rows differ in the order of their words, and have the same ones. */
function areJumbled(a: string, b: string): boolean {
  const [first, second] = [a, b].map((row) => row.match(/[\p{L}\p{N}.]+/gu) ?? []);
  return first.join() !== second.join() && first.toSorted().join() === second.toSorted().join();
}

function describeRows(
  { missing, unexpected, repeated }: Extract<Reason, { kind: "rows" }>,
  language: Language,
): string {
  const text = judgeTexts[language];
  const inLine = (row: string) => clip(row.replaceAll("\t", " "), 60);
  const [row] = unexpected.rows;
  if (row === undefined) return text.missingRow(inLine(missing.rows[0]));
  if (row.startsWith("\t")) return text.emptyKey;
  const jumbled = missing.rows.find((other) => areJumbled(other, row));
  if (jumbled) return `${text.wrongRow(inLine(jumbled), inLine(row))} ${text.jumbled}`;
  const wanted = missing.rows.find((other) => keyOf(other) === keyOf(row));
  if (wanted) return text.wrongRow(inLine(wanted), inLine(row));
  return repeated ? text.repeatedRow(inLine(row)) : text.unexpectedRow(inLine(row));
}

/** The rows that differ, under their titles. */
export function differingRows(reason: Reason, language: Language): (SomeRows & { title: string; isWrong: boolean })[] {
  if (reason.kind !== "rows" && reason.kind !== "order") return [];
  const text = judgeTexts[language];
  const [expected, got] = reason.kind === "rows" ? [text.expected, text.got] : [text.expectedOrder, text.gotOrder];
  return [
    { ...reason.missing, title: expected, isWrong: false },
    { ...reason.unexpected, title: got, isWrong: true },
  ].filter(({ count }) => count > 0);
}
