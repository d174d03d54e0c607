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

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const SEPARATORS = ["\t", ",", ";", "|", "，", " "];
const SHOWN = 60;

/**
 * Reads lines as rows of named, typed fields. `Number("")` is 0 and `Number("n/a")` is NaN, so a job
 * that cut up its own lines would go wrong in silence where Java's `parseInt` throws.
 */
export function table<C extends Columns>(columns: C, separator = "\t"): Table<RowOf<C>> {
  const names = Object.keys(columns);
  const headings = names.map((name) => name.toLowerCase());
  const types = Object.values(columns) as Writable<unknown>[];
  const untyped = names.find((_, i) => ![Text, IntWritable, LongWritable, DoubleWritable].includes(types[i] as never));
  if (untyped) throw new TypeError(`table: the column "${untyped}" needs Text or a number type`);

  function parse(line: string, place?: { file: string; line: number }): RowOf<C> | null {
    const refuse = (fault: RowFault) => new JobError({ code: "badRow", columns: names, separator, fault, place });
    const fields = cut(line, separator);
    if (fields.length === 0) return null;
    if (fields.length > names.length || (names.length > 1 && !line.includes(separator))) {
      const used = SEPARATORS.find((other) => fields.length === 1 && cut(line, other).length === names.length);
      throw refuse(used ? { kind: "separator", used } : { kind: "count", found: fields.length });
    }
    if (headings.every((heading) => fields.some((field) => field.toLowerCase() === heading)))
      throw refuse({ kind: "header" });

    const row: Record<string, string | number> = {};
    names.forEach((column, i) => {
      const text = fields[i];
      if (!text) throw refuse({ kind: "empty", column });
      if (types[i] === Text) return void (row[column] = text.normalize());
      const value = (row[column] = NUMBER.test(text) ? Number(text) : NaN);
      if (Number.isFinite(value) && types[i].accepts(value)) return;
      const type = Number.isNaN(value) ? null : types[i].className.replace(/.*\./, "");
      throw refuse({ kind: "number", column, text: text.slice(0, SHOWN), type });
    });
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
  const fields = (separator === " " ? line.trim().split(/\s+/) : line.split(separator)).map((field) => {
    const text = field.trim();
    return text.length > 1 && text[0] === '"' && text.endsWith('"') ? text.slice(1, -1).replaceAll('""', '"') : text;
  });
  while (fields.at(-1) === "") fields.pop();
  return fields;
}
