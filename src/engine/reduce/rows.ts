import { Bytes, copyBytes } from "../io/bytes";
import type { LocalFile } from "../io/disk";
import { IFileWriter } from "../io/ifileWriter";
import { RawRecord } from "../io/records";
import type { IndexEntry } from "../io/spillIndex";

// Keys may hold tabs and line breaks, so a part file cannot be parsed back. Its rows are kept beside it
// as IFile segments. A row's key and value are cells: a kind byte, then the printed text in UTF-8.

export const Cell = { null: 0, text: 1, number: 2 } as const;

const BLOCK_ROWS = 1024;
const BLOCK_BYTES = 2 ** 18;

/** One segment of a row file: the sparse index has one of these for about every thousand rows. */
export interface RowBlock extends IndexEntry {
  rows: number;
}

export function cellKind(value: unknown): number {
  return value === null || value === undefined ? Cell.null : typeof value === "number" ? Cell.number : Cell.text;
}

export class RowWriter {
  readonly blocks: RowBlock[] = [];
  private readonly writer = new IFileWriter();
  private readonly record = new RawRecord();
  private cells = new Bytes(256);
  private rows = 0;
  private blockStart = 0;

  constructor(file: LocalFile) {
    this.writer.open(file);
  }

  /** Adds a row whose key and value are printed in `text`. */
  append(
    text: Bytes,
    keyKind: number,
    keyAt: number,
    keyEnd: number,
    valueKind: number,
    valueAt: number,
    valueEnd: number,
  ): void {
    const { record } = this;
    record.valueAt = record.keyLength = 1 + keyEnd - keyAt;
    record.valueLength = 1 + valueEnd - valueAt;
    const cells = (record.key = record.value = this.cells = this.cells.atLeast(record.keyLength + record.valueLength));
    cells.u8[0] = keyKind;
    copyBytes(text, keyAt, cells, 1, keyEnd - keyAt);
    cells.u8[record.valueAt] = valueKind;
    copyBytes(text, valueAt, cells, record.valueAt + 1, valueEnd - valueAt);
    this.appendRecord(record);
  }

  /** Adds a row that is already in cells. */
  appendRecord(row: RawRecord): void {
    this.writer.append(row);
    if (++this.rows === BLOCK_ROWS || this.writer.position - this.blockStart >= BLOCK_BYTES) this.endBlock();
  }

  close(): void {
    if (this.rows > 0) this.endBlock();
    this.writer.flush();
  }

  private endBlock(): void {
    this.blocks.push({ ...this.writer.endSegment(), rows: this.rows });
    this.rows = 0;
    this.blockStart = this.writer.position;
  }
}
