import type { Bytes } from "../../engine/storage/bytes";
import { DoubleWritable } from "../../engine/writable/numbers";
import { Cell, type Row } from "../../engine/output/rows";
import { cellNumber } from "./rows";

export interface RowOrder {
  column: "key" | "value";
  descending: boolean;
}

export function maxSortKeySize(row: Row): number {
  return row.keyLength + row.valueLength + 2 * (1 + DoubleWritable.maxSize(0));
}

/**
 * Writes bytes whose unsigned order is the rows' order, as a Writable does for a spill, and returns the position
 * after them. Rows with equal values go by key.
 */
export function writeSortKey(row: Row, { column, descending }: RowOrder, key: Bytes, at: number): number {
  const byValue = column === "value";
  const end = byValue
    ? writeCell(row.valueKind, row.bytes, row.valueAt, row.valueLength, key, at)
    : writeCell(row.keyKind, row.bytes, row.keyAt, row.keyLength, key, at);
  if (descending) for (let i = at; i < end; i++) key.u8[i] ^= 0xff;
  return byValue ? writeCell(row.keyKind, row.bytes, row.keyAt, row.keyLength, key, end) : end;
}

function writeCell(kind: number, cell: Bytes, cellAt: number, length: number, key: Bytes, at: number): number {
  key.u8[at++] = kind;
  if (kind === Cell.number) {
    DoubleWritable.write(cellNumber(cell, cellAt, length), key, at);
    return DoubleWritable.writeSortKey(key, at, key, at);
  }
  // Text's sort key, for bytes that have no length in front of them.
  for (let i = 0; i < length; i++) key.u8[at++] = cell.u8[cellAt + i] + 1;
  key.u8[at] = 0;
  return at + 1;
}
