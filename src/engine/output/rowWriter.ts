import { Bytes } from "../storage/bytes";
import { crc32 } from "../storage/crc32";
import type { LocalFile } from "../storage/disk";
import { BufferedFile } from "./bufferedFile";
import { MAX_MEASURES_SIZE, type Row } from "./rows";

const BLOCK_ROWS = 1024;
const BLOCK_BYTES = 2 ** 18;

interface ByteRange {
  start: number;
  end: number;
}

/** A range of a row file: the sparse index has one of these for about every thousand rows. */
export interface RowBlock extends ByteRange {
  rows: number;
  checksum: number;
  /** Where its rows' lines are in the part file, if it has only their measures. Otherwise its rows are packed. */
  lines: ByteRange | null;
}

/** Writes the file through which an output's rows are browsed. */
export class RowWriter {
  readonly blocks: RowBlock[] = [];
  private readonly file: BufferedFile;
  /** Every row so far is a line of the part file. */
  private onlyLines = true;
  private block = new Bytes(256);
  private used = 0;
  private rows = 0;
  /** The size of the open block's lines in the part file. */
  private lineBytes = 0;

  constructor(file: LocalFile) {
    this.file = new BufferedFile(file, BLOCK_BYTES);
  }

  /** Adds the row of the part file's next line, which has this length. */
  addLine(row: Row, length: number): void {
    if (!this.onlyLines) return this.add(row);
    this.block = this.block.atLeast(this.used + MAX_MEASURES_SIZE, this.used);
    this.used = row.writeMeasures(this.block, this.used);
    this.lineBytes += length;
    this.endRow();
  }

  /** Adds a row that cannot be read from the part file. Later rows are packed too, so that blocks stay long. */
  add(row: Row): void {
    if (this.onlyLines) this.endBlock();
    this.onlyLines = false;
    this.block = this.block.atLeast(this.used + row.maxPackedSize, this.used);
    this.used = row.pack(this.block, this.used);
    this.endRow();
  }

  close(): void {
    this.endBlock();
    this.file.close();
  }

  private endRow(): void {
    if (++this.rows === BLOCK_ROWS || this.used + this.lineBytes >= BLOCK_BYTES) this.endBlock();
  }

  private endBlock(): void {
    const { file, blocks, rows } = this;
    if (rows === 0) return;
    const bytes = this.block.u8.subarray(0, this.used);
    const linesStart = blocks.at(-1)?.lines?.end ?? 0;
    const lines = this.onlyLines ? { start: linesStart, end: linesStart + this.lineBytes } : null;
    blocks.push({ start: file.size, end: file.size + bytes.length, rows, checksum: crc32(bytes), lines });
    file.write(bytes);
    this.rows = this.used = this.lineBytes = 0;
  }
}
