import { defineJob, DoubleWritable, Text } from "spillway";

function mean(marks: Iterable<number>) {
  let sum = 0;
  let count = 0;
  for (const mark of marks) {
    sum += mark;
    count += 1;
  }
  return sum / count;
}

export default defineJob({
  mapOutput: { key: Text, value: DoubleWritable },
  map(offset, line, context) {
    const [name, mark] = line.split(" ");
    context.write(name, Number(mark));
  },
  combine(name, marks, context) {
    context.write(name, mean(marks));
  },
  reduce(name, marks, context) {
    context.write(name, mean(marks));
  },
});
