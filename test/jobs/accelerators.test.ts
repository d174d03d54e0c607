import fc from "fast-check";
import { expect, test } from "vitest";
import { Replayer } from "../../src/runtime/client/replayer";
import { settings, text } from "../arbitraries";
import { outputLines, pool, run } from "../harness";

// The engine's accelerators, each against the plain way of getting the same result.

const job = (parts, before = "") => `
  import { defineJob, DoubleWritable, IntWritable, NullWritable, struct, table, Text, tokens } from "spillway";
  ${before}
  export default defineJob({ ${parts} });`;

const linesOf = (list) => list.map((line) => `${line}\n`).join("");

test.each([
  ["DoubleWritable", "Number(line)", `Object.is(value, -0) ? "-0" : value`, ["0", "-0", "1", "NaN"]],
  ["Text", "line", "value", ["a", "b", "ab"]],
  ["struct({ n: IntWritable })", "Object.assign(reused, { n: Number(line) })", "value.n", ["1", "2"]],
])("a spill keeps a single %s only if all its values are that one", async (type, written, shown, choices) => {
  const source = job(
    `mapOutput: { key: NullWritable, value: ${type} },
    map(offset, line, context) { context.write(null, ${written}); },
    reduce(key, values, context) { for (const value of values) context.write(null, ${shown}); }`,
    "const reused = {};",
  );
  const stretches = fc.array(fc.tuple(fc.constantFrom(...choices), fc.integer({ min: 1, max: 40 })), { maxLength: 6 });
  const property = fc.asyncProperty(stretches, settings, async (input, chosen) => {
    const values = input.flatMap(([value, times]) => Array(times).fill(value));
    expect((await outputLines(await run(source, linesOf(values), chosen))).sort()).toEqual(values.sort());
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a combiner sees each of a spill's equal values, however it goes through them", async () => {
  const source = job(`
    mapOutput: { key: Text, value: IntWritable },
    map(offset, line, context) { for (let i = 0; i < 5; i++) context.write(line, 7); },
    combine(script, values, context) {
      let seen = 0;
      const calls = { n: () => (seen += values.next().value ?? 100), m: () => values.mark(), r: () => values.reset() };
      for (const call of script) calls[call]();
      context.write(script, seen);
    }`);
  const scripts = { n: 7, nnn: 21, nnnnn: 35, nnnnnn: 135, nnmnnrnnnnn: 156, nnnnnmrnn: 142 };
  const finished = await run(source, linesOf(Object.keys(scripts)), { "mapreduce.job.reduces": 1 });
  expect(Object.fromEntries((await outputLines(finished)).map((line) => line.split("\t")))).toEqual(
    Object.fromEntries(Object.entries(scripts).map(([script, seen]) => [script, String(seen)])),
  );
  expect(finished.jobs[0].maps[0].outline.counters.framework.COMBINE_INPUT_RECORDS).toBe(30);
});

test("keys that agree in their first bytes are told apart by the sort and by the merge", async () => {
  const source = job(`
    mapOutput: { key: Text, value: NullWritable },
    map(offset, line, context) { context.write(line, null); }`);
  const key = fc.tuple(fc.integer({ min: 8, max: 20 }), fc.constantFrom("", "a", "b", "ab", "é", "\u007f"));
  const property = fc.asyncProperty(fc.array(key, { maxLength: 80, size: "max" }), settings, async (input, chosen) => {
    const keys = input.map(([length, end]) => "a".repeat(length) + end);
    const finished = await run(source, linesOf(keys), { ...chosen, "mapreduce.job.reduces": 1 });
    expect(await outputLines(finished)).toEqual(keys.sort());
  });
  await fc.assert(property, { seed: 2, numRuns: 100 });
});

test("one key that a partitioner sends everywhere reaches each reducer apart", async () => {
  const source = job(`
    mapOutput: { key: Text, value: IntWritable },
    map(offset, line, context) { for (let i = 0; i < 600; i++) context.write(line, i); },
    partition: (key, value, reducers) => value % reducers,
    reduce(key, values, context) { context.write(key, [...values].join()); }`);
  expect(await outputLines(await run(source, "key\n", { "mapreduce.job.reduces": 300 }))).toEqual(
    Array.from({ length: 300 }, (_, i) => `key\t${300 + i},${i}`),
  );
});

test("the tokens of a line are the same after the reader has moved on, and so is the line", async () => {
  const source = job(
    `mapOutput: { key: Text, value: Text },
    map: class {
      kept = [];
      map(offset, line, context) { this.kept.push([line, tokens(line)]); context.write(line, "now"); }
      cleanup(context) { for (const [line, words] of this.kept) context.write(line, [...words].join()); }
    }`,
  );
  const property = fc.asyncProperty(text(60), fc.boolean(), async (content, lenient) => {
    const lines = `first ${content} last`.split(/\r\n|\r|\n/);
    const expected = lines.flatMap((line) => [`${line}\tnow`, `${line}\t${line.match(/[^ \t]+/g) ?? ""}`]);
    const finished = await run(source, `\ufefffirst ${content} last`, { "spillway.input.replace.malformed": lenient });
    expect((await outputLines(finished)).sort()).toEqual(expected.sort());
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});

test("a line with a replaced byte is written as it was decoded", async () => {
  const input = Buffer.concat([Buffer.from("a line that is long enough "), Buffer.from([0xff])]);
  expect(await outputLines(await run("lines", input, { "spillway.input.replace.malformed": true }))).toEqual([
    "0\ta line that is long enough \ufffd",
  ]);
});

test("numbers are printed as String prints them", async () => {
  const edges = [0, -0, 9, 10, -10, 999_999_999, 1e9, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), 0.5];
  const nearPowers = Array.from({ length: 10 }, (_, i) => [10 ** i - 1, 10 ** i, -(10 ** i)]).flat();
  const numbers = [...edges, ...nearPowers, ...fc.sample(fc.integer(), { seed: 5, numRuns: 300 })];
  const source = job(`
    mapOutput: { key: Text, value: NullWritable },
    map(offset, line, context) { context.write(Number(line), null); }`);
  const input = linesOf(numbers.map((number) => (Object.is(number, -0) ? "-0" : number)));
  expect(await outputLines(await run(source, input, { "mapreduce.job.reduces": 0 }))).toEqual(numbers.map(String));
});

test("a grouping comparator gets fresh objects each time, as in Hadoop", async () => {
  const source = job(`
    mapOutput: { key: struct({ n: IntWritable }), value: NullWritable },
    map(offset, line, context) { context.write({ n: Number(line) }, null); },
    groupingComparator: (a, b) => (a.n = Math.floor(a.n / 10)) - (b.n = Math.floor(b.n / 10)),
    reduce(key, values, context) { context.write([...values].length, null); }`);
  expect(await outputLines(await run(source, linesOf([11, 12, 13, 25, 26])))).toEqual(["3", "2"]);
});

test("a spill shows a key in one row, even where the sorter gave up gathering", async () => {
  const distinct = Array.from({ length: 70_000 }, (_, i) => `k${i}`);
  const [finished] = (await run("wordcount", linesOf(["a", ...distinct, "a", "a"]))).jobs;
  const { outline } = finished.maps[0];
  const sortStep = outline.marks.find(({ kind }) => kind === "spillStart").step + 1;
  const { map } = await new Replayer(pool, "", finished).frame(outline, sortStep);
  expect(map.spill.sorted.slice(0, 2)).toMatchObject([
    { key: "a", count: 3 },
    { key: "k0", count: 1 },
  ]);
});

test("keys of one size keep all their records, on both sides of where the sorter gave up gathering", async () => {
  const numbers = [7, 7, ...Array.from({ length: 70_000 }, (_, i) => (i * 7919) % 100_003), 7, 0];
  const sorted = numbers.toSorted((a, b) => a - b);
  expect(await outputLines(await run("sortnumbers", linesOf(numbers)))).toEqual(sorted.map(String));
});

test("many tiny map outputs, read as one, each reach their reducers", async () => {
  const files = Array.from({ length: 90 }, (_, i) => [`${i}.txt`, `all ${"x".repeat(1 + i)}`]);
  const lines = await outputLines(await run("wordcount", Object.fromEntries(files), { "mapreduce.job.reduces": 3 }));
  expect(lines.sort()).toEqual(["all\t90", ...files.map((_, i) => `${"x".repeat(1 + i)}\t1`)]);
});
