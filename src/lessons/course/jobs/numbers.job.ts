import { defineJob, IntWritable, Text } from "spillway";

export default defineJob({
  mapOutput: { key: Text, value: IntWritable },
  map(offset, line, context) {
    context.write(line, 1);
  },
});
