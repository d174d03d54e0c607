import { defineJob, IntWritable, NullWritable } from "spillway";

// The shuffle does all the work: keys reach a reducer in order.
export default defineJob({
  mapOutput: { key: IntWritable, value: NullWritable },
  map(offset, line, context) {
    if (line.trim() === "") return;
    context.write(Number(line), null);
  },
});
