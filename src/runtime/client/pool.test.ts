import { afterEach, expect, test, vi } from "vitest";
import { opfsStorage } from "../browser/opfsStorage";
import { memoryStorage } from "../memoryStorage";
import { WorkerPool } from "./pool";
import { runJob } from "./runJob";
import { NO_PULSE } from "./watchdog";
import { isHeld } from "../heldFile";
import { compileJob, outputLines, serveHere } from "../../../test/harness";

/** Hides every error from the framework, as a learner's try/catch does. */
const SWALLOWING = compileJob(`import { defineJob, IntWritable, Text, tokens } from "spillway";
  export default defineJob({
    mapOutput: { key: Text, value: IntWritable },
    map(offset, line, context) { for (const word of tokens(line)) try { context.write(word, 1); } catch {} },
    reduce(word, counts, context) { try { context.write(word, [...counts].length); } catch {} },
  });`);
const FILES = [{ name: "a.txt", data: new Blob(["one two three four\n".repeat(20)]) }];
const SMALL = { "spillway.sort.bytes": "512" };

const poolOf = (spawn, cores = 1, options = {}) =>
  new WorkerPool({ cores, spawn, createFolder: async () => "", removeFolder: async () => {} }, options);
const poolOn = (storage) =>
  poolOf((onMessage) => ({ post: serveHere(onMessage, "typescript", storage), terminate() {} }));
const runOn = (pool, files = FILES, settings = SMALL) => runJob(pool, { program: SWALLOWING, files, settings });

/** Memory storage in which each write goes through `alter`. */
function faulty(alter) {
  return {
    ...memoryStorage,
    async create(folder, name) {
      const file = await memoryStorage.create(folder, name);
      const write = file.write.bind(file);
      return Object.assign(file, { write: (bytes, at) => write(alter(bytes, name), at) });
    },
  };
}

afterEach(() => vi.useRealTimers());

test("a disk that is full at any one write fails the run, even if the job catches the error", async () => {
  for (let failing = 0; ; failing++) {
    let writes = 0;
    const full = Object.assign(new Error("no space"), { code: "ENOSPC" });
    const storage = faulty((bytes) => {
      if (writes++ === failing) throw full;
      return bytes;
    });
    const { failure } = await runOn(poolOn(storage));
    if (writes <= failing) return expect(failing).toBeGreaterThan(4);
    expect(failure).toMatchObject({ problem: { code: "diskFull" }, task: { index: 0 } });
  }
});

test.each([0, 3, 4294967288])("an OPFS write that returns %i means a full disk", async (count) => {
  const handle = { write: () => count, close() {} };
  const directory = {
    getDirectoryHandle: async () => directory,
    getFileHandle: async () => ({ createSyncAccessHandle: async () => handle }),
  };
  // A small file never reaches the disk.
  const files = [{ name: "a.txt", data: new Blob([`${"w".repeat(999)}\n`.repeat(100)]) }];
  const { failure } = await runOn(poolOn(opfsStorage({ getDirectory: async () => directory })), files, {});
  expect(failure.problem.code).toBe("diskFull");
});

test.each(["spills", "file.out"])("a damaged byte in a map's %s fails its checksum", async (damaged) => {
  const storage = faulty((bytes, name) => (name.endsWith(damaged) ? bytes.with(4, bytes[4] ^ 1) : bytes));
  // The first megabytes of the spills are read back from memory.
  const files = [{ name: "a.txt", data: new Blob([`${"w".repeat(999)}\n`.repeat(6000)]) }];
  const { failure } = await runOn(poolOn(storage), files, { "mapreduce.task.io.sort.mb": "1" });
  expect(failure.problem.code).toBe("checksum");
});

test("a file that can no longer be read is named", async () => {
  const data = Object.assign(new Blob(["words"]), { arrayBuffer: () => Promise.reject() });
  const { failure } = await runOn(poolOn(memoryStorage), [{ name: "gone.txt", data }]);
  expect(failure.problem).toEqual({ code: "fileChanged", file: "gone.txt" });
});

test("a crashed worker fails the run, and the next run gets a new worker", async () => {
  let crashes = 1;
  const pool = poolOf((onMessage, onCrash) => {
    const handle = serveHere(onMessage);
    const post = (message) =>
      message.method === "runTask" && crashes-- > 0
        ? onCrash({ code: "workerCrashed", message: "lost" })
        : handle(message);
    return { post, terminate() {} };
  });
  expect((await runOn(pool)).failure).toEqual({
    problem: { code: "workerCrashed", message: "lost" },
    task: { type: "map", index: 0 },
  });
  expect(await outputLines(await runOn(pool))).toContain("one\t20");
});

