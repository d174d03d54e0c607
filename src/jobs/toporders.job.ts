import { defineJob, descending, IntWritable, NullWritable, struct, Text } from "spillway";

// Secondary sort: the price is part of the key, so the shuffle sorts by it.
const OrderKey = struct({ order: Text, price: descending(IntWritable) });

export default defineJob({
  mapOutput: { key: OrderKey, value: NullWritable },
  map(offset, line, context) {
    if (line.trim() === "") return;
    const [order, , price] = line.split("\t");
    context.write({ order, price: Number(price) }, null);
  },
  // An order's items must meet at one reducer, and in one reduce() call.
  partition: (key, value, reducers) => (Text.hash(key.order) & 0x7fffffff) % reducers,
  groupingComparator: (a, b) => (a.order < b.order ? -1 : a.order > b.order ? 1 : 0),
  reduce(key, values, context) {
    let written = 0;
    // The key changes as the loop advances.
    for (const value of values) {
      context.write(key, value);
      if (++written === 2) break;
    }
  },
});
