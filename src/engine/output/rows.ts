import { type Bytes, copyBytes, NO_BYTES } from "../storage/bytes";
import { MAX_VINT_SIZE, readVint, vintSize, writeVint } from "../writable/vint";

/** What a row's key or value was before it was printed. */
export const Cell = { null: 0, text: 1, number: 2 } as const;
const KIND_BITS = 2;
const KIND_MASK = 3;
const PART_BYTES = 4;
export const MAX_MEASURES_SIZE = 2 * MAX_VINT_SIZE;

/** A number that a job's language has printed in its own way. */
export class Numeral {
  constructor(private readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

export function cellKind(value: unknown): number {
  if (value === null || value === undefined) return Cell.null;
  return typeof value === "number" || value instanceof Numeral ? Cell.number : Cell.text;
}

/**
 * A printed key and value, where they lie. Keys may hold tabs and line breaks, so a line of output can be parsed back only
 * with its **measures**: the length and kind of each. A **packed** row is its measures, its part and its text.
 */
export class Row {
  bytes = NO_BYTES;
  keyKind = 0;
  keyAt = 0;
  keyLength = 0;
  valueKind = 0;
  valueAt = 0;
  valueLength = 0;
  /** The part file that it was written to. */
  part = 0;

  /** A null side is left out of a line, and the separator with it. */
  get hasSeparator(): boolean {
    return this.keyKind !== Cell.null && this.valueKind !== Cell.null;
  }

  get maxPackedSize(): number {
    return MAX_MEASURES_SIZE + PART_BYTES + this.keyLength + this.valueLength;
  }

  // Each of these returns the position after what it has written or read.

  writeMeasures({ u8 }: Bytes, at: number): number {
    at = writeVint(u8, at, (this.keyLength << KIND_BITS) | this.keyKind);
    return writeVint(u8, at, (this.valueLength << KIND_BITS) | this.valueKind);
  }

  readMeasures({ u8 }: Bytes, at: number): number {
    const key = readVint(u8, at);
    const value = readVint(u8, (at += vintSize(key)));
    this.keyKind = key & KIND_MASK;
    this.keyLength = key >> KIND_BITS;
    this.valueKind = value & KIND_MASK;
    this.valueLength = value >> KIND_BITS;
    return at + vintSize(value);
  }

  pack(target: Bytes, at: number): number {
    const keyAt = this.writeMeasures(target, at) + PART_BYTES;
    target.view.setInt32(keyAt - PART_BYTES, this.part);
    copyBytes(this.bytes, this.keyAt, target, keyAt, this.keyLength);
    copyBytes(this.bytes, this.valueAt, target, keyAt + this.keyLength, this.valueLength);
    return keyAt + this.keyLength + this.valueLength;
  }

  unpack(source: Bytes, at: number): number {
    this.bytes = source;
    this.keyAt = this.readMeasures(source, at) + PART_BYTES;
    this.part = source.view.getInt32(this.keyAt - PART_BYTES);
    this.valueAt = this.keyAt + this.keyLength;
    return this.valueAt + this.valueLength;
  }

  /** Finds the key and value in a line of output, once the measures are known. */
  findInLine(lines: Bytes, at: number, separatorBytes: number): number {
    this.bytes = lines;
    this.keyAt = at;
    this.valueAt = at + this.keyLength + (this.hasSeparator ? separatorBytes : 0);
    return this.valueAt + this.valueLength + 1;
  }
}
