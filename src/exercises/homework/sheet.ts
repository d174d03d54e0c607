// The table of marks in words, for the page and for a spreadsheet.
import { BOM, textField } from "../../runtime/results/csvField";
import type { Language } from "../../wording/language";
import { describeLoss, describeUnusable } from "./describe";
import { type Homework, type MarkedTest, sumOfMarks } from "./homework";
import { awaitsMarking, marksOf, type Row } from "./marking";
import { homeworkTexts } from "./texts";

/** A class's answers, with as much of their homework as the marks need. */
export interface Sheet extends Pick<Homework, "id"> {
  tests: Pick<MarkedTest, "name" | "marks">[];
  rows: Row[];
}

/** Why marks were lost. Tests that failed for the same reason share a line. */
export function lossesOf(row: Row, { tests }: Pick<Sheet, "tests">, language: Language): string[] {
  const text = homeworkTexts[language];
  if (row.unusable) return [describeUnusable(row.unusable, language)];
  if (!row.misses) return [text.notMarked];
  const reasons = row.misses.map((miss) => miss && describeLoss(miss, language));
  return [...new Set(reasons)].flatMap((reason) => {
    const failed = tests.filter((_, i) => reasons[i] === reason);
    const names =
      failed.length === tests.length && failed.length > 1 ? [text.allTests] : failed.map(({ name }) => name);
    return reason === null ? [] : text.loss(names, sumOfMarks(failed), reason);
  });
}

function isSameStudent(a: Row, b: Row): boolean {
  if ((a.number && a.number === b.number) || (a.account && a.account === b.account)) return true;
  return a.name === b.name && [a, b].every(({ number, account }) => !number && !account);
}

/** What the teacher should know about a row, whatever its marks. */
export function notesOn(row: Row, { id, rows }: Sheet, language: Language): string[] {
  const text = homeworkTexts[language];
  const { handedIn, encoding } = row;
  const others = rows.filter((other) => other !== row && isSameStudent(row, other));
  const isLatest = others.every((other) => handedIn && other.handedIn && other.handedIn.saved < handedIn.saved);
  const notes = [
    others.length > 0 && [text.again(others.length + 1), ...(isLatest ? [text.latest] : [])].join(" "),
    handedIn && handedIn.homework.id !== id && text.otherHomework(handedIn.homework.title),
    encoding && text.encoding(encoding.toUpperCase()),
  ];
  return notes.filter((note) => typeof note === "string");
}

export function csvOf(sheet: Sheet, language: Language): string {
  const { tests, rows } = sheet;
  const { number, name, marks, outOf, reasons, from } = homeworkTexts[language].columns;
  const header = [number, name, marks, outOf, ...tests.map((test) => test.name), reasons, from];
  const records = rows.map((row) => {
    const earned = (marks: number) => (awaitsMarking(row) ? "" : marks);
    return [
      row.number,
      row.name,
      earned(marksOf(row, tests)),
      sumOfMarks(tests),
      ...tests.map((test, i) => earned(row.misses?.[i] === null ? test.marks : 0)),
      [...lossesOf(row, sheet, language), ...notesOn(row, sheet, language)].join(" | "),
      row.from,
    ];
  });
  const field = (cell: string | number) => (typeof cell === "number" ? cell : textField(cell));
  return BOM + [header, ...records].map((cells) => `${cells.map(field).join(",")}\r\n`).join("");
}
