export const WRITABLES = { text: "Text", int: "IntWritable", double: "DoubleWritable", null: "NullWritable" };
type ValueKind = keyof typeof WRITABLES;

/** What a student is to write in a mapper and a reducer, as the comments that stand in their place. */
export interface Gaps {
  map: string;
  reduce: string;
}

/** What an exercise's starters have in common. Each compiles, runs and writes nothing. Keys are text. */
export interface Sketch extends Gaps {
  /** Of the Java and mrjob class. */
  name: string;
  /** Python's starter is a mapper and a reducer script, not an mrjob file. */
  streaming?: boolean;
  /** What a line has between its tabs. */
  fields?: string;
  /** What the mapper writes, and what the reducer does if that is something else. */
  value: ValueKind;
  result?: ValueKind;
  /** A job that is run so many times, each on the output of the one before. Its values are text. */
  next?: Gaps & { runs: number };
}
