import { JobError } from "../problems";
import type { Answer, Dialect, RowFault } from "../tableFacts";
import { DoubleWritable } from "../writable/numbers";
import { Text } from "../writable/text";
import { cutFields } from "./fields";
import { QUOTED } from "./layout";
import { dependsOnMark, readNumber, shortNumber } from "./numbers";
import { ANSWERS, type TableRules } from "./rules";
import { USUAL_SEPARATORS } from "./separator";
import type { Shape } from "./shape";

/** Turns a record's fields into the values of a table's columns, or fails with the cause. */
export class RowParser {
  private readonly headings: string[];

  constructor(
    private readonly shape: Shape,
    private readonly dialect: Dialect,
    private readonly rules: TableRules,
  ) {
    this.headings = shape.names.map((name) => name.toLowerCase());
  }

  cut(text: string): string[] {
    return cutFields(text, this.dialect.separator, this.dialect.width);
  }

  values(text: string, fields: string[]): unknown[] {
    const { names, types } = this.shape;
    const { positions, width, separator } = this.dialect;
    if (fields.length > width || (fields.length < names.length && !text.includes(separator))) {
      throw this.refusal(this.miscounted(text, fields.length));
    }
    if (this.isHeaderOfText(fields)) throw this.refusal({ kind: "header" });

    const values = new Array<unknown>(names.length);
    for (let i = 0; i < names.length; i++) {
      const cell = fields[positions[i]];
      if (!cell) throw this.refusal({ kind: "empty", column: names[i] });
      values[i] = types[i] === Text ? cell : this.number(cell, i, fields);
    }
    return values;
  }

  /** A header also fails as a row of numbers, so only a table of text has to look for one on every line. */
  isHeaderOfText(fields: unknown[]): boolean {
    return this.shape.numbers.length === 0 && this.isHeader(fields as string[]);
  }

  refusal(fault: RowFault, answers: Answer[] = []): JobError {
    const { separator } = this.dialect;
    return new JobError({ code: "badRow", columns: this.shape.names, separator, fault, answers: [...answers] });
  }

  private number(cell: string, position: number, fields: string[]): number {
    const type = this.shape.types[position];
    const value = this.rules.tableDecimal === "comma" ? NaN : shortNumber(cell, type !== DoubleWritable);
    return !Number.isNaN(value) && type.accepts(value) ? value : this.unusualNumber(cell, position, fields);
  }

  private unusualNumber(cell: string, position: number, fields: string[]): number {
    const type = this.shape.types[position];
    const mark = this.rules.tableDecimal;
    const value = readNumber(cell, mark || "point");
    const isInDoubt = mark === "" && dependsOnMark(cell, type !== DoubleWritable);
    if (!isInDoubt && Number.isFinite(value) && type.accepts(value)) return value;

    if (this.isHeader(fields)) throw this.refusal({ kind: "header" });
    const about = { column: this.shape.names[position], text: cell.slice(0, QUOTED) };
    const [point, comma] = [readNumber(cell, "point"), readNumber(cell, "comma")].map((n) =>
      Number.isNaN(n) ? null : n,
    );
    // Where no reading gives a number that the column can hold, the mark is not the cause.
    const answers = [type.accepts(point) && ANSWERS.point, type.accepts(comma) && ANSWERS.comma].filter((one) => !!one);
    if (answers.length > 0 && point !== comma)
      throw this.refusal({ kind: "decimalMark", ...about, point, comma }, answers);
    const holder = point === null && comma === null ? null : type.className.replace(/.*\./, "");
    throw this.refusal({ kind: "number", ...about, type: holder });
  }

  private miscounted(text: string, found: number): RowFault {
    const { width } = this.shape;
    const used = USUAL_SEPARATORS.find((other) => found === 1 && cutFields(text, other, width).length === width);
    if (used) return { kind: "separator", used };
    return this.cut(text).some((field) => field.startsWith('"')) ? { kind: "quote" } : { kind: "count", found };
  }

  private isHeader(fields: string[]): boolean {
    for (const heading of this.headings) if (!hasHeading(fields, heading)) return false;
    return true;
  }
}

function hasHeading(fields: string[], heading: string): boolean {
  for (const field of fields) if (field.length === heading.length && field.toLowerCase() === heading) return true;
  return false;
}
