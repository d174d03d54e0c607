import { create } from "zustand";
import { marksOf } from "../../../../exercises/homework/marking";
import type { Sheet } from "../../../../exercises/homework/sheet";

export type Order = "number" | "name" | "marks";

/** How the table was left, so that it is the same after a look at an answer. */
export const useTableView = create<{ order: Order; opened: { id: string; index: number } | null }>(() => ({
  order: "number",
  opened: null,
}));

const { compare } = new Intl.Collator("zh", { numeric: true });

/** The rows' indexes, in the order in which they are shown. */
export function sortedIndexes({ rows, tests }: Sheet, order: Order): number[] {
  const first = (a: number, b: number) =>
    order === "marks" ? marksOf(rows[a], tests) - marksOf(rows[b], tests) : compare(rows[a][order], rows[b][order]);
  return [...rows.keys()].sort((a, b) => first(a, b) || compare(rows[a].name, rows[b].name));
}
