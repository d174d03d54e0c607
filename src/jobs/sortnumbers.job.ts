import {
  defineJob,
  IntWritable,
  NullWritable,
  table,
} from "spillway";

const Numbers = table({ number: IntWritable });

// The shuffle does all the work: keys reach a reducer in order.
export default defineJob({
  mapOutput: { key: IntWritable, value: NullWritable },
  map(offset, line, context) {
    const row = Numbers.row(line);
    if (row) context.write(row.number, null);
  },
});
