import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileJob, pool } from "../../../test/harness";
import { withCombinedInput } from "../../languages/typescript/editor/sourceEdits";
import { PAGE_DEFAULTS, scaledSettings } from "../../app/core/run/scaling";
import { CATALOG } from "../../jobs/catalog";
import { loadSample } from "../../jobs/sampleFiles";
import { loadBuiltInJob } from "../../jobs/programs";
import { runJob } from "../client/runJob";
import { checkJob } from "./checkJob";
import { firstDifference } from "./compareOutputs";
import { SAMPLE_BYTES } from "./sample";

async function checkRequest(request) {
  const run = await runJob(pool, request);
  expect(run.failure).toBeNull();
  return checkJob(pool, request, run);
}

function check(source, contents, settings = {}) {
  const files = [contents].flat().map((content, i) => ({ name: `${i}.txt`, data: new Blob([content]) }));
  return checkRequest({ program: compileJob(source), files, settings, suggest: () => PAGE_DEFAULTS });
}

/** A job over lines of a key and a number. */
const job = (parts, before = "") => `
  import { defineJob, DoubleWritable, Text } from "spillway";
  ${before}
  const total = (values) => [...values].reduce((a, b) => a + b, 0);
  const sum = (key, values, context) => context.write(key, total(values));
  export default defineJob({
    mapOutput: { key: Text, value: DoubleWritable },
    map(offset, line, context) { context.write(line.split(" ")[0], Number(line.split(" ")[1])); },
    reduce: sum,
    ${parts}
  });`;

const MARKS = Array.from({ length: 40 }, (_, i) => `${"abcde"[i % 5]} ${(i * i) % 23}\n`).join("");
const variations = ({ faults }) => faults.map(({ variation }) => variation.vary);

describe("correct jobs", () => {
  test.each(CATALOG.map(({ name }) => name))("%s raises nothing", async (name) => {
    const [program, files] = await Promise.all([loadBuiltInJob(name), loadSample(name)]);
    const report = await checkRequest({
      program,
      files,
      settings: {},
      suggest: (inputs) => scaledSettings(inputs, {}),
    });
    expect(report).toMatchObject({ faults: [], advice: [], sampleFailure: null });
    expect(report.reruns).toBeGreaterThan(1);
  });

  test("doubles may round differently, but whole numbers may not differ", async () => {
    const tenths = Array.from({ length: 200 }, (_, i) => `k ${(i * 7919) % 1000}.${i % 9}1\n`).join("");
    expect(await check(job("combine: sum"), tenths)).toMatchObject({ faults: [] });
    expect(firstDifference(["k\t6"], ["k\t5.999999999999999"], "\t")).toBeNull();
    expect(firstDifference(["k\t90071992547409"], ["k\t90071992547408"], "\t")?.key).toBe("k");
    expect(firstDifference(["a", "a", "b"], ["b", "a"], "\t")).toEqual({ key: "a", before: ["a", "a"], after: ["a"] });
  });
});

