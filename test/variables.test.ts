import { describe, expect, test } from "vitest";
import { loadTwin } from "../src/jobs/twins";
import { memoryAdvice } from "../src/runtime/check/memory";
import { Replayer } from "../src/runtime/client/replayer";
import { outputLines, pool, run } from "./harness";
import { JAVA_ALIASES, MEDIANS } from "./medians";

const [MAP, REDUCER] = [
  { type: "map", index: 0 },
  { type: "reduce", index: 0 },
];
const READINGS = "Oslo 4\nLima 7\nOslo 9\nOslo 2\n";
const HEAP = { "spillway.task.heap.bytes": 4096 };
const manyReadings = (count) => Array.from({ length: count }, (_, i) => `Oslo ${1000 + i}\n`).join("");

const replayerOf = (finished) => new Replayer(pool, finished.folder, finished.jobs[0]);
const valuesIn = ({ variables }) =>
  Object.fromEntries(
    variables.map(({ name, pieces }) => [name, pieces.map((p) => (p > 0 && !p.length ? `#${p} ` : p)).join("")]),
  );
const lineOf = (program, text) => {
  const file = program.files.find((each) => each.text.includes(text));
  return { file: file.name, line: file.text.split("\n").findIndex((line) => line.includes(text)) + 1 };
};

async function linesOf(replayer, task) {
  const stops = [];
  for (let stop; (stop = await replayer.line(task, stops.length));) stops.push(stop);
  return stops;
}

describe.each(Object.entries(MEDIANS))("%s", (_, { hoarding, streaming, keeps, sorts }) => {
  test("variables are as they were at a line and at a step, however it is reached", async () => {
    const finished = await run(hoarding, READINGS);
    expect(await outputLines(finished)).toEqual(["Lima\t7", "Oslo\t4"]);
    const replayer = replayerOf(finished);
    const stops = await linesOf(replayer, REDUCER);
    const at = (text) => stops.filter(({ calls }) => calls[0].line === lineOf(hoarding, text).line);
    expect(at(keeps).map(({ code }) => valuesIn(code).all)).toEqual(["[]", "[]", "[2]", "[2, 9]"]);
    expect(valuesIn(at(sorts).find(({ code }) => valuesIn(code).city === `"Oslo"`).code)).toMatchObject({
      all: "[2, 9, 4]",
      city: '"Oslo"',
    });

    const last = stops.indexOf(at(keeps)[3]);
    const changed = ({ code }) => code.variables.filter((each) => each.changed).map(({ name }) => name);
    expect(changed(stops[last + 1])).toContain("all");
    expect(changed(stops[last])).not.toContain("all");
    expect(await replayer.findLine(REDUCER, stops.indexOf(at(keeps)[2]) + 1, lineOf(hoarding, keeps))).toBe(last);

    const { step } = stops[last];
    const { code } = await replayer.frame(REDUCER, step);
    expect(valuesIn(code).all).toBe("[2, 9]");
    expect(code.heap).toMatchObject({ hadoop: { records: 1 } });

    const backwards = replayerOf(finished);
    for (let line = stops.length - 1; line >= 0; line--)
      expect(await backwards.line(REDUCER, line)).toEqual(stops[line]);
    expect((await backwards.frame(REDUCER, step)).code).toEqual(code);
  }, 60_000);

  test("under one heap a streaming reducer passes, and a hoarding one fails and can be stepped back from", async () => {
    expect(await outputLines(await run(streaming, manyReadings(400), HEAP))).toEqual(["Oslo\t1399"]);
    const failed = await run(hoarding, manyReadings(400), HEAP);
    expect(failed.failure).toMatchObject({ problem: { message: "java.lang.OutOfMemoryError: Java heap space" } });
    const replayer = replayerOf(failed);
    const { steps } = failed.jobs[0].reducers[0].outline;
    const { kind, code, codeLine } = await replayer.frame(REDUCER, steps - 1);
    expect([kind, codeLine]).toEqual(["fail", failed.failure.line]);
    expect(code.heap.largest).toMatchObject({ name: "all", grew: true });
    expect(code.heap.ownBytes + code.heap.hadoop.bytes).toBeGreaterThan(4096);
    expect((await replayer.line(REDUCER, code.lines - 100)).code.heap.ownBytes).toBeLessThan(4096);
  }, 60_000);

  test("Check my job tells the size of group at which hoarding would fail", async () => {
    expect(await memoryAdvice(pool, await run(streaming, manyReadings(400)))).toEqual([]);
    // A boxed number and the reference to it take 20 bytes.
    expect(await memoryAdvice(pool, await run(hoarding, `Lima 1\n${manyReadings(400)}Pune 2\n`))).toMatchObject([
      { kind: "memory", stretch: "group", variable: "all", records: 400, failsAt: expect.closeTo(2 ** 30 / 20, -7) },
    ]);
  }, 60_000);
});

