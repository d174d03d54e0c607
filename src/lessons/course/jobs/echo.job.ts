import { defineJob, LongWritable, Text } from "spillway";

export default defineJob({
  mapOutput: { key: LongWritable, value: Text },
  map(key, line, context) {
    context.write(key, line);
  },
});
