import { loadBuiltInJob } from "../../src/jobs/programs";
import { runJob } from "../../src/runtime/client/runJob";
import { encodeIndex } from "../../src/engine/ifile/spillIndex";
import { crc32, inflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random";
import { countersOf } from "../../src/runtime/run";
import { outputIndex } from "../../src/runtime/taskSpec";
import { unheld } from "../../src/runtime/heldFile";
import { outputLines, parts, pool, run } from "../harness";
import hadoop from "./hadoop-answers.json";
import { allFrames, counters, IMPORTS, job, lines, message, set } from "./support";

const WORDS = `map(offset, line, c) { for (const word of tokens(line)) c.write(word, "1") }`;
const JOIN = `(key, values, c) => c.write(key, [...values].join("+"))`;

function randomWords(count, distinct) {
  const random = seededRandom(count);
  const word = (i) => Math.floor(random() * distinct).toString(36) + (i % 9 === 8 ? "\n" : " ");
  return Array.from({ length: count }, (_, i) => word(i)).join("");
}

describe("classes", () => {
  const logging = (name, method, body) => `class {
    calls = 0;
    setup() { console.log("${name} setup") }
    ${method}(key, value, c) { this.calls++; ${body} }
    cleanup() { console.log("${name} cleanup", this.calls) } }`;
  const log = ({ outline }) => outline.log.map(({ text }) => text);

  test("get a new instance for each task and each run of the combiner", async () => {
    const source = job(`map: ${logging("map", "map", `for (const word of tokens(value)) c.write(word, "")`)},
      combine: ${logging("combine", "reduce", `c.write(key, "")`)}, reduce: ${logging("reduce", "reduce", "")}`);
    const [{ maps, reducers }] = (await run(source, { a: "a b\nc", empty: "" }, set({ reducers: 2 }))).jobs;
    expect(maps.map(log)).toEqual([
      ["map setup", "map cleanup 2", "combine setup", "combine cleanup 2", "combine setup", "combine cleanup 1"],
      ["map setup", "map cleanup 0"],
    ]);
    expect(reducers.map((task) => log(task)[1])).toEqual(["reduce cleanup 2", "reduce cleanup 1"]);
  });

  test("may replace their own method between calls", async () => {
    const skippingFirst = (method) => `class {
      ${method}() { this.${method} = this.rest; }
      rest(key, value, c) { c.write(${method === "map" ? "value" : "key"}, "") } }`;
    const source = job(`map: ${skippingFirst("map")}, reduce: ${skippingFirst("reduce")}`);
    expect(await lines(source, "header\na\nb\nc")).toEqual(["b\t", "c\t"]);
  });

  test("are cleaned up after an exception, which names its line and record", async () => {
    const { jobs, failure } = await run(job(`map: ${logging("map", "map", "key.no.such")}`), "x");
    expect(log(jobs[0].maps[0])).toEqual(["map setup", "map cleanup 1"]);
    expect(failure).toMatchObject({ line: 4, record: { offset: 0, text: "x" } });
  });
});

test("a misspelt part of a job is refused", async () => {
  expect(await message(job(`${WORDS}, combiner: ${JOIN}`), "a")).toMatch(/no part called `combiner`/);
});

test("counters add up over tasks, to Hadoop's limit", async () => {
  const source = job(`map(offset, line, c) { c.counter("lines", line).increment(2) }`);
  const { jobs } = await run(source, { a: "x\ny", b: "x" });
  expect(countersOf(jobs[0]).user.map(({ name, value }) => name + value)).toEqual(["x4", "y2"]);
  const many = Array.from({ length: 113 }, (_, i) => i).join("\n");
  expect(await message(source, many, set({ splitMaxSize: 200 }))).toBe("Too many counters: 121 max=120");
});

test("a chain's jobs each read the part files of the one before, with settings of their own", async () => {
  const source = `${IMPORTS} const mapOutput = { key: Text, value: Text };
    export default chain(
      defineJob({ mapOutput, ${WORDS}, reduce: ${JOIN}, settings: { "mapreduce.job.reduces": 2 } }),
      defineJob({ mapOutput, inputFormat: KeyValueTextInputFormat, map(k, v, c) { c.write(v, k + c.fileName) } }));`;
  expect(await lines(source, "a b a")).toEqual(["1\tbpart-r-00001", "1+1\tapart-r-00000"]);
});

describe("comparators", () => {
  test("sort and group as the job says", async () => {
    const source = job(`${WORDS}, reduce: ${JOIN}, sortComparator: (a, b) => b.length - a.length || a.localeCompare(b),
      groupingComparator: (a, b) => a.length - b.length`);
    expect(await lines(source, "a ccc bb aa b", set({ sortBytes: 160 }))).toEqual(["ccc\t1", "aa\t1+1", "a\t1+1"]);
  });

  test("a struct's compareTo and hash replace those of its fields", async () => {
    const key = `const Point = struct({ x: IntWritable }, { compareTo: (a, b) => Math.abs(a.x) - Math.abs(b.x), hash: () => 1 });`;
    const map = `map(o, line, c) { for (const x of tokens(line)) c.write({ x: +x }, x) }`;
    const reduce = `reduce(key, values, c) { c.write(Math.abs(key.x), [...values].length) }`;
    const source = job(`mapOutput: { key: Point, value: Text }, ${map}, ${reduce}`, key);
    expect(await parts(await run(source, "-3 1 3 -2", set({ reducers: 2 })))).toEqual(["", "1\t1\n2\t1\n3\t2\n"]);
  });

  test("a combiner groups by its own comparator or the sort order, never the reducer's", async () => {
    const combined = async (part) => lines(job(`${WORDS}, combine: ${JOIN}, ${part}: () => 0`), "a b b");
    expect(await combined("groupingComparator")).toEqual(["a\t1", "b\t1+1"]);
    expect(await combined("combinerGroupingComparator")).toEqual(["a\t1+1+1"]);
  });
});

describe("console.log", () => {
  test("records the step, and leaves the values unread", async () => {
    const reduce = `reduce(key, values, c) { console.log(key, values, { n: [1, "x"] }, new Set([2])); c.write(key, [...values]) }`;
    const finished = await run(job(`${WORDS}, ${reduce}`), "a");
    const [{ step, text }] = finished.jobs[0].reducers[0].outline.log;
    expect([text, await outputLines(finished)]).toEqual(['a [iterator] { n: [1, "x"] } [2]', ["a\t1"]]);
    const reduceFrames = (await allFrames(finished)).filter(({ shuffle }) => shuffle);
    expect(reduceFrames[step - 1].kind).toBe("group");
  });

  test("is bounded", async () => {
    const source = job(
      `map() { const ring = []; ring.push(ring, "x".repeat(9999)); for (let i = 0; i < 1500; i++) console.error(ring) }`,
    );
    const { log, droppedLogLines } = (await run(source, "a")).jobs[0].maps[0].outline;
    expect([log.length, log[0].text.length, droppedLogLines]).toEqual([1000, 501, 500]);
  });
});

describe("mark and reset", () => {
  test("do what Hadoop's do, up to the first exception", async () => {
    const source = job(`map(o, script, c) { for (const value of "1234") c.write(script, value) },
      reduce(script, values, c) {
        let seen = "";
        const calls = { n: () => (seen += values.next().value ?? "."), m: () => values.mark(), r: () => values.reset(), c: () => values.clearMark() };
        try { for (const call of script) calls[call]() } catch { seen += "!" }
        c.write(seen, null);
      }`);
    // A "?" is where Hadoop's own store crashed.
    for (const [script, seen] of hadoop.marks.filter(([, seen]) => !seen.includes("?"))) {
      expect(await lines(source, script, set({ sortMegabytes: 1 })), script).toEqual([seen.replace(/!.*/, "!")]);
    }
  });

  test("replay a group that is larger than their memory, and count its records once", async () => {
    const source =
      job(`map(o, key, c) { for (let i = 0; i < 20000; i++) c.write(key, "v".repeat(i === 7 ? 1e5 : i % 40) + i) },
      reduce(key, values, c) {
        values.mark();
        const passes = [0, 1, 2].map(() => { const all = [...values].join(); values.reset(); return all });
        c.write(passes[0].split(",").length, new Set(passes).size);
      }`);
    const finished = await run(source, "a\nb");
    expect(await outputLines(finished)).toEqual(["20000\t1", "20000\t1"]);
    expect(counters(finished).REDUCE_INPUT_RECORDS).toBe(40000);
  });

  test("a mark ends with its group", async () => {
    const source = job(`${WORDS}, reduce(key, values) { if (key === "a") values.mark(); else values.reset() }`);
    expect(await message(source, "a b")).toBe("Reset called without a previous mark");
  });
});

describe("compressed map output", () => {
  const segments = async ({ jobs: [{ maps }] }) => {
    const file = Buffer.from(await unheld(maps[0].output).arrayBuffer());
    return outputIndex(maps[0].outline).map(({ start, partLength }) => file.subarray(start, start + partLength));
  };

  test.each([
    [300, { sortBytes: 256, sortFactor: 2, reduceMemory: 600, splitMaxSize: 200, reducers: 3 }],
    [150_000, { sortMegabytes: 1, reduceMemory: 1e5, reducers: 2 }],
    [150_000, {}],
  ])("holds the plain segments as zlib streams: %i words, %o", async (words, settings) => {
    const input = randomWords(words, words / 3);
    const plain = await run("wordcount", input, set(settings));
    const packed = await run("wordcount", input, set({ ...settings, compressMapOutput: true }));
    expect(await parts(packed)).toEqual(await parts(plain));
    const expected = await segments(plain);
    for (const [i, segment] of (await segments(packed)).entries()) {
      expect(inflateSync(segment.subarray(0, -4)).equals(expected[i].subarray(0, -4))).toBe(true);
      expect(segment.readUInt32BE(segment.length - 4)).toBe(crc32(segment.subarray(0, -4)));
    }
    if (words > 300)
      expect(counters(packed).REDUCE_SHUFFLE_BYTES).toBeLessThan(counters(plain).REDUCE_SHUFFLE_BYTES / 2);
  });

  test("shows the same records in the debugger", async () => {
    const shown = async (compressMapOutput) => {
      const settings = set({ sortBytes: 256, reducers: 2, compressMapOutput });
      const frames = await allFrames(await run("wordcount", randomWords(30, 9), settings));
      const files = frames.flatMap(({ map }) => map?.file?.segments ?? []);
      return files.map(({ records, whole }) => [records.map(({ key, value }) => key + value), whole]);
    };
    expect(await shown(true)).toEqual(await shown(false));
  });
});

test("the old API's combiner also runs when a reducer merges its memory to disk, and only then", async () => {
  const input = randomWords(200, 4);
  const finish = (settings) => run("wordcount", input, set({ sortBytes: 4096, splitMaxSize: 50, ...settings }));
  const combined = ({ jobs }) => jobs[0].reducers[0].outline.counters.framework.COMBINE_INPUT_RECORDS;
  const newApi = await finish({ reduceMemory: 300 });
  const oldApi = await finish({ reduceMemory: 300, reduceSideCombiner: true });
  expect([combined(newApi), combined(await finish({ reduceSideCombiner: true }))]).toEqual([0, 0]);
  expect(combined(oldApi)).toBeGreaterThan(0);
  expect(await parts(oldApi)).toEqual(await parts(newApi));
  const frame = (await allFrames(oldApi)).find(({ kind, shuffle }) => kind === "combine" && shuffle);
  expect(frame.merge.output[0].folded).toBeGreaterThan(1);
});

describe("a job's own record writer", () => {
  test("may be a function, in a map-only job too", async () => {
    const source = job(`${WORDS}, outputFormat(key, value, file) { file.write(key); file.write(Uint8Array.of(33)) }`);
    expect(await parts(await run(source, "中 a", set({ reducers: 0 })))).toEqual(["中!a!"]);
  });

  test("may be a class, which opens and closes even an empty file", async () => {
    const source = job(`${WORDS}, outputFormat: class {
      setup(file) { file.write("[") } write(key, value, file) { file.write(key + value) } cleanup(file) { file.write("]") } }`);
    const finished = await run(source, "a c", set({ reducers: 2 }));
    expect(await parts(finished)).toEqual(["[a1c1]", "[]"]);
    expect(finished.jobs[0].reducers[0].rows.blocks[0].rows).toBe(2);
  });
});

const hex = (bytes) => Buffer.from(bytes).toString("hex");

test("a map's output and index are Hadoop's bytes", async () => {
  const [{ output, outline }] = (await run("wordcount", "a")).jobs[0].maps;
  expect(hex(await unheld(output).arrayBuffer())).toBe("0204016100000001ffffe41cd640");
  expect(hex(encodeIndex(outline.marks.at(-1).index)).slice(-16)).toBe("00000000d1576db9");
});

test.each([
  [{ "mapreduce.task.io.sort.factor": 1 }, 'must be a whole number from 2 to 2,147,483,647, not "1"'],
  [{ "mapreduce.job.reduces": "three" }, 'from 0 to 1,000, not "three"'],
  [{ "spillway.sort.bytes": 128 }, "spill.percent to at most 0.75, or spillway.sort.bytes to at least 160"],
  [{ "mapreduce.map.sort.spill.percent": 1 }, "a number above 0 and below 1"],
  [{ "spillway.sort.bytes": 1 }, "from 64 B to 1 GB"],
  [{ "spillway.sort.byte": 256 }, "There is no setting spillway.sort.byte."],
  [{ "mapreduce.reduce.shuffle.memory.limit.percent": 0.9 }, "should be less than mergeThreshold"],
])("%o is refused before the run", async (settings, expected) => {
  expect(await message("wordcount", "a", settings)).toContain(expected);
  expect((await run("wordcount", "a", settings)).jobs).toEqual([]);
});

test("a tiny ring's spills are limited only where each is kept in the outline", async () => {
  const input = `${"w".repeat(40)}\n`.repeat(50_001);
  const settings = { "spillway.sort.bytes": "64", "mapreduce.map.sort.spill.percent": "0.5" };
  expect(await message("wordcount", input, settings)).toContain("more than 50,000 times");
  const files = [{ name: "in", data: new Blob([input]) }];
  const brief = await runJob(pool, { program: await loadBuiltInJob("wordcount"), files, settings, brief: true });
  expect(await outputLines(brief)).toEqual([`${"w".repeat(40)}\t50001`]);
  expect(brief.jobs[0].maps[0].outline.marks.length).toBeLessThan(1010);
});
