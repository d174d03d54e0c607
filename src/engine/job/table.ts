import { DoubleWritable, IntWritable, LongWritable } from "../io/numbers";
import { Text } from "../io/text";
import type { ValueOf, Writable } from "../io/writable.ts";
import { JobError, type RowFault } from "../problems";
import type { Context } from "./defineJob.ts";

type Columns = Record<string, Writable<string> | Writable<number>>;
export type RowOf<C extends Columns> = { [Name in keyof C]: ValueOf<C[Name]> };

export interface Table<Row> {
  /** The fields of a line, or null if it is blank. Any other line that does not fit fails the job. */
  row(line: string): Row | null;
  /** All the rows of a side file. */
  load(context: Pick<Context, "sideFile">, name: string): Row[];
}

interface Place {
  file: string;
  line: number;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const SEPARATORS = ["\t", ",", ";", "|", "，", " "];
const SHOWN = 60;
const QUOTE = 0x22;
const MINUS = 0x2d;
const ZERO = 0x30;

/**
 * Reads lines as rows of named, typed fields. `Number("")` is 0 and `Number("n/a")` is NaN, so a job
 * that cut up its own lines would go wrong in silence where Java's `parseInt` throws.
 */
export function table<C extends Columns>(columns: C, separator = "\t"): Table<RowOf<C>> {
  if (!separator) throw new TypeError("table: the separator cannot be empty");
  const names = Object.keys(columns);
  const headings = names.map((name) => name.toLowerCase());
  const types = Object.values(columns) as Writable<unknown>[];
  const untyped = names.find((_, i) => ![Text, IntWritable, LongWritable, DoubleWritable].includes(types[i] as never));
  if (untyped) throw new TypeError(`table: the column "${untyped}" needs Text or a number type`);

  const blank: Record<string, string | number> = Object.fromEntries(names.map((name) => [name, ""]));
  const isHeader = (fields: string[]) => headings.every((heading) => fields.some((field) => isHeading(field, heading)));
  const onlyText = types.every((type) => type === Text);

  function refuse(fields: string[], fault: RowFault, place: Place | undefined): JobError {
    // A header also fails as a row of numbers, so only a table of text has to look for one on every line.
    if (fields.length === names.length && isHeader(fields)) fault = { kind: "header" };
    return new JobError({ code: "badRow", columns: names, separator, fault, place });
  }

  function parse(line: string, place?: Place): RowOf<C> | null {
    const fields = cut(line, separator);
    if (fields.length === 0) return null;
    if (fields.length > names.length || (fields.length < names.length && !line.includes(separator))) {
      const used = SEPARATORS.find((other) => fields.length === 1 && cut(line, other).length === names.length);
      throw refuse(fields, used ? { kind: "separator", used } : { kind: "count", found: fields.length }, place);
    }
    if (onlyText && isHeader(fields)) throw refuse(fields, { kind: "header" }, place);

    const row = { ...blank };
    for (let i = 0; i < names.length; i++) {
      const column = names[i];
      const text = fields[i];
      if (!text) throw refuse(fields, { kind: "empty", column }, place);
      if (types[i] === Text) {
        row[column] = isAscii(text) ? text : text.normalize();
        continue;
      }
      const value = (row[column] = parseNumber(text));
      if (Number.isFinite(value) && types[i].accepts(value)) continue;
      const type = Number.isNaN(value) ? null : types[i].className.replace(/.*\./, "");
      throw refuse(fields, { kind: "number", column, text: text.slice(0, SHOWN), type }, place);
    }
    return row as RowOf<C>;
  }

  return {
    row: (line) => parse(line),
    load: (context, file) =>
      context
        .sideFile(file)
        .split(/\r\n?|\n/)
        .map((line, i) => parse(line, { file, line: i + 1 }))
        .filter((row) => row !== null),
  };
}

/** A line's fields without the spaces, quotes and empty last columns that spreadsheets add. */
function cut(line: string, separator: string): string[] {
  if (separator === " ") line = line.trim().replace(/\s+/g, " ");
  const fields: string[] = [];
  // `split` takes several times as long.
  for (let start = 0, end; start <= line.length; start = end + separator.length) {
    end = line.indexOf(separator, start);
    if (end < 0) end = line.length;
    const text = line.substring(start, end).trim();
    const quoted = text.length > 1 && text.charCodeAt(0) === QUOTE && text.endsWith('"');
    fields.push(quoted ? text.slice(1, -1).replaceAll('""', '"') : text);
  }
  while (fields.length > 0 && fields[fields.length - 1] === "") fields.pop();
  return fields;
}

function isHeading(field: string, heading: string): boolean {
  return field.length === heading.length && field.toLowerCase() === heading;
}

function isAscii(text: string): boolean {
  let bits = 0;
  for (let i = 0; i < text.length; i++) bits |= text.charCodeAt(i);
  return bits < 0x80;
}

/** NaN unless the text is a decimal number. Most are short and whole, and are quickest added up from their digits. */
function parseNumber(text: string): number {
  const negative = text.length > 1 && text.charCodeAt(0) === MINUS;
  let number = 0;
  for (let i = negative ? 1 : 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - ZERO;
    if (digit < 0 || digit > 9 || i >= 15) return NUMBER.test(text) ? Number(text) : NaN;
    number = 10 * number + digit;
  }
  return negative ? -number : number;
}
