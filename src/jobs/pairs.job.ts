import {
  type Context,
  defineJob,
  IntWritable,
  struct,
  Text,
  tokens,
} from "spillway";

const Pair = struct({ word: Text, neighbour: Text });

function sum<K>(
  pair: K,
  counts: Iterable<number>,
  context: Context<K, number>,
) {
  let total = 0;
  for (const count of counts) total += count;
  context.write(pair, total);
}

// Many small records: one each time two words stand side by side.
// Compare its counters with those of the stripes job.
export default defineJob({
  mapOutput: { key: Pair, value: IntWritable },
  map(offset, line, context) {
    const words = [...tokens(line)];
    words.forEach((word, i) => {
      for (const neighbour of [words[i - 1], words[i + 1]]) {
        if (neighbour) context.write({ word, neighbour }, 1);
      }
    });
  },
  combine: sum,
  reduce: sum,
});
