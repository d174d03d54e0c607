import { Bytes } from "../../engine/storage/bytes";
import { CHUNK_BYTES } from "../../engine/storage/disk";
import { decodeText } from "../../engine/writable/utf8";
import { damaged } from "../../engine/ifile/checksums";
import { crc32 } from "../../engine/storage/crc32";
import { Row } from "../../engine/output/rows";
import type { RowBlock } from "../../engine/output/rowWriter";
import type { JobRun, RowFile } from "../run";
import type { Tools } from "../tools";

/** The rows of one task, or of a view. A view mixes parts, so each of its rows has its own. */
export interface RowSource extends RowFile {
  part: number | null;
}

/** Is handed one object again and again, so it must copy what it keeps. */
export type RowVisitor = (row: Row) => void;

/** How much of its work a call has done, from 0 to 1. */
export type RowTools = Tools<number>;

/** The part of a row that a map wrote to a named output, and so sent to no partition. */
export const NO_PART = -1;

/** A row's part is the number of the task that wrote it, to its part file or to a named output. */
export function outputRows({ maps, reducers }: JobRun): RowSource[] {
  return [...reducers, ...maps].flatMap(({ rows, outline: { type, index } }) => {
    const part = type === "map" && reducers.length > 0 ? NO_PART : index;
    return rows ? [{ ...rows, part }] : [];
  });
}

export function countRows(sources: RowFile[]): number {
  return sources.flatMap(({ blocks }) => blocks).reduce((sum, { rows }) => sum + rows, 0);
}

export function keyText({ bytes, keyAt, keyLength }: Row, mostBytes = keyLength): string {
  return decodeText(bytes.u8, keyAt, Math.min(keyLength, mostBytes));
}

export function valueText({ bytes, valueAt, valueLength }: Row, mostBytes = valueLength): string {
  return decodeText(bytes.u8, valueAt, Math.min(valueLength, mostBytes));
}

const ZERO = 0x30;

export function cellNumber(bytes: Bytes, at: number, length: number): number {
  // Most numbers are counts, which are quicker to add up from their digits than to decode.
  let number = 0;
  for (let i = 0; i < length; i++) {
    const digit = bytes.u8[at + i] - ZERO;
    if (digit < 0 || digit > 9 || i >= 15) return Number(decodeText(bytes.u8, at, length));
    number = 10 * number + digit;
  }
  return number;
}

/** Visits every row in order, holding one chunk of the file at a time. */
export async function scanRows(
  sources: RowSource[],
  tools: Pick<RowTools, "open" | "emit">,
  visit: RowVisitor,
): Promise<void> {
  const total = countRows(sources);
  let done = 0;
  for (const source of sources) {
    const rowFile = tools.open(source.file, "output");
    const partFile = source.lines && tools.open(source.lines.file, "output");
    for (const blocks of chunksOf(source.blocks)) {
      const [first, last] = [blocks[0], blocks.at(-1)!];
      const [rows, lines] = await Promise.all([
        rowFile.read(first.start, last.end),
        first.lines && partFile!.read(first.lines.start, last.lines!.end),
      ]);
      for (const { start, end, checksum } of blocks) {
        if (crc32(rows.subarray(start - first.start, end - first.start)) !== checksum) throw damaged();
      }
      scanChunk(new Bytes(rows), lines && new Bytes(lines), source, visit);
      done += countRows([{ ...source, blocks }]);
      tools.emit(done / total);
    }
  }
}

/** Neighbouring blocks of one kind are read together. */
function chunksOf(blocks: RowBlock[]): RowBlock[][] {
  const chunks: RowBlock[][] = [];
  const joins = ([first]: RowBlock[], block: RowBlock) =>
    !first.lines === !block.lines && (block.lines ?? block).end - (first.lines ?? first).start <= CHUNK_BYTES;
  for (const block of blocks) {
    const chunk = chunks.at(-1);
    if (chunk && joins(chunk, block)) chunk.push(block);
    else chunks.push([block]);
  }
  return chunks;
}

function scanChunk(rows: Bytes, lines: Bytes | null, source: RowSource, visit: RowVisitor): void {
  const row = new Row();
  for (let at = 0, lineAt = 0; at < rows.u8.length;) {
    at = lines ? row.readMeasures(rows, at) : row.unpack(rows, at);
    if (lines) lineAt = row.findInLine(lines, lineAt, source.lines!.separatorBytes);
    row.part = source.part ?? row.part;
    visit(row);
  }
}
