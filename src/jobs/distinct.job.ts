import {
  type Context,
  defineJob,
  NullWritable,
  Text,
} from "spillway";

// Equal lines meet in one call, however many there are.
function once(
  line: string,
  copies: Iterable<null>,
  context: Context<string, null>,
) {
  context.write(line, null);
}

export default defineJob({
  mapOutput: { key: Text, value: NullWritable },
  map(offset, line, context) {
    const text = line.trim();
    if (text !== "") context.write(text, null);
  },
  combine: once,
  reduce: once,
});
