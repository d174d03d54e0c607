import { clip } from "../../engine/clip";
import type { Program } from "../../languages/program";
import { isMrjob } from "../../languages/python/streaming/commands";
import { unmatchedLines } from "../../runtime/check/compareOutputs";
import type { Rubric } from "../exercise";
import type { Reason, SomeRows } from "./verdict";

export type Matching = Omit<Rubric, "tests">;

const SHOWN = { rows: 8, characters: 200 };

/** Streaming ends a row that has no value with a tab, and an empty row says nothing. */
function tidy(lines: string[]): string[] {
  return lines.map((line) => line.trimEnd()).filter((row) => row !== "");
}

/** Spaces between fields are as good as a tab. */
function comparable(rows: string[]): string[] {
  return rows.map((row) => (row.includes(" ") ? row.replace(/[ \t]+/g, "\t") : row));
}

function fieldsIn(cell: string): unknown[] {
  const value: unknown = JSON.parse(cell);
  // A number stays as it was written, since it may be too long for a double.
  return typeof value === "number" ? [cell] : [value].flat(Infinity).filter((field) => field !== null);
}

/** The ways to read an answer's output, the likeliest first. Unless told otherwise, mrjob writes each key and value as JSON. */
export function readingsOf(lines: string[], program: Program): string[][] {
  const rows = tidy(lines);
  if (program.language !== "python" || !isMrjob(program)) return [rows];
  try {
    return [tidy(rows.map((row) => row.split("\t").flatMap(fieldsIn).join("\t"))), rows];
  } catch {
    return [rows];
  }
}

export function keyOf(row: string): string {
  return row.split(/[ \t]/, 1)[0];
}

export function shortened(row: string): string {
  return clip(row, SHOWN.characters);
}

function some(rows: string[]): SomeRows {
  return { rows: rows.slice(0, SHOWN.rows).map(shortened), count: rows.length };
}

/** Null if the rows are as expected. */
export function compareRows(expected: string[], rows: string[], { ordered, tolerance }: Matching): Reason | null {
  const [wanted, got] = [comparable(expected), comparable(rows)];
  const { lost, gained } = unmatchedLines(wanted, got, tolerance);
  if (lost.length + gained.length > 0) {
    const [missing, unexpected] = [some(lost.map((i) => expected[i])), some(gained.map((i) => rows[i]))];
    return { kind: "rows", hardCoded: false, repeated: wanted.includes(got[gained[0]]), missing, unexpected };
  }
  const isMisplaced = (row: string, i: number) =>
    row !== got[i] && unmatchedLines([row], [got[i]], tolerance).lost.length > 0;
  const position = ordered ? wanted.findIndex(isMisplaced) : -1;
  if (position < 0) return null;
  return { kind: "order", position, missing: some(expected.slice(position)), unexpected: some(rows.slice(position)) };
}
