import {
  defineJob,
  DoubleWritable,
  IntWritable,
  LongWritable,
  struct,
  table,
  Text,
} from "spillway";

const Scores = table({ name: Text, score: LongWritable });

// Means cannot be added up, but sums and counts can.
const SumCount = struct({ sum: LongWritable, count: IntWritable });

function add(parts: Iterable<{ sum: number; count: number }>) {
  const total = { sum: 0, count: 0 };
  for (const part of parts) {
    total.sum += part.sum;
    total.count += part.count;
  }
  return total;
}

export default defineJob({
  mapOutput: { key: Text, value: SumCount },
  output: { key: Text, value: DoubleWritable },
  map(offset, line, context) {
    const row = Scores.row(line);
    if (row) context.write(row.name, { sum: row.score, count: 1 });
  },
  combine(name, parts, context) {
    context.write(name, add(parts));
  },
  reduce(name, parts, context) {
    const { sum, count } = add(parts);
    context.write(name, sum / count);
  },
});
