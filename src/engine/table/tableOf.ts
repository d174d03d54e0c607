import { generate, objectSource } from "../writable/generate";
import { type Columns, type RowOf, Shape, type Table } from "./shape";
import type { TableInput } from "./tableInput";

/** `table` as a job file gets it, which knows the file that the job is reading. */
export function tableOf<C extends Columns>(input: TableInput, columns: C, separator = "\t"): Table<RowOf<C>> {
  const shape = new Shape(columns, separator);
  const position = input.declare(shape);
  const source = `return ${objectSource(shape.names, (i) => `values[${i}]`)}`;
  const toRow = generate<(values: unknown[]) => RowOf<C>>("values", source);
  return {
    row(line) {
      if (typeof line !== "string") throw new TypeError(`row() takes text, not ${String(line)}`);
      const values = input.row(shape, position, line);
      return values && toRow(values);
    },
    load: (context, name) => input.load(shape, name, context.sideFile(name), toRow),
  };
}
