import { defineJob, descending, IntWritable, struct } from "spillway";

const Key = struct({
  year: IntWritable,
  temp: descending(IntWritable),
});

export default defineJob({
  mapOutput: { key: Key, value: IntWritable },
  map(offset, line, context) {
    const [year, temp] = line.split(" ").map(Number);
    context.write({ year, temp }, temp);
  },
  partition(key, value, reducers) {
    return (key.year + key.temp) % reducers;
  },
  groupingComparator: (a, b) => a.year - b.year,
  reduce(key, temps, context) {
    context.write(key.year, [...temps].join(" "));
  },
});
