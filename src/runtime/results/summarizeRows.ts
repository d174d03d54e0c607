import { Cell, type Row } from "../../engine/output/rows";
import { keyIsAmong } from "./matching";
import { type ShownRow, showRow } from "./readRows";
import { cellNumber, type RowSource, type RowTools, scanRows } from "./rows";

export interface RankedRow extends ShownRow {
  number: number;
}

/** What a column holds. It is `mixed` if its cells are of several kinds. */
export type ColumnKind = "null" | "text" | "number" | "mixed";

export interface Summary {
  rows: number;
  keys: ColumnKind;
  values: ColumnKind;
  /** The sum of the values, if each is a whole number and none is negative. */
  total: number | null;
  /** The rows with the largest values, and the same without the common words. */
  top: RankedRow[];
  topUncommon: RankedRow[];
}

const TOP_ROWS = 20;

/** The largest rows so far. Equal ones go by their keys' bytes, as in the sorted table. */
class Ranking {
  private readonly entries: { row: RankedRow; keyKind: number; key: Uint8Array }[] = [];

  get rows(): RankedRow[] {
    return this.entries.map(({ row }) => row);
  }

  admits(row: Row, number: number): boolean {
    return this.entries.length < TOP_ROWS || this.beats(row, number, TOP_ROWS - 1);
  }

  add(row: Row, number: number): void {
    let place = this.entries.length;
    while (place > 0 && this.beats(row, number, place - 1)) place--;
    const key = row.bytes.u8.slice(row.keyAt, row.keyAt + row.keyLength);
    this.entries.splice(place, 0, { row: { ...showRow(row), number }, keyKind: row.keyKind, key });
    this.entries.splice(TOP_ROWS);
  }

  private beats({ bytes: { u8 }, keyKind, keyAt, keyLength }: Row, number: number, place: number): boolean {
    const { row, keyKind: kind, key } = this.entries[place];
    if (number !== row.number) return number > row.number;
    if (keyKind !== kind) return keyKind < kind;
    for (let i = 0; i < keyLength && i < key.length; i++) if (u8[keyAt + i] !== key[i]) return u8[keyAt + i] < key[i];
    return keyLength < key.length;
  }
}

/** `seen` has a bit for each kind of cell. */
function columnKind(seen: number): ColumnKind {
  if (seen === 0) return "null";
  return (["null", "text", "number"] as const).find((kind) => seen === 1 << Cell[kind]) ?? "mixed";
}

/** All that the heading and the chart need, from one pass and with no sort. */
export async function summarizeRows(
  { sources, common }: { sources: RowSource[]; common: string[] },
  tools: RowTools,
): Promise<Summary> {
  const isCommon = keyIsAmong(common);
  const top = new Ranking();
  const topUncommon = new Ranking();
  const seen = { rows: 0, keys: 0, values: 0, total: 0 };
  await scanRows(sources, tools, (row) => {
    const kind = row.valueKind;
    const number = kind === Cell.number ? cellNumber(row.bytes, row.valueAt, row.valueLength) : NaN;
    seen.rows++;
    seen.keys |= 1 << row.keyKind;
    seen.values |= 1 << kind;
    seen.total += Number.isInteger(number) && number >= 0 ? number : NaN;
    if (!Number.isFinite(number) || !topUncommon.admits(row, number)) return;
    if (top.admits(row, number)) top.add(row, number);
    if (!isCommon(row)) topUncommon.add(row, number);
  });
  return {
    rows: seen.rows,
    keys: columnKind(seen.keys),
    values: columnKind(seen.values),
    total: Number.isNaN(seen.total) ? null : seen.total,
    top: top.rows,
    topUncommon: topUncommon.rows,
  };
}
