import {
  type Context,
  defineJob,
  DoubleWritable,
  IntWritable,
  table,
} from "spillway";

const Readings = table({
  year: IntWritable,
  celsius: DoubleWritable,
});

// The highest of the highest is the highest, so this can combine too.
function highest(
  year: number,
  readings: Iterable<number>,
  context: Context<number, number>,
) {
  let max = -Infinity;
  for (const celsius of readings) max = Math.max(max, celsius);
  context.write(year, max);
}

export default defineJob({
  mapOutput: { key: IntWritable, value: DoubleWritable },
  output: { key: IntWritable, value: DoubleWritable },
  map(offset, line, context) {
    const row = Readings.row(line);
    if (row) context.write(row.year, row.celsius);
  },
  combine: highest,
  reduce: highest,
});
