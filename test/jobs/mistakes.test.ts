import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { marksOf } from "../../src/engine/outline";
import { seededRandom } from "../../src/engine/random";
import { outputLines, parts, run } from "../harness";
import { allFrames, counters, job, lines, message, set } from "./support";

// Learners' mistakes go wrong here as they do on Hadoop. A kinder engine would pass jobs that fail on a cluster.

const INTS = "mapOutput: { key: Text, value: IntWritable }";
const PAIRS = `${INTS}, map(offset, line, c) { const [key, value] = tokens(line); c.write(key, +value) }`;
const WORDS = `${INTS}, map(offset, line, c) { for (const word of tokens(line)) c.write(word, 1) }`;
const LIST = `reduce(key, values, c) { c.write(key, [...values].join()) }`;

test("a mean as the combiner gives a mean of means", async () => {
  const mean = `function mean(key, values, c) { const all = [...values]; c.write(key, all.reduce((a, b) => a + b) / all.length) }`;
  const source = job(`${PAIRS}, combine: mean, reduce: mean`, mean);
  const input = { A: "k 1\nk 2\nk 3\n", B: "k 10\n" };
  expect(await lines(source, input)).toEqual(["k\t6"]);
  expect(await lines(source, input, set({ combiner: false }))).toEqual(["k\t4"]);
});

test("a combiner that changes keys leaves them unsorted", async () => {
  const combine = `combine(key, values, c) { for (const v of values) { c.write("a", v); c.write("b", v) } }`;
  expect(await lines(job(`${WORDS}, ${combine}, ${LIST}`), "x x")).toEqual(["a\t1", "b\t1", "a\t1", "b\t1"]);
});

test("a combiner cannot change the value's type", async () => {
  expect(await message(job(`${WORDS}, combine(key, values, c) { c.write(key, "2") }`), "a a")).toContain(
    "wrong value class: class org.apache.hadoop.io.Text is not class org.apache.hadoop.io.IntWritable",
  );
});

test("a map-only job combines nothing", async () => {
  expect(await lines("wordcount", "a a b", set({ reducers: 0 }))).toEqual(["a\t1", "a\t1", "b\t1"]);
});

test("a second loop over the values sees nothing", async () => {
  const reduce = `reduce(key, values, c) { c.write([...values].length, [...values].length) }`;
  expect(await lines(job(`${PAIRS}, ${reduce}`), "k 1\nk 3")).toEqual(["2\t0"]);
});

test("value objects kept in a list are all the last one", async () => {
  const source = job(`mapOutput: { key: Text, value: struct({ n: IntWritable }) },
    map(offset, line, c) { c.write("k", { n: +line }) },
    reduce(key, values, c) { const kept = [...values]; c.write(new Set(kept).size, kept.map(({ n }) => n).join()) }`);
  expect(await lines(source, "1\n2\n3")).toEqual(["1\t1,1,1"]);
});

test("a composite key has changed by the end of the loop", async () => {
  const source =
    job(`mapOutput: { key: struct({ year: IntWritable, heat: descending(IntWritable) }), value: NullWritable },
    map(offset, line, c) { const [year, heat] = tokens(line); c.write({ year: +year, heat: +heat }, null) },
    groupingComparator: (a, b) => a.year - b.year,
    reduce(key, values, c) { const before = key.heat; for (const value of values); c.write(before, key.heat) }`);
  expect(await lines(source, "2020 10\n2020 30\n2020 20")).toEqual(["30\t10"]);
});

test("the order of values changes with the fetch order", async () => {
  const orders = new Set();
  for (let seed = 0; seed < 8; seed++) {
    orders.add((await lines(job(`${PAIRS}, ${LIST}`), { A: "k 1", B: "k 2" }, set({ seed })))[0]);
  }
  expect(orders).toEqual(new Set(["k\t1,2", "k\t2,1"]));
});

test("a partitioner for five reducers passes with one, fails with two to four, and leaves a sixth empty", async () => {
  const request = (reducers) => [job(`${WORDS}, partition: (key) => +key`), "0 1 2 3 4", set({ reducers })];
  expect(await lines(...request(1))).toHaveLength(5);
  for (const n of [2, 3, 4]) expect(await message(...request(n))).toBe(`Illegal partition for ${n} (${n})`);
  expect(await parts(await run(...request(6)))).toEqual(["0\t1\n", "1\t1\n", "2\t1\n", "3\t1\n", "4\t1\n", ""]);
});

test("a negative hash gives a negative partition", async () => {
  const source = job(`${WORDS}, partition: (key, value, reducers) => Text.hash(key) % reducers`);
  expect(await message(source, "hadoop", set({ reducers: 3 }))).toBe("Illegal partition for hadoop (-1)");
});

test("numbers as Text sort as text", async () => {
  expect(await lines("wordcount", "2\n10\n1")).toEqual(["1\t1", "10\t1", "2\t1"]);
});

test("the wrong key type fails at its line and record, and the steps up to it can be walked", async () => {
  const finished = await run(job(`map(offset, line, c) {\n c.write(line === "b" ? offset : line, line) }`), "a\nb");
  expect(finished.failure).toMatchObject({ line: 2, record: { offset: 2, text: "b" } });
  expect(finished.failure.problem.message).toMatch(
    /^Type mismatch in key from map: expected org.apache.hadoop.io.Text/,
  );
  expect((await allFrames(finished)).map(({ kind }) => kind)).toEqual(["mapStart", "read", "collect", "read", "fail"]);
});

test.each([
  [1024, 1, 12],
  [160, 2, 18],
])("six records in a ring of %i bytes make %i spills and %i Spilled Records", async (sortBytes, spills, spilled) => {
  const finished = await run(job(WORDS), "one two three four five sixty", set({ sortBytes, spillPercent: 0.6 }));
  expect(marksOf(finished.jobs[0].maps[0].outline, "spillEnd")).toHaveLength(spills);
  expect(counters(finished)).toMatchObject({ MAP_OUTPUT_RECORDS: 6, SPILLED_RECORDS: spilled });
});

test("one hot key loads one reducer", async () => {
  const finished = await run(job(WORDS), `${"hot ".repeat(97)}a b c`, set({ reducers: 3 }));
  const loads = finished.jobs[0].reducers.map(({ outline }) => outline.counters.framework.REDUCE_INPUT_RECORDS);
  expect(loads).toEqual([1, 1, 98]);
});

test("small files make a map each, and a gzip file makes one", async () => {
  const small = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`f${i}`, "word\n"]));
  expect((await run("wordcount", small)).jobs[0].maps).toHaveLength(20);
  const text = Array.from({ length: 150 }, seededRandom(1)).join("\n");
  const packed = gzipSync(text);
  const finished = await run("lines", { "one.gz": packed }, set({ splitMaxSize: 100 }));
  expect(packed.length).toBeGreaterThan(1000);
  expect([finished.jobs[0].maps.length, (await outputLines(finished)).length]).toEqual([1, 150]);
});
