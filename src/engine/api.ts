/** The module that job files import as "spillway". */
export { NullWritable } from "./io/null";
export { DoubleWritable, IntWritable, LongWritable } from "./io/numbers";
export { descending, struct } from "./io/struct";
export { Text } from "./io/text";
export type { ValueOf, Writable } from "./io/writable";
export type { Counter } from "./job/counters";
export { chain, type Context, defineJob, type Job, type Mapper, type Reducer } from "./job/defineJob";
export { tokens } from "./text/tokens";
export { words } from "./text/words";
