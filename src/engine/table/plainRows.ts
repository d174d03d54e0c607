import type { Dialect } from "../tableFacts";
import { DoubleWritable } from "../writable/numbers";
import { Text } from "../writable/text";
import type { EncodedText } from "../writable/writable";
import { shortNumber } from "./numbers";
import type { Shape } from "./shape";

const SPACE = 0x20;
const QUOTE = 0x22;
const LAST_ASCII = 0x7e;

/**
 * An accelerator for the usual input line, which is ASCII, has no quote, and needs no tidying. It reads the line's
 * bytes once, and makes neither a list of fields nor a string for a number. `RowParser` gives the same values.
 */
export class PlainRows {
  /** By field: its column, or -1 if the table does not name it. */
  private readonly columns: Int32Array;
  private readonly mark: number;
  /** V8 would store a list that begins empty as doubles, and then compile a row's whole numbers wrongly, again and again. */
  private readonly nulls: unknown[];

  constructor(
    private readonly shape: Shape,
    { separator, positions, width }: Dialect,
  ) {
    this.columns = Int32Array.from({ length: width }, (_, field) => positions.indexOf(field));
    this.mark = separator.charCodeAt(0);
    this.nulls = shape.types.map(() => null);
  }

  /** A table of text has to see all of a line's fields, to tell whether it is a header. */
  static suits(shape: Shape, { separator, positions, width }: Dialect): boolean {
    const seesEnough = shape.numbers.length > 0 || width === shape.width;
    return seesEnough && separator.length === 1 && new Set(positions).size === positions.length;
  }

  /** Null for any other line. */
  values({ text, bytes: { u8 }, at, length }: EncodedText): unknown[] | null {
    if (length !== text.length) return null;
    const { columns, mark } = this;
    const { types } = this.shape;
    const values = this.nulls.slice();
    let end = -1;
    for (let field = 0; field < columns.length; field++) {
      const start = ++end;
      for (; end < length; end++) {
        const byte = u8[at + end];
        if (byte === mark) break;
        if (byte < SPACE || byte === QUOTE || byte > LAST_ASCII) return null;
      }
      if (start >= length || end === start || u8[at + start] === SPACE || u8[at + end - 1] === SPACE) return null;
      const column = columns[field];
      if (column < 0) continue;
      const type = types[column];
      const value = type === Text ? text.substring(start, end) : shortNumber(text, type !== DoubleWritable, start, end);
      if (type !== Text && (Number.isNaN(value) || !type.accepts(value))) return null;
      values[column] = value;
    }
    return end === length ? values : null;
  }
}
