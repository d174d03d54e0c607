import { defineJob, IntWritable } from "spillway";

export default defineJob({
  mapOutput: { key: IntWritable, value: IntWritable },
  map(offset, line, context) {
    const [year, temp] = line.split(" ").map(Number);
    context.write(year, temp);
  },
  reduce(year, temps, context) {
    context.write(year, [...temps].join(" "));
  },
});
