import {
  defineJob,
  LongWritable,
  struct,
  table,
  Text,
} from "spillway";

const Sessions = table({
  phone: Text,
  up: LongWritable,
  down: LongWritable,
});

// A composite value: Java's FlowBean.
const Flow = struct({ up: LongWritable, down: LongWritable });

const PREFIXES = ["136", "137"];

export default defineJob({
  mapOutput: { key: Text, value: Flow },
  map(offset, line, context) {
    const row = Sessions.row(line);
    if (!row) return;
    context.write(row.phone, { up: row.up, down: row.down });
  },
  // A part file for each prefix, and one for all other numbers. Try
  // 1, 2 and 4 reducers.
  partition(phone) {
    const known = PREFIXES.indexOf(phone.slice(0, 3));
    return known < 0 ? PREFIXES.length : known;
  },
  reduce(phone, flows, context) {
    let up = 0;
    let down = 0;
    for (const flow of flows) {
      up += flow.up;
      down += flow.down;
    }
    context.write(phone, { up, down, total: up + down });
  },
  settings: { "mapreduce.job.reduces": PREFIXES.length + 1 },
});
