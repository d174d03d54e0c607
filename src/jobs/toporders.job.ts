import {
  defineJob,
  descending,
  IntWritable,
  NullWritable,
  struct,
  table,
  Text,
} from "spillway";

const Items = table({ order: Text, item: Text, price: IntWritable });

// Secondary sort: the price is in the key, so the shuffle sorts it.
const OrderKey = struct({
  order: Text,
  price: descending(IntWritable),
});

export default defineJob({
  mapOutput: { key: OrderKey, value: NullWritable },
  map(offset, line, context) {
    const row = Items.row(line);
    if (!row) return;
    context.write({ order: row.order, price: row.price }, null);
  },
  // An order's items must meet at one reducer...
  partition: (key, value, reducers) =>
    (Text.hash(key.order) & 0x7fffffff) % reducers,
  // ...and in one reduce() call.
  groupingComparator: (a, b) =>
    a.order < b.order ? -1 : a.order > b.order ? 1 : 0,
  reduce(key, values, context) {
    let written = 0;
    // The key changes as the loop advances.
    for (const value of values) {
      context.write(key, value);
      if (++written === 2) break;
    }
  },
});
