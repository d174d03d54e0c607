import { defineJob, LongWritable, Text } from "spillway";

// With no reduce function, every pair is written as it is.
export default defineJob({
  mapOutput: { key: LongWritable, value: Text },
  map(offset, line, context) {
    context.write(offset, line);
  },
});
