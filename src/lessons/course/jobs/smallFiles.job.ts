import * as hadoop from "spillway";

export default hadoop.defineJob({
  inputFormat: hadoop.TextInputFormat,
  mapOutput: { key: hadoop.Text, value: hadoop.IntWritable },
  map(offset, line, context) {
    for (const word of line.split(" ")) context.write(word, 1);
  },
  reduce: sum,
});

function sum(
  word: string,
  counts: Iterable<number>,
  context: hadoop.Context<string, number>,
) {
  let total = 0;
  for (const count of counts) total += count;
  context.write(word, total);
}