test.each([
  ["group", "", "const kept = [...values];\n context.write(key, kept[0]);"],
  ["partition", "", "kept.push(key);"],
  ["split", "kept.push(line);", ""],
])("memory that grows with a %s is found", async (stretch, inMap, inReduce) => {
  const job = `import { defineJob, Text } from "spillway";
    const kept = [];
    export default defineJob({
      mapOutput: { key: Text, value: Text },
      map(offset, line, context) { ${inMap} context.write(${stretch === "group" ? '""' : "line"}, line); },
      reduce(key, values, context) { ${inReduce} },
    });`;
  expect(await memoryAdvice(pool, await run(job, manyReadings(50)))).toMatchObject([{ stretch, variable: "kept" }]);
});

test("Java's values are shown by their types, and its reused Writable as one object", async () => {
  const stops = await linesOf(replayerOf(await run(JAVA_ALIASES, READINGS)), REDUCER);
  expect(valuesIn(stops.at(-1).code)).toEqual({
    city: '"Oslo"',
    all: "[#1 4, #1 4, #1 4]",
    unit: "'C'",
    seen: '{"a": 1.0}',
  });
});

test("a reducer that takes all its values in one line runs out of memory at the next", async () => {
  const [{ text }] = MEDIANS.typescript.streaming.files;
  const job = text.replace(/let most[^]*most\);/, "const all = [...values];\ncontext.write(city, all[0]);");
  expect((await run(job, manyReadings(400), HEAP)).failure).toMatchObject({ problem: { code: "hadoop" }, line: 10 });
});

test("lines go through a Java key's readFields and compareTo", async () => {
  const finished = await run(await loadTwin("toporders", "java"), "A1\tp1\t5\nA1\tp2\t7\n");
  const stops = await linesOf(replayerOf(finished), REDUCER);
  const reading = stops.filter(({ calls }) => calls[0].function === "readFields");
  expect(reading.slice(0, 2).map(({ code }) => valuesIn(code)["this.order"])).toEqual(['""', '"A1"']);
  expect((await linesOf(replayerOf(finished), MAP)).map(({ calls }) => calls[0].function)).toContain("compareTo");
});

test("a Python script that is past its single lines is replayed as it ran", async () => {
  const finished = await run(MEDIANS.python.streaming, manyReadings(12_000), { "spillway.sort.bytes": 8192 });
  const { steps } = finished.jobs[0].maps[0].outline;
  expect((await replayerOf(finished).frame(MAP, steps - 1)).kind).toBe("mapDone");
}, 60_000);

const OWN_TYPE = `import { defineJob, IntWritable, struct, Text } from "spillway";
let calls = 0;
export default defineJob({
  mapOutput: { key: Text, value: struct({ n: IntWritable }) },
  map: (offset, line, context) => context.write(line.slice(0, 4), { n: Number(line.slice(5)) }),
  partition: (key) => 0,
  sortComparator: (a, b) => a.length - b.length || (a < b ? -1 : +(a > b)),
  combine(key, values, context) {
    for (const value of values) context.write(key, value);
  },
  reduce: class {
    kept = [];
    reduce(key, values, context) {
      calls++;
      for (const value of values) this.kept.push(value);
    }
  },
});`;

test("lines go through every function of a job, and a reused object is shown as one", async () => {
  const replayer = replayerOf(await run(OWN_TYPE, READINGS, { "mapreduce.job.reduces": 2 }));
  const inMap = await linesOf(replayer, MAP);
  expect(new Set(inMap.map(({ during }) => during))).toEqual(
    new Set(["map", "partition", "sortComparator", "combine"]),
  );
  expect(valuesIn((await linesOf(replayer, REDUCER)).findLast(({ during }) => during === "reduce").code)).toEqual({
    calls: "2",
    key: '"Oslo"',
    "this.kept": "[#1 {n: 4}, #1 {n: 4}, #1 {n: 4}]",
    value: "#1 {n: 4}",
  });
});

test("watched code means what the plain code does", async () => {
  const job = `import { defineJob, Text } from "spillway";
  class A { constructor(public x = () => ({ y: 1 })) {} get bad() { throw 1 } }
  class B extends A { constructor() { const early = 1; super() } }
  function* count(n) { for (let i = 0; ; i++) if (i < n) yield i; else return }
  export default defineJob({ mapOutput: { key: Text, value: Text }, map(offset, line, context) {
    let n = new B().x().y, later = () => late
    outer: for (const a of count(3)) for (const b in [1, 2]) if (+b) continue outer; else n += a
    do n++; while (n < 9)
    switch (n) { case 9: const late = 1; n += late; default: n++ }
    try { [1].forEach((x) => (() => { throw x })()) } catch (thrown) { n += thrown } finally { n++ }
    context.write(line, String(n))
  } })`;
  for (const settings of [{}, HEAP]) expect(await outputLines(await run(job, "a\n", settings))).toEqual(["a\t13"]);
});

test("a loop that makes one large array after another is stopped near the heap's limit", async () => {
  const source = `import { defineJob, Text } from "spillway";
export default defineJob({
  mapOutput: { key: Text, value: Text },
  map() {
    const all = [];
    while (all.length < 200) {
      all.push(new Array(10_000).fill(null));
    }
  },
});`;
  const { failure } = await run(source, "a\n", { "spillway.task.heap.bytes": 2 ** 20 });
  expect(JSON.stringify(failure?.problem)).toContain("OutOfMemoryError");
});
