import { PlainFile } from "../../engine/storage/disk";
import { RowWriter } from "../../engine/output/rowWriter";
import { passes, type RowFilter } from "./matching";
import { countRows, type RowSource, type RowTools, type RowVisitor, scanRows } from "./rows";
import { RowSorter } from "./rowSorter";
import type { RowOrder } from "./sortKey";

export interface Selection {
  sources: RowSource[];
  /** Without one, rows keep the order that they have. */
  order?: RowOrder | null;
  filter?: RowFilter;
}

const ROWS_BETWEEN_REPORTS = 2 ** 17;

export async function selectRows({ sources, order, filter }: Selection, tools: RowTools, visit: RowVisitor) {
  const test = filter && passes(filter);
  const filtered = (next: RowVisitor): RowVisitor => (test ? (row) => test(row) && next(row) : next);
  if (!order) return scanRows(sources, tools, filtered(visit));

  const sorter = new RowSorter(order, await tools.create("sort"));
  const firstHalf = { open: tools.open, emit: (fraction: number) => tools.emit(fraction / 2) };
  await scanRows(
    sources,
    firstHalf,
    filtered((row) => sorter.add(row)),
  );
  const total = countRows(sources);
  let done = 0;
  sorter.finish((row) => {
    visit(row);
    if (++done % ROWS_BETWEEN_REPORTS === 0) tools.emit((1 + done / total) / 2);
  });
}

/** Writes the selected rows to a file with an index of its own, so that any of them can be read at once. */
export async function writeView(selection: Selection, tools: RowTools): Promise<RowSource> {
  const file = await tools.create("view.rows");
  const writer = new RowWriter(new PlainFile(file));
  await selectRows(selection, tools, (row) => writer.add(row));
  writer.close();
  return { file: await file.commit(), blocks: writer.blocks, part: null };
}