describe("faults", () => {
  test("a mean as the combiner", async () => {
    const mean = "const mean = (k, vs, c) => { const all = [...vs]; c.write(k, total(all) / all.length); };";
    const { faults } = await check(job("combine: mean, reduce: mean", mean), ["k 1\nk 2\nk 3\n", "k 10\n"]);
    expect(faults).toMatchObject([
      { variation: { vary: "combiner", runs: "once" }, difference: { key: "k", before: ["k\t4"], after: ["k\t6"] } },
    ]);
  });

  const MEAN = job(
    "combine: mean, reduce: mean",
    "const mean = (k, vs, c) => { const all = [...vs]; c.write(k, total(all) / all.length); };",
  );

  test("a mean as the combiner, on nine rows of three names in rotation", async () => {
    const rows = [70, 81, 95, 62, 99, 40, 88, 53, 77].map((mark, i) => `${["ann", "bob", "cyd"][i % 3]} ${mark}\n`);
    expect(variations(await check(MEAN, rows.join("")))).toEqual(["combiner"]);
  });

  test("a mean as the combiner, wherever the three values lie that show it", async () => {
    const places = fc.uniqueArray(fc.nat(59), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(places, async (at) => {
      const rows = Array.from({ length: 60 }, (_, i) => (at.includes(i) ? `k ${10 ** at.indexOf(i)}\n` : `k${i} 1\n`));
      expect(variations(await check(MEAN, rows.join("")))).toEqual(["combiner"]);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test("a mean as the combiner that shows only in the user's own run, beyond the sample", async () => {
    const { faults } = await check(MEAN, [`${"same 1\n".repeat(40_000)}k 1\nk 2\n`, "k 9\n"]);
    expect(faults).toMatchObject([
      { variation: { vary: "combiner" }, difference: { before: ["k\t4"], after: ["k\t5.25"] }, settings: null },
    ]);
  });

  test("a result that only the user's own settings give", async () => {
    const source = job(
      "map(offset, line, context) { context.write(line, context.setting('spillway.seed') === '77' ? 2 : 1); }",
    );
    expect(variations(await check(source, "a\n", { "spillway.seed": "77" }))).toEqual(["layout"]);
  });

  test("a combiner that is right only once, found although the user has it off", async () => {
    const source = job(`
      map(offset, line, context) { context.write(line[0], 1); },
      combine(key, values, context) { context.write(key, [...values].length); }`);
    const { faults } = await check(source, MARKS.repeat(10), { "spillway.combiner": "false" });
    expect(faults).toMatchObject([{ variation: { vary: "combiner", runs: "repeatedly" } }]);
  });

  test("a reducer that needs its combiner", async () => {
    const reduce = "reduce(k, vs, c) { if ([...vs].length > 1) throw new Error('not combined'); c.write(k, 1); }";
    const { faults } = await check(job(`combine: sum, ${reduce}`), MARKS);
    expect(faults[0]).toMatchObject({ kind: "fails", variation: { vary: "combiner", runs: "never" } });
  });

  test("taking the first value is blamed on the order alone, and its settings reproduce it", async () => {
    const source = job("reduce(key, values, context) { const [first] = values; context.write(key, first); }");
    const report = await check(source, MARKS);
    expect(variations(report)).toEqual(["order"]);
    const { settings, difference } = report.faults[0];
    const files = [{ name: "0.txt", data: new Blob([MARKS]) }];
    const again = await runJob(pool, { program: compileJob(source), files, settings, suggest: () => PAGE_DEFAULTS });
    const parts = await Promise.all(again.jobs[0].reducers.map(({ output }) => output.text()));
    expect(parts.join("").split("\n")).toContain(difference.after[0]);
  });

  test("skipping a header in each map", async () => {
    const source = job("map(offset, line, context) { if (seen++ > 0) context.write(line[0], 1); }", "let seen = 0;");
    expect(variations(await check(source, MARKS))).toEqual(["splits"]);
  });

  test("a rank depends on the reducers, unless the job fixes their number", async () => {
    const ranking = "reduce(key, values, context) { context.write(key, ++rank); }";
    expect(variations(await check(job(ranking, "let rank = 0;"), MARKS))).toEqual(["reducers"]);
    const fixed = job(`${ranking}, settings: { "mapreduce.job.reduces": 1 }`, "let rank = 0;");
    expect(await check(fixed, MARKS)).toMatchObject({ faults: [], varied: ["order", "splits"] });
  });

  test("a partitioner that one reducer never calls", async () => {
    const { faults } = await check(job("partition: () => 4"), MARKS, { "mapreduce.job.reduces": "1" });
    expect(faults).toMatchObject([{ kind: "fails", variation: { vary: "reducers", from: 1, to: 2 } }]);
    expect(faults[0].failure.problem.message).toContain("Illegal partition");
  });

  test("a large input is sampled in whole lines", async () => {
    const strict =
      "map(offset, line, context) { if (line !== '键 12345') throw new Error(line); context.write('k', 1); }";
    const report = await check(job(strict), "键 12345\n".repeat(100_000));
    expect(report).toMatchObject({ faults: [], sampleFailure: null });
    expect(report.sampleBytes).toBeLessThanOrEqual(SAMPLE_BYTES);
  });
});

describe("advice", () => {
  test("a second loop, unless the values are reset", async () => {
    const twice = (mark, reset) => job(`reduce(k, vs, c) { ${mark}; total(vs); ${reset}; c.write(k, total(vs)); }`);
    expect((await check(twice("", ""), MARKS)).advice).toMatchObject([{ kind: "secondLoop" }]);
    expect((await check(twice("vs.mark()", "vs.reset()"), MARKS)).advice).toEqual([]);
  });

  test("a string key that stays the first of its group, unless the job reads the current one", async () => {
    const grouped = (key) =>
      job(`groupingComparator: () => 0, reduce(k, vs, c) { const all = total(vs); c.write(${key}, all); }`);
    const one = { "mapreduce.job.reduces": "1" };
    expect((await check(grouped("k"), MARKS, one)).advice).toMatchObject([{ kind: "groupKey" }]);
    expect((await check(grouped("c.currentKey"), MARKS, one)).advice).toEqual([]);
  });

  const hot = `${"hot 1\n".repeat(97)}a 1\nb 1\nc 1\n`;
  const sameHash = Array.from({ length: 60 }, (_, i) => `${String.fromCharCode(36 + 3 * (i % 30))} 1\n`).join("");
  test.each([
    ["skew", hot, { "spillway.combiner": "false" }],
    ["skew", sameHash, { "mapreduce.job.reduces": "3" }, ""],
    ["spills", MARKS, { "spillway.sort.bytes": "256" }],
  ])("the setting offered for %s removes it", async (kind, input, settings, parts = "combine: sum") => {
    const { advice } = await check(job(parts), input, settings);
    expect(advice).toMatchObject([{ kind }]);
    expect((await check(job(parts), input, { ...settings, ...advice[0].fix })).advice).toEqual([]);
  });

  test("no setting divides one hot key", async () => {
    expect((await check(job(""), hot)).advice).toMatchObject([
      { kind: "skew", records: 98, remedy: "hotKey", fix: null },
    ]);
  });

  test("many small files, and the edit that combines them", async () => {
    const source = fs.readFileSync("src/jobs/wordcount.job.ts", "utf8");
    const files = Array.from({ length: 20 }, (_, i) => `w${i} x\n`);
    expect((await check(source, files)).advice).toMatchObject([{ kind: "smallFiles", files: 20, maps: 20 }]);
    expect((await check(withCombinedInput(source), files)).advice).toEqual([]);
  });
});
