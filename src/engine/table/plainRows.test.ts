import fc from "fast-check";
import { expect, test } from "vitest";
import { Bytes } from "../storage/bytes";
import { DoubleWritable, IntWritable } from "../writable/numbers";
import { Text } from "../writable/text";
import { FileRows } from "./fileRows";
import { NO_RULES } from "./rules";
import { Shape } from "./shape";

const SHAPES = [{ a: Text, b: IntWritable }, { a: Text, b: Text }, { a: DoubleWritable, b: Text }, { a: IntWritable }];

function outcome(shape, layout, text, encoded) {
  const passed = [];
  try {
    const rows = new FileRows(shape, { layout, open: null }, NO_RULES, (reason) => passed.push(reason));
    return { values: rows.read(text, 0, encoded), passed };
  } catch (error) {
    return error.problem;
  }
}

test("a line gives the same row, or the same fault, whether or not its bytes are at hand", () => {
  const odd = fc.string({ unit: fc.constantFrom(...'aB1-. "#`é\t\0', "000", "999999999", "2147483648"), maxLength: 4 });
  const cell = fc.oneof(fc.constantFrom("a", "b", "12", "-3", "4.5", "x y"), odd);
  const property = fc.property(
    fc.constantFrom(...SHAPES),
    fc.constantFrom(",", "\t", " "),
    fc.array(cell, { minLength: 1, maxLength: 3 }),
    fc.boolean(),
    (columns, separator, cells, isWider) => {
      const shape = new Shape(columns, separator);
      const positions = isWider ? [shape.width, 0].slice(0, shape.width) : [...shape.names.keys()];
      const width = shape.width + Number(isWider);
      const layout = { separator, positions, width, multiline: true, header: "a,12", verdicts: [], above: null };
      const text = cells.join(separator);
      const bytes = new Bytes(new TextEncoder().encode(`..${text}\n`));
      const encoded = { text, bytes, at: 2, length: bytes.u8.length - 3 };
      expect(outcome(shape, layout, text, encoded)).toEqual(outcome(shape, layout, text, undefined));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
