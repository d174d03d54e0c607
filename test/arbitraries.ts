import fc from "fast-check";

const word = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.constantFrom("a", "b", "ab", "the", "Z", "10", "9", "é", "中文", "😀", "～", "__proto__"),
  },
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(..."abcxyz"), minLength: 1, maxLength: 14 }) },
  { weight: 1, arbitrary: fc.integer({ min: 20, max: 300 }).map((length) => "w".repeat(length)) },
);
const gap = fc.constantFrom(" ", " ", " ", "\t", "\n", "\n", "\r\n", "\r", "\n\n");

/** Text whose words repeat, differ only late, and are now and then too long for a small ring. */
export const text = (maxLength) =>
  fc.array(fc.tuple(word, gap), { maxLength, size: "max" }).map((pieces) => pieces.flat().join(""));

/** Sizes at which a short text meets every spill, wrap and merge. */
export const settings = fc
  .record({
    "mapreduce.job.reduces": fc.integer({ min: 1, max: 5 }),
    "mapreduce.input.fileinputformat.split.maxsize": fc.oneof(fc.integer({ min: 40, max: 400 }), fc.constant(1e6)),
    "spillway.sort.bytes": fc.integer({ min: 64, max: 900 }),
    "mapreduce.map.sort.spill.percent": fc.constantFrom(0.1, 0.3, 0.5, 0.6, 0.8, 0.9),
    "spillway.spill.lag.records": fc.constantFrom(1, 2, 3, 7, 1000),
    "mapreduce.task.io.sort.factor": fc.integer({ min: 2, max: 6 }),
    "mapreduce.reduce.memory.totalbytes": fc.constantFrom(16, 100, 300, 1000, 1e6),
    "mapreduce.reduce.input.buffer.percent": fc.constantFrom(0, 0, 0.2, 1),
    "spillway.combiner": fc.boolean(),
    "spillway.seed": fc.nat(9),
  })
  .filter((chosen) => (chosen["spillway.sort.bytes"] - 15) * (1 - chosen["mapreduce.map.sort.spill.percent"]) >= 33);
