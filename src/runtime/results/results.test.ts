import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { parts, pool, run } from "../../../test/harness";
import { memoryStorage } from "../memoryStorage";
import { WorkerPool } from "../client/pool";
import { rowRange, showRow } from "./readRows";
import { countRows, NO_PART, outputRows, scanRows } from "./rows";
import { RowSorter } from "./rowSorter";
import { Views } from "../client/views";

const calling = { folder: "" };
const NO_FILTER = { search: "", inValues: false, hidden: [] };
const BY_COUNT = { column: "value", descending: true };

/** The rows of a map-only job that writes just these pairs. A third item names an output. */
async function rowsOf(pairs, settings = {}) {
  const job = `
    import { defineJob, Text } from "spillway";
    export default defineJob({
      mapOutput: { key: Text, value: Text },
      map(offset, line, context) {
        const [key, value, name] = JSON.parse(line, (_, value) => value?.number ? Number(value.number) : value);
        if (name) context.writeTo(name, key, value);
        else context.write(key, value);
      },
    });`;
  const input = pairs.map((pair) => JSON.stringify(pair)).join("\n");
  return outputOf(await run(job, input, { "mapreduce.job.reduces": 0, ...settings }));
}

function outputOf(finished) {
  expect(finished.failure).toBeNull();
  return outputRows(finished.jobs.at(-1));
}

const read = (sources, from = 0, count = Infinity) => pool.call("readRows", rowRange(sources, from, count), calling);
const keysOf = async (sources) => (await read(sources)).map(({ key }) => key);
const select = async (selection) => [await pool.call("writeView", selection, calling)];

test("a row's part is its task, whatever files the tasks wrote, and a map's named output has none", async () => {
  const job = `
    import { defineJob, Text } from "spillway";
    export default defineJob({
      mapOutput: { key: Text, value: Text },
      map: (offset, line, context) => (line === "?" ? context.writeTo("bad", line, "") : context.write(line, "")),
      partition: (key) => (key < "c" ? 1 : 2),
      reduce: (key, values, context) => context.writeTo(key, key, ""),
      lazyOutput: true,
    });`;
  const rows = await read(outputOf(await run(job, "a\nb\n?\nc\n", { "mapreduce.job.reduces": 3 })));
  expect(rows.map(({ key, part }) => `${key} ${part}`)).toEqual(["a 1", "b 1", "c 2", `? ${NO_PART}`]);
});

test("rows come back as they were written, whatever the separator, the compression and the files that they went to", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "\t", "\n", "→", "x".repeat(40)), maxLength: 5 });
  const cell = fc.option(fc.oneof(text, fc.integer()));
  const name = fc.oneof({ arbitrary: fc.constant(null), weight: 9 }, { arbitrary: fc.constant("other"), weight: 1 });
  const settings = fc.record({
    "mapreduce.output.textoutputformat.separator": fc.constantFrom("\t", "", "→→"),
    "mapreduce.output.fileoutputformat.compress": fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(fc.tuple(cell, cell, name)), settings, async (pairs, settings) => {
    const lines = pairs.filter(([key, value]) => key !== null || value !== null);
    const expected = lines.map(([key, value]) => ({ key: `${key ?? ""}`, value: `${value ?? ""}`, part: 0 }));
    expect(await read(await rowsOf(pairs, settings))).toEqual(expected);
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
});

/** Nulls, then text by its bytes, then numbers. */
function compareCells(a, b) {
  const rank = (cell) => (cell === null ? 0 : typeof cell === "string" ? 1 : 2);
  if (rank(a) !== rank(b) || a === null) return rank(a) - rank(b);
  return typeof a === "string" ? Buffer.compare(Buffer.from(a), Buffer.from(b)) : Math.sign(a - b);
}

test("any batch size and merge factor sort rows as a stable sort in memory does", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "B", "\0", "\t", "\n", "词", "😀", "\uffee"), maxLength: 6 });
  const cell = fc.oneof(text, fc.integer({ min: -3, max: 12 }), fc.double({ min: 1e-9, max: 1e30, noNaN: true }));
  const pairs = fc.array(fc.tuple(cell, fc.option(cell)), { maxLength: 80, size: "max" });
  const order = fc.record({ column: fc.constantFrom("key", "value"), descending: fc.boolean() });
  const batch = fc.record({
    rows: fc.integer({ min: 1, max: 100 }),
    bytes: fc.constantFrom(100, 1e6),
    factor: fc.integer({ min: 2, max: 5 }),
  });
  const property = fc.asyncProperty(pairs, order, batch, async (pairs, order, batch) => {
    const sorter = new RowSorter(order, await memoryStorage.create("", "sort"), batch);
    await scanRows(await rowsOf(pairs), { open: memoryStorage.open, emit() {} }, (row) => sorter.add(row));
    const sorted = [];
    sorter.finish((row) => sorted.push(showRow(row)));

    const side = order.column === "key" ? 0 : 1;
    const sign = order.descending ? -1 : 1;
    const expected = pairs.toSorted((a, b) => sign * compareCells(a[side], b[side]) || compareCells(a[0], b[0]));
    expect(sorted).toEqual(expected.map(([key, value]) => ({ key: `${key}`, value: `${value ?? ""}`, part: 0 })));
  });
  await fc.assert(property, { seed: 2, numRuns: 120 });
});

