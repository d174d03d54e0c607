import type { Dialect } from "../tableFacts";
import { DoubleWritable } from "../writable/numbers";
import { Text } from "../writable/text";
import type { EncodedText, Writable } from "../writable/writable";
import { shortNumber } from "./numbers";
import type { Shape } from "./shape";

const SPACE = 0x20;
const QUOTE = 0x22;
const ZERO = 0x30;
const LAST_ASCII = 0x7e;
/** So many digits always make an int. */
const INT_DIGITS = 9;

// What a byte says of its field. A digit says nothing.
const NOT_DIGITS = 1;
const NOT_PLAIN = 2;
const SIGNS = Uint8Array.from({ length: 256 }, (_, byte) => {
  if (byte < SPACE || byte === QUOTE || byte > LAST_ASCII) return NOT_PLAIN;
  return byte >= ZERO && byte <= ZERO + 9 ? 0 : NOT_DIGITS;
});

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
      let signs = 0;
      let digits = 0;
      for (let byte; end < length && (byte = u8[(at + end) | 0]) !== mark; end++) {
        signs |= SIGNS[byte];
        digits = (Math.imul(digits, 10) + byte - ZERO) | 0;
      }
      if (signs >= NOT_PLAIN || start >= length || end === start) return null;
      if (signs !== 0 && (u8[at + start] === SPACE || u8[at + end - 1] === SPACE)) return null;
      const column = columns[field];
      if (column < 0) continue;
      const type = types[column];
      if (type === Text) values[column] = text.substring(start, end);
      else if (signs === 0 && end - start <= INT_DIGITS) values[column] = digits;
      else if ((values[column] = otherNumber(type, text, start, end)) === null) return null;
    }
    return end === length ? values : null;
  }
}

function otherNumber(type: Writable<unknown>, text: string, start: number, end: number): number | null {
  const value = shortNumber(text, type !== DoubleWritable, start, end);
  return !Number.isNaN(value) && type.accepts(value) ? value : null;
}
