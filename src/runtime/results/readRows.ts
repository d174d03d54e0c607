import { clip } from "../../engine/clip";
import type { Row } from "../../engine/output/rows";
import { keyText, type RowSource, type RowTools, scanRows, valueText } from "./rows";

/** A row as the page prints it. */
export interface ShownRow {
  key: string;
  value: string;
  part: number;
}

export interface RowRange {
  sources: RowSource[];
  skip: number;
  count: number;
}

const SHOWN_CHARACTERS = 400;
const SHOWN_BYTES = 4 * SHOWN_CHARACTERS;

export function showRow(row: Row): ShownRow {
  return {
    key: clip(keyText(row, SHOWN_BYTES), SHOWN_CHARACTERS),
    value: clip(valueText(row, SHOWN_BYTES), SHOWN_CHARACTERS),
    part: row.part,
  };
}

/** Picks from the sparse index just the blocks that hold `count` rows from `from`. */
export function rowRange(all: RowSource[], from: number, count: number): RowRange {
  let end = 0;
  let skip = 0;
  const sources = all.map((source) => ({
    ...source,
    blocks: source.blocks.filter(({ rows }) => {
      const start = end;
      end += rows;
      if (start <= from) skip = from - start;
      return end > from && start < from + count;
    }),
  }));
  return { sources: sources.filter(({ blocks }) => blocks.length > 0), skip, count };
}

export async function readRows({ sources, skip, count }: RowRange, tools: RowTools): Promise<ShownRow[]> {
  const rows: ShownRow[] = [];
  await scanRows(sources, tools, (row) => {
    if (skip-- <= 0 && rows.length < count) rows.push(showRow(row));
  });
  return rows;
}
