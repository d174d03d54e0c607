import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { hashPartition } from "../../src/engine/map/partitioner";
import { Text } from "../../src/engine/writable/text";
import { keyFor } from "../../src/export/task/shuffle";
import { CATALOG } from "../../src/jobs/catalog";
import { loadSample } from "../../src/jobs/sampleFiles";
import { parts, run } from "../harness";
import { exported, HOSTILE, stream } from "./support";

const TWO = { "mapreduce.job.reduces": "2" };
const job = (parts, before = "") => `import * as s from "spillway"; ${before}
export default s.defineJob({
  mapOutput: { key: s.Text, value: s.LongWritable },
  map: (offset, line, context) => context.write(line, offset),
  ${parts}
});`;

async function expectSame(source, inputs, settings = {}, sideFiles = {}) {
  const there = stream(await exported(source, settings), inputs, sideFiles);
  const here = await parts(await run(source, { ...inputs, ...sideFiles }, settings));
  expect(here.join("")).not.toBe("");
  // With no reducers there is a part for each split.
  if (there.parts.length === here.length) expect(there.parts).toEqual(here);
  else expect(there.parts.join("")).toEqual(here.join(""));
  return there;
}

describe("the gallery", () => {
  test.each(CATALOG.map(({ name }) => name).filter((name) => name !== "kmeans"))("%s", async (name) => {
    const sample = await Promise.all((await loadSample(name)).map(async (file) => [file.name, await file.data.text()]));
    const inputs = Object.fromEntries(sample);
    const sideFiles = name === "mapjoin" ? { "products.tsv": inputs["products.tsv"] } : {};
    const setsItsOwn = ["cleanlog", "mapjoin", "topn", "traffic", "totalsort", "pagerank"].includes(name);
    await expectSame(name, inputs, setsItsOwn ? {} : TWO, sideFiles);
  });
});

test("a chain keeps its comparator, combiner, side file, counters, offsets, delimiter and file names", async () => {
  const source = fs.readFileSync("test/cluster/jobs/chain.ts", "utf8");
  const inputs = { "a/河.txt": "\ufeffthe owl\r\n7\tand\n\nfox\n\n\n\nbear\n\nthe 鹿", "b/河.txt": "an owl\n" };
  const settings = { "textinputformat.record.delimiter": "\n\n", label: HOSTILE };
  const { log } = await expectSame(source, inputs, settings, { "stop words.txt": "and the" });
  expect(log).toContain("reporter:counter:Words,Dropped,2\n");
});

test("lines keep their offsets, whatever ends them", () =>
  expectSame(job(""), { "in.txt": "\ufeffa\r\nb\rc\n河\td\r\n\ne" }));

test("a table keeps its header and its fields of several lines", () =>
  expectSame("average", { "in.csv": 'score,name\r\n1,"a\nb"\r\n2,c\r\n3,c\r\n5,"a\nb"\r\n' }));

test("a reducer that gets no key still runs, and a large segment arrives whole", () => {
  const reduce = `class { n = 0; reduce() { this.n++ } cleanup(context) { context.write(this.n, null) } }`;
  const lines = Array.from({ length: 9000 }, (_, i) => `line ${i}\n`).join("");
  return expectSame(job(`partition: () => 1, reduce: ${reduce}`), { "in.txt": lines }, TWO);
});

test("each partition has a key that Hadoop sends to it", () => {
  for (const reducers of [1, 2, 31, 32, 961, 1000]) {
    const all = [...Array(reducers).keys()];
    expect(all.map((one) => hashPartition(Text.hash(keyFor(one, reducers)), reducers))).toEqual(all);
  }
});

test.each([
  ["defineDriver", "kmeans", {}],
  ["totalOrder", "totalsort", TWO],
  ["inputFormat", job("inputFormat: { *read() {} }"), {}],
  ["outputFormat, namedOutputs", job("outputFormat() {}, namedOutputs: { a: {} }"), {}],
  ["context.writeTo", job(`reduce: (key, values, context) => context.writeTo("a", key, 1)`), {}],
  ["NLineInputFormat", job("inputFormat: s.NLineInputFormat", "s.table({ a: s.Text });"), {}],
  ["spillway.input.encoding", "wordcount", { "spillway.input.encoding": "gbk" }],
  ["mark", "wordcount", { mark: "\x01" }],
])("%s is refused", async (names, source, settings) => {
  await expect(exported(source, settings)).rejects.toHaveProperty("message", names);
});

test.each([
  [/writeTo/, `reduce: (key, values, c) => c.writeTo("a", key, 1)`],
  [/carriage return/, `reduce: (key, values, c) => c.write("a\\rb", 1)`],
  [/no such luck[^]*line 5 of job.ts/, `reduce() { throw new Error("no such luck") }`],
])("a task fails with %s", async (message, part) => {
  const folder = await exported(job(part));
  expect(() => stream(folder, { "in.txt": "a\n" })).toThrow(message);
});
