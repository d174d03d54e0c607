import { defineJob, IntWritable, Text } from "spillway";

export default defineJob({
  mapOutput: { key: Text, value: IntWritable },
  map(offset, line, context) {
    const [fruit, sold] = line.split(" ");
    context.write(fruit, Number(sold));
  },
  reduce(fruit, values, context) {
    let sum = 0;
    for (const sold of values) sum += sold;
    context.write(fruit, sum);
  },
});
