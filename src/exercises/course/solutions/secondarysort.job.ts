import {
  defineJob,
  descending,
  IntWritable,
  struct,
  Text,
} from "spillway";

// The price is in the key, so the shuffle sorts it.
const Item = struct({ order: Text, price: descending(IntWritable) });

export default defineJob({
  mapOutput: { key: Item, value: IntWritable },
  map(offset, line, context) {
    const [order, price] = line.split("\t");
    context.write({ order, price: Number(price) }, Number(price));
  },
  partition: (item, price, reducers) =>
    (Text.hash(item.order) & 0x7fffffff) % reducers,
  groupingComparator: (a, b) => a.order.localeCompare(b.order),
  reduce(item, prices, context) {
    let number = 0;
    for (const price of prices)
      context.write(item.order, [++number, price]);
  },
});