describe("a word count of several blocks and partitions", async () => {
  const words = Array.from({ length: 9000 }, (_, i) => `w${i} `.repeat(1 + (i % 7)));
  const text = `${"the The, of ".repeat(50)}\n${words.join("\n")}`;
  const finished = await run("wordcount", text, { "mapreduce.job.reduces": 3 });
  const sources = outputOf(finished);
  const written = (await parts(finished)).flatMap((lines, part) =>
    Array.from(lines.matchAll(/(.*)\t(.*)\n/g), ([, key, value]) => ({ key, value, part })),
  );
  const ranked = written.toSorted((a, b) => b.value - a.value || compareCells(a.key, b.key));

  test("gives any range of rows from the few blocks that hold it", async () => {
    for (const from of [0, 1000, 1024, 2990, 8990]) {
      expect(await read(sources, from, 50)).toEqual(written.slice(from, from + 50));
      expect(countRows(rowRange(sources, from, 50).sources)).toBeLessThanOrEqual(2048);
    }
  });

  test("has a chart that agrees with the top of the sorted table", async () => {
    const summary = await pool.call("summarizeRows", { sources, common: ["the", "of"] }, calling);
    expect(summary).toMatchObject({ rows: 9003, total: text.match(/\S+/g).length, keys: "text", values: "number" });
    expect(summary.top).toMatchObject(ranked.slice(0, 20));
    expect(summary.topUncommon).toMatchObject(ranked.slice(3, 23));
    expect(await read(await select({ sources, order: BY_COUNT }))).toEqual(ranked);
  });

  test("zips to the part files and _SUCCESS", async () => {
    const zip = await pool.call("writeZip", { parts: finished.output }, calling);
    const files = unzipSync(new Uint8Array(await zip.arrayBuffer()));
    expect(Object.keys(files)).toEqual(["part-r-00000", "part-r-00001", "part-r-00002", "_SUCCESS"]);
    expect(Object.values(files).map((bytes) => strFromU8(bytes))).toEqual([...(await parts(finished)), ""]);
  });

  test("keeps only the latest query's views, and none once closed", async () => {
    const folders = new Set();
    let made = 0;
    const createFolder = async () => (folders.add(`f${++made}`), `f${made}`);
    const removeFolder = async (folder) => void folders.delete(folder);
    const views = new Views(new WorkerPool({ ...pool.host, createFolder, removeFolder }), sources);
    const search = (search) => views.show(BY_COUNT, { ...NO_FILTER, search });

    const replaced = [views.show({ column: "key", descending: true }, NO_FILTER), search("w"), search("w8")];
    expect(await read(await search("W89"))).toEqual(ranked.filter(({ key }) => key.includes("w89")));
    expect(await Promise.all(replaced)).toEqual([null, null, null]);
    expect(folders.size).toBe(2);
    const before = made;
    await search("");
    expect([made, folders.size]).toEqual([before, 1]);
    views.close();
    expect(folders.size).toBe(0);
  });

  test("reports a damaged row file", async () => {
    const bytes = new Uint8Array(await sources[0].file.arrayBuffer());
    bytes[40] ^= 1;
    await expect(read([{ ...sources[0], file: new Blob([bytes]) }])).rejects.toThrow("checksum");
  });
});

test("search ignores case and the spelling of accents, and looks in values only when asked", async () => {
  const keys = ["Straße", "café", "οδός", "don't", "a.c", "abc"];
  const sources = await rowsOf(keys.map((key, i) => [key, `Value${i}`]));
  const found = async (search, inValues = false) =>
    keysOf(await select({ sources, filter: { search, inValues, hidden: [] } }));
  for (const [i, search] of ["STRASS", "FE\u0301", "ΔΌΣ", "N’T", "."].entries()) {
    expect(await found(search)).toEqual([keys[i]]);
  }
  expect(await found("value5")).toEqual([]);
  expect(await found("value5", true)).toEqual(["abc"]);
});

test("only whole numbers that are not negative have a total", async () => {
  const summarize = async (...values) =>
    pool.call("summarizeRows", { sources: await rowsOf(values.map((value) => ["k", value])), common: [] }, calling);
  expect(await summarize(2 ** 52, 1)).toMatchObject({ total: 2 ** 52 + 1 });
  expect(await summarize(-1, 2.5)).toMatchObject({ total: null, top: [{ number: 2.5 }, { number: -1 }] });
  expect(await summarize(1, "2")).toMatchObject({ total: null, values: "mixed" });
  expect(await summarize()).toMatchObject({ total: 0, rows: 0, top: [] });
});

describe("the CSV", () => {
  async function csv(pairs, titles = { key: "词", value: "次数" }) {
    const file = await pool.call("writeCsv", { sources: await rowsOf(pairs), titles }, calling);
    return Buffer.from(await file.arrayBuffer()).toString();
  }

  test("has a BOM, CRLF and quotes where a spreadsheet needs them", async () => {
    expect(await csv(['say "hi"', "a,b", "a\nb", "a\tb", "", "中文"].map((key) => [key, 1]))).toBe(
      '\ufeff词,次数\r\n"say ""hi""",1\r\n"a,b",1\r\n"a\nb",1\r\n"a\tb",1\r\n"",1\r\n中文,1\r\n',
    );
  });

  test.each(["=1+1", "+1", "-1", "@A1", " =1", "＝1", "\t1", "\r1"])("keeps %j as text", async (text) => {
    const [, row] = (await csv([[text, text]])).split("\r\n");
    expect(row.replaceAll('"', "")).toBe(`'${text},'${text}`);
  });

  test("keeps numbers as numbers, and leaves out a column of nulls", async () => {
    const pairs = [-5, 0.25, { number: "-Infinity" }].map((key) => [key, null]);
    expect(await csv(pairs, { key: "Key", value: null })).toBe("\ufeffKey\r\n-5\r\n0.25\r\n'-Infinity\r\n");
  });
});
