import fc from "fast-check";
import { expect, test } from "vitest";
import { CATALOG } from "../../jobs/catalog";
import { loadSample } from "../../jobs/sampleFiles";
import { typescriptLibrary } from "../../languages/typescript/runtime/library";
import { Replayer } from "./replayer";
import { tasksOf } from "../run";
import { taskSpec } from "../taskSpec";
import { CallFiles } from "../worker/callFiles";
import { openTask } from "../worker/openTask";
import { Inspector } from "../../engine/inspect/inspector";
import { memoryStorage } from "../memoryStorage";
import { settings, text } from "../../../test/arbitraries";
import { unheld } from "../heldFile";
import { pool, run } from "../../../test/harness";

async function framesOf(job, outline) {
  const replayer = new Replayer(pool, "", job);
  const frames = [];
  for (let step = 0; step < outline.steps; step++) frames.push(await replayer.frame(outline, step));
  return frames;
}

const open = (file, name) => new CallFiles(memoryStorage, () => {}).open(file, name);
const bytesOf = async (file) => Buffer.from(await unheld(file).arrayBuffer()).toString("hex");

test("a replay that is looked at on every step ends with the counters, outline and bytes of the fast run", async () => {
  const job = fc.constantFrom("wordcount", "invertedindex", "lines");
  const property = fc.asyncProperty(job, text(60), settings, async (name, input, chosen) => {
    const [finished] = (await run(name, input, chosen)).jobs;
    for (const { outline, output } of tasksOf(finished)) {
      const files = { scratch: await memoryStorage.create(), output: await memoryStorage.create() };
      const program = typescriptLibrary.load(finished.program.code);
      const { task } = openTask(program, taskSpec(finished, outline), files, { open, lookIn: () => 1000 });
      const inspector = new Inspector(task);
      let last;
      task.steps.watch(0, (kind, step) => {
        inspector.remember(kind);
        last = inspector.frame(kind, null);
        return step + 1;
      });
      await task.run();
      expect(task.outline()).toEqual(outline);
      expect(last).toMatchObject({ step: outline.steps - 1, counters: outline.counters });
      expect(await bytesOf(await files.output.commit())).toBe(await bytesOf(output));
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 120 });
});

test("the ring of each frame holds just the records that have been written and not yet spilled", async () => {
  const property = fc.asyncProperty(text(80), settings, async (input, chosen) => {
    const [job] = (await run("wordcount", input, { ...chosen, "mapreduce.input.fileinputformat.split.maxsize": 1e6 }))
      .jobs;
    const words = input.split(/[ \t\r\n]+/).filter(Boolean);
    let stored = 0;
    let spilled = 0;
    for (const { kind, map, marks } of await framesOf(job, job.maps[0].outline)) {
      const mark = job.maps[0].outline.marks[marks - 1];
      if (kind === "collect") stored++;
      const expected = words.slice(spilled, stored).map((word) => word.slice(0, 80));
      expect(map.ring.records.map(({ key }) => key.replace("…", ""))).toEqual(expected);
      if (kind === "spillEnd") spilled += mark.records;
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test.each(CATALOG.map(({ name }) => name))(
  "every step of %s has a frame, and the last has the task's counters",
  async (name) => {
    const sample = await Promise.all((await loadSample(name)).map(async (file) => [file.name, await file.data.text()]));
    const finished = await run(name, Object.fromEntries(sample), { "spillway.sort.bytes": 256 });
    expect(finished.failure).toBeNull();
    for (const job of finished.jobs) {
      for (const { outline } of tasksOf(job)) {
        const frames = await framesOf(job, outline);
        expect(frames.map(({ step }) => step)).toEqual([...frames.keys()]);
        expect(frames.at(-1).counters).toEqual(outline.counters);
      }
    }
  },
);

test("a search by replay finds what a walk through the frames finds", async () => {
  const [job] = (await run("wordcount", "to be or not to be\n".repeat(60), { "spillway.sort.bytes": 512 })).jobs;
  const { outline } = job.maps[0];
  const query = { kinds: ["collect", "combine"], key: "not" };
  const hits = (await framesOf(job, outline)).filter(({ kind, key }) => query.kinds.includes(kind) && key === "not");
  const fresh = () => new Replayer(pool, "", job);
  expect(await fresh().find(outline, query, 300, outline.steps - 1, 1)).toBe(hits.find(({ step }) => step >= 300).step);
  expect(await fresh().find(outline, query, 300, 0, -1)).toBe(hits.findLast(({ step }) => step <= 300).step);
  expect(await fresh().find(outline, { ...query, key: "absent" }, 0, outline.steps - 1, 1)).toBeNull();
  const { totals, stops } = await fresh().journey(outline, "be");
  expect(totals).toMatchObject({ line: 60, spill: outline.tallies.spillEnd, merge: outline.tallies.mergePass });
  expect(stops[0]).toMatchObject({ place: "line", at: 0, records: 2 });
});

const jobThat = (body) => `
  import { defineJob, IntWritable, Text } from "spillway";
  export default defineJob({
    mapOutput: { key: Text, value: IntWritable },
    map(offset, line, context) { ${body} },
  });`;

test("Math.random and Date give a replay what they gave the first run", async () => {
  const finished = await run(jobThat("context.write(`${Math.random()} ${Date.now()} ${+new Date()}`, 1);"), "a\n");
  const frames = await framesOf(finished.jobs[0], finished.jobs[0].maps[0].outline);
  expect(await finished.jobs[0].reducers[0].output.text()).toBe(
    `${frames.find(({ kind }) => kind === "collect").key}\t1\n`,
  );
});

test("a replay that departs from the first run says so instead of showing it", async () => {
  const body =
    "globalThis.calls = (globalThis.calls ?? 0) + 1; for (let i = 0; i < globalThis.calls; i++) context.write(line, i);";
  const [job] = (await run(jobThat(body), "a\n")).jobs;
  await expect(framesOf(job, job.maps[0].outline)).rejects.toThrow("replayDiverged");
});

test("the steps up to an exception can be walked, and the last is the failure", async () => {
  const [job] = (await run(jobThat('if (line === "b") throw new Error("no"); context.write(line, 1);'), "a\nb\n")).jobs;
  const frames = await framesOf(job, job.maps[0].outline);
  expect(frames.map(({ kind }) => kind)).toEqual(["mapStart", "read", "collect", "read", "fail"]);
  expect(frames[2].codeLine).toBe(5);
});
