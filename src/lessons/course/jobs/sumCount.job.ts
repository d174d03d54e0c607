import { defineJob, DoubleWritable, struct, Text } from "spillway";

const Part = struct({ sum: DoubleWritable, n: DoubleWritable });

export default defineJob({
  mapOutput: { key: Text, value: Part },
  map(offset, line, context) {
    const [name, mark] = line.split(" ");
    context.write(name, { sum: Number(mark), n: 1 });
  },
  combine(name, parts, context) {
    const { sum, n } = addUp(parts);
    context.write(name, { sum: sum / n, n: 1 });
  },
  reduce(name, parts, context) {
    const { sum, n } = addUp(parts);
    context.write(name, sum / n);
  },
});

function addUp(parts: Iterable<{ sum: number; n: number }>) {
  const total = { sum: 0, n: 0 };
  for (const part of parts) {
    total.sum += part.sum;
    total.n += part.n;
  }
  return total;
}
