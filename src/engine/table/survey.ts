import type { Config } from "../config/config";
import { formatName, type InputFormat } from "../input/formats";
import { LineReader } from "../input/lineReader";
import type { FileRange, OpenInput } from "../input/splits";
import type { TableRecord, TableStart } from "../tableFacts";
import { layOut } from "./layout";
import { hasOddQuotes, LONGEST_RECORD, RecordJoiner } from "./records";
import type { Sample } from "./sample";
import type { Shape } from "./shape";

/** How much of a file's start is looked at, and of its end. */
export const HEAD_LINES = 2000;
export const TAIL_LINES = 50;
const HEAD_BYTES = 2 ** 22;
const TAIL_BYTES = 2 ** 13;
/** Room for the line that a range starts in. */
const LAST_LINE = 2 ** 14;
/** How far before a range to look for a quote that is still open there. */
const LOOK_BACK = LONGEST_RECORD + LAST_LINE;
const QUOTE = 0x22;

/**
 * Settles once, before any map starts, how each file holds each of a job's tables, and adds that to its ranges. A map
 * sees only its own lines, and from those could not tell a header from a row, or that it begins within quotes.
 */
export async function surveyTables(
  shapes: Shape[],
  formatOf: (file: OpenInput) => InputFormat | undefined,
  files: OpenInput[],
  all: FileRange[],
  config: Config,
): Promise<void> {
  const rangesOf = files.map((): FileRange[] => []);
  for (const range of all) rangesOf[range.file].push(range);
  // A bad byte is left for its map to report.
  const rules = { ...config, replaceBadBytes: true, tableMultiline: config.tableMultiline && !config.delimiter };

  for (const [i, file] of files.entries()) {
    const ranges = rangesOf[i].toSorted((a, b) => a.start - b.start);
    const givesLines = !["own", "keyValue"].includes(formatName(formatOf(file)));
    if (ranges.length === 0 || !givesLines) continue;
    const sample = await readSample(file, rules);
    const layouts = shapes.map((shape) => layOut(shape, sample, rules));
    const open = new Map<string, TableStart["open"][]>();
    if (await mayWrap(file, ranges, rules)) {
      for (const { separator, multiline } of layouts) {
        if (multiline && !open.has(separator)) open.set(separator, await openRecords(file, ranges, separator, rules));
      }
    }
    ranges.forEach((range, position) => {
      range.tables = layouts.map((layout) => ({ layout, open: open.get(layout.separator)?.[position] ?? null }));
    });
  }
}

/** Offers each line that begins after `start`, and by `end`, to `wantsMore`, until that says no. */
async function scan(
  file: OpenInput,
  { start = 0, end = file.source.size },
  rules: Config,
  wantsMore: (text: string, offset: number) => boolean,
) {
  const reader = new LineReader({ ...file, splittable: true }, { file: 0, start, length: end - start }, rules);
  await reader.open();
  while (await reader.fill()) while (reader.next()) if (!wantsMore(reader.value, reader.offset)) return;
}

async function readSample(file: OpenInput, rules: Config): Promise<Sample> {
  const head: TableRecord[] = [];
  let lines = 0;
  await scan(file, {}, rules, (text, offset) => {
    head.push({ text, offset });
    if (!text.startsWith("#")) lines++;
    return lines < HEAD_LINES && offset < HEAD_BYTES;
  });
  const after = head.at(-1)?.offset ?? 0;
  if (lines < HEAD_LINES && after < HEAD_BYTES) return { file: file.name, head, tail: [] };

  const tail: TableRecord[] = [];
  for (let bytes = TAIL_BYTES, start = Infinity; tail.length === 0 && start > after; bytes *= 8) {
    start = Math.max(after, file.source.size - bytes);
    await scan(file, { start }, rules, (text, offset) => tail.push({ text, offset }) > 0);
  }
  return { file: file.name, head, tail: tail.slice(-TAIL_LINES) };
}

/** False if no range can begin within a record. One opens only on a line with an odd number of quotes, and is not long. */
async function mayWrap(file: OpenInput, ranges: FileRange[], rules: Config): Promise<boolean> {
  if (ranges.length === 1) return false;
  // Reading the whole file is then no more work.
  if (file.source.size < ranges.length * LOOK_BACK) return true;
  for (const { start: end } of ranges.slice(1)) {
    const start = Math.max(0, end - LOOK_BACK);
    let isOdd = false;
    let lastLine = start;
    // Before a quote, no line but the last can matter.
    const skipsAhead = start > 0 && !(await file.source.read(start, end)).includes(QUOTE);
    await scan(file, { start: skipsAhead ? end - LAST_LINE : start, end }, rules, (text, offset) => {
      lastLine = offset;
      isOdd = hasOddQuotes(text);
      return !isOdd;
    });
    if (isOdd || (start > 0 && lastLine - LONGEST_RECORD <= start)) return true;
  }
  return false;
}

/** For each range, the record that is open at its first line. Only the range that closes a record is given its text. */
async function openRecords(file: OpenInput, ranges: FileRange[], separator: string, rules: Config) {
  const joiner = new RecordJoiner(separator);
  const open: TableStart["open"][] = [null];
  await scan(file, {}, rules, (text, offset) => {
    while (open.length < ranges.length && offset > ranges[open.length].start) {
      const before = open.at(-1);
      if (before && before.offset === joiner.open?.offset) open[open.length - 1] = { ...before, text: "" };
      open.push(joiner.open);
    }
    joiner.add(text, offset);
    return open.length < ranges.length;
  });
  return open;
}
