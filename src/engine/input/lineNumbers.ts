import { JobError } from "../problems";
import { LineReader } from "./lineReader";
import type { RecordReader } from "./recordReader";
import type { OpenInput } from "./splits";

/** Every line of a file, as an editor would count them. The reader needs no `open`. */
export function wholeFileLines(input: OpenInput): LineReader {
  const rules = { delimiter: "", maxLineLength: Infinity, replaceBadBytes: true };
  return new LineReader({ ...input, splittable: false }, { file: 0, start: 0, length: input.size }, rules);
}

/** The number, from 1, of the line that holds a byte. A map knows only offsets, so this reads the file up to it. */
export async function lineNumberAt(input: OpenInput, offset: number): Promise<number> {
  const reader = wholeFileLines(input);
  let line = 1;
  while (await reader.fill()) for (; reader.next(); line++) if (reader.position > offset) return line;
  return line;
}

/** If the error is about a table's row, says which: the one that the reader stands at. */
export async function locateRow(error: unknown, { input, offset }: RecordReader): Promise<void> {
  if (!(error instanceof JobError) || error.problem.code !== "badRow") return;
  error.problem.place ??= { file: input.name, line: await lineNumberAt(input, offset) };
}
