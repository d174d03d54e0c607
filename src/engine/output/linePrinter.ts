import { JobError } from "../problems";
import { Bytes, copyBytes } from "../storage/bytes";
import { MAX_DIGITS, printInt } from "../writable/printInt";
import { describe } from "../writable/describe";
import { fieldsOf, printUntyped } from "../writable/format";
import { DoubleWritable, FloatWritable } from "../writable/numbers";
import { encodeText } from "../writable/utf8";
import { BytesWritable } from "../writable/variable";
import type { PairTypes, Writable } from "../writable/writable";
import type { BufferedFile } from "./bufferedFile";
import { Cell, cellKind, Row } from "./rows";

const TAB = 0x09;
const LF = 0x0a;

/** Text, or an int, whose digits need no string. */
type Field = string | number;
/** Bytes are written as they are. Fields are written with tabs between them, for less than joining them would cost. */
type Printable = Field | Field[] | Uint8Array;

/** The types that an output's pairs are printed as. */
export interface OutputTypes extends Partial<PairTypes> {
  /** Hadoop checks no class here, but types that the job declared for its output are its own promise. */
  checked: boolean;
}

/** Hadoop's TextOutputFormat: key, separator, value and LF. A null side is left out, and the separator with it. */
export class LinePrinter {
  /** Where the latest key and value lie in the file's buffer. */
  readonly row = new Row();
  readonly separator: Bytes;

  constructor(separator: string) {
    this.separator = new Bytes(new TextEncoder().encode(separator));
  }

  /** Prints a line into the file's buffer and returns its end. The line is part of the file once `used` is set to that. */
  print(key: unknown, value: unknown, types: OutputTypes, file: BufferedFile): number {
    const { row, separator } = this;
    const keyForm = printable("key", key, types.key, types.checked);
    const valueForm = printable("value", value, types.value, types.checked);
    file.reserve(maxSize(keyForm) + separator.u8.length + maxSize(valueForm) + 1);
    const buffer = (row.bytes = file.buffer);
    row.keyKind = cellKind(key);
    row.valueKind = cellKind(value);
    let at = (row.keyAt = file.used);
    row.keyLength = (at = put(keyForm, buffer.u8, at)) - row.keyAt;
    if (row.hasSeparator) {
      copyBytes(separator, 0, buffer, at, separator.u8.length);
      at += separator.u8.length;
    }
    row.valueAt = at;
    row.valueLength = (at = put(valueForm, buffer.u8, at)) - row.valueAt;
    if (row.keyKind !== Cell.null || row.valueKind !== Cell.null) buffer.u8[at++] = LF;
    return at;
  }
}

function printable(
  side: "key" | "value",
  value: unknown,
  type: Writable<unknown> | undefined,
  checked: boolean,
): Printable {
  if (value === null || value === undefined) return "";
  if (checked && !type!.accepts(value)) {
    throw new JobError({ code: "outputType", side, type: type!.className, value: describe(value) });
  }
  if (typeof value === "string") return value;
  if (isInt(value) && type !== DoubleWritable && type !== FloatWritable) return value | 0;
  return otherPrintable(value, type);
}

function otherPrintable(value: unknown, type: Writable<unknown> | undefined): Printable {
  if (value instanceof Uint8Array && type !== BytesWritable) return value;
  if (type?.accepts(value)) return type.format(value);
  return fieldsOf(value)?.map(fieldFor) ?? printUntyped(value);
}

function fieldFor(value: unknown): Field {
  return typeof value === "string" ? value : isInt(value) ? value | 0 : `${printUntyped(value)}`;
}

function isInt(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

function maxSize(form: Printable): number {
  if (typeof form === "number") return MAX_DIGITS;
  return Array.isArray(form) ? form.reduce(addFieldSize, 0) : 3 * form.length;
}

function addFieldSize(size: number, field: Field): number {
  return size + 1 + maxSize(field);
}

function put(form: Printable, bytes: Uint8Array, at: number): number {
  if (typeof form === "string") return encodeText(form, bytes, at);
  if (typeof form === "number") return printInt(form, bytes, at);
  if (Array.isArray(form)) return putFields(form, bytes, at);
  bytes.set(form, at);
  return at + form.length;
}

function putFields(fields: Field[], bytes: Uint8Array, at: number): number {
  for (let i = 0; i < fields.length; i++) {
    if (i > 0) bytes[at++] = TAB;
    at = put(fields[i], bytes, at);
  }
  return at;
}