const TASK = { type: "reduce", index: 2 };

/** Makes a call to a worker that sends `pulseAt(second)`, if anything. Tells how that stands after an hour. */
async function watch(pulseAt, { settings = {}, timeoutSeconds, stopAt } = {}) {
  vi.useFakeTimers();
  let send;
  let second = 0;
  const seen = { stalls: [] };
  const onStall = (stall) => seen.stalls.push(stall && { ...stall, second });
  const pool = poolOf((onMessage) => ((send = onMessage), { post() {}, terminate() {} }), 1, {
    onStall,
    timeoutSeconds,
  });
  const request = { spec: { program: SWALLOWING, ...TASK, settings } };
  pool.call("runTask", request, { folder: "" }).catch(({ failure }) => (seen.ended = { ...failure, second }));
  for (; second < 3600 && !seen.ended; second++) {
    const pulse = pulseAt(second);
    if (pulse) send({ type: "pulse", pulse: { ...NO_PULSE, ...pulse } });
    if (second === stopAt) pool.stopStalled();
    await vi.advanceTimersByTimeAsync(1000);
  }
  return seen;
}

const every = (seconds, pulse) => (s) => s % seconds === 0 && { advance: s + 1, ...pulse };

test("a stall is told of after five seconds, and is ended after Hadoop's ten minutes", async () => {
  const { stalls, ended } = await watch(() => ({ where: { line: 7 } }));
  expect(stalls[0]).toEqual({ second: 4, seconds: 5, timeoutSeconds: 600, where: { task: TASK, line: 7 } });
  expect(ended).toMatchObject({ problem: { code: "endlessLoop" }, task: TASK, line: 7, second: 600 });
  expect(stalls.at(-1)).toBeNull();
});

test("where the user is asked, only the user or a setting ends a stall", async () => {
  const asking = { timeoutSeconds: Infinity };
  expect((await watch(() => null, asking)).ended).toBeUndefined();
  expect((await watch(() => null, { ...asking, stopAt: 30 })).ended.problem).toMatchObject({
    seconds: 30,
    byUser: true,
  });
  expect((await watch(() => null, { ...asking, settings: { "mapred.task.timeout": "9000" } })).ended.second).toBe(9);
  expect((await watch(() => null, { settings: { "mapreduce.task.timeout": "0" } })).ended).toBeUndefined();
});

test("writing keeps a task alive, unless it floods the disk", async () => {
  expect((await watch((s) => ({ writtenBytes: s }))).ended).toBeUndefined();
  const { ended } = await watch((s) => ({ writtenBytes: s * 2 ** 28 }));
  expect(ended).toMatchObject({ problem: { code: "endlessOutput" }, task: TASK, second: 5 });
});

test("a slow job is let be, and a long sort, a long line or a sleeping laptop is not even told of", async () => {
  expect((await watch(every(590))).ended).toBeUndefined();
  expect(await watch(every(14, { steps: 5e6 }))).toEqual({ stalls: [] });
  expect(await watch(every(14, { largestRead: 1e8 }))).toEqual({ stalls: [] });
  expect(await watch((s) => (vi.setSystemTime(Date.now() + 3.6e6), every(4)(s)))).toEqual({ stalls: [] });
});

test("an idle pool ends the workers that have grown, and keeps two small ones", async () => {
  vi.useFakeTimers();
  const alive = new Set();
  const pool = poolOf((onMessage) => {
    const post = ({ request }) =>
      queueMicrotask(() => onMessage({ type: "result", pulse: { ...NO_PULSE, readBytes: request.bytes } }));
    const id = alive.size;
    alive.add(id);
    return { post, terminate: () => alive.delete(id) };
  }, 4);
  await Promise.all([1e9, 10, 10, 10].map((bytes) => pool.call("readRows", { bytes }, { folder: "" })));
  expect(alive.size).toBe(4);
  await vi.advanceTimersByTimeAsync(11_000);
  expect([...alive]).toEqual([1, 2]);
  expect(vi.getTimerCount()).toBe(0);
});

test("small inputs and map outputs travel as bytes, and the user's output as a file", async () => {
  const large = { name: "b.txt", data: new Blob([`${"w".repeat(999)}\n`.repeat(100)]) };
  const { jobs, output } = await runOn(poolOn(memoryStorage), [...FILES, large], {});
  expect(jobs[0].inputs.map(({ data }) => isHeld(data))).toEqual([true, false]);
  expect(jobs[0].maps.map(({ output }) => isHeld(output))).toEqual([false, true]);
  expect(output.every(({ data }) => data instanceof Blob)).toBe(true);
});
