// Runs each job on Hadoop, in the page and on the command line, and prints a table. See docs/performance.md.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { runnerImport } from "vite";
import { CACHE, corpus } from "./lib/corpora.mjs";
import * as outputs from "./lib/outputs.mjs";
import * as runners from "./lib/runners.mjs";
import { serveSite } from "./lib/site.mjs";
import { median, tableRow } from "./lib/statistics.mjs";
import { GROUPS } from "./lib/work.mjs";

const { values: options } = parseArgs({
  options: {
    runs: { type: "string", default: "3" },
    groups: { type: "string", default: Object.keys(GROUPS).join() },
    only: { type: "string", default: "" },
    on: { type: "string", default: "hadoop,browser,cli,duckdb" },
    english: { type: "string" },
    "no-memory": { type: "boolean" },
    "reuse-hadoop": { type: "boolean" },
  },
});

// Node 20 cannot import TypeScript by itself.
const { evenSplitSize } = (await runnerImport(path.join(import.meta.dirname, "../src/app/core/run/scaling.ts"))).module;

/** Every runner gets the splits that the page gives a large input. The other sizes are Hadoop's local defaults. */
function settingsFor(inputBytes) {
  return {
    "mapreduce.job.reduces": 2,
    "mapreduce.task.io.sort.mb": 100,
    "mapreduce.input.fileinputformat.split.maxsize": evenSplitSize(inputBytes),
    "mapreduce.reduce.memory.totalbytes": 2 ** 27,
    "spillway.spill.lag.records": 1,
  };
}

function prepare(row) {
  const inputs = row.inputs.map((name) => (name.startsWith("english") && options.english) || corpus(name));
  const bytes = inputs.reduce((sum, input) => sum + fs.statSync(input).size, 0);
  return { peers: ["hadoop"], ...row, inputs, bytes, settings: { ...settingsFor(bytes), ...row.settings } };
}

/** One runner's median `seconds`, its `peakBytes`, and the `digests` of its outputs. */
async function timeRunner(runner, work, url) {
  const agree = work.agree ?? "partByPart";
  const ways = runner === "duckdb" ? ["inAnyOrder"] : work.peers.includes("duckdb") ? [agree, "inAnyOrder"] : [agree];
  const digests = [];
  async function run(sampled) {
    const { parts, ...figures } = await runners[runner]({ ...work, sampled }, url);
    digests.push(...ways.map((way) => [way, outputs[way](parts)]));
    return figures;
  }
  // Sampling memory slows a process down, so it has a run to itself, which is not timed.
  const peakBytes = options["no-memory"] ? 0 : (await run(true)).peakBytes;
  const times = [];
  while (times.length < Number(options.runs)) times.push((await run(false)).seconds);
  return { seconds: median(times), peakBytes, digests };
}

/** Hadoop's result is kept, for `--reuse-hadoop` to compare a changed Spillway with. */
async function timeHadoop(work) {
  const file = path.join(CACHE, "hadoop", `${work.name} ${work.bytes}.json`);
  if (options["reuse-hadoop"] && fs.existsSync(file)) return JSON.parse(fs.readFileSync(file, "utf8"));
  const result = await timeRunner("hadoop", work);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, JSON.stringify(result));
  return result;
}

async function timeRow(work, url) {
  const names = options.on.split(",").filter((runner) => ["browser", "cli", ...work.peers].includes(runner));
  const results = {};
  const expected = {};
  for (const runner of names) {
    results[runner] = await (runner === "hadoop" ? timeHadoop(work) : timeRunner(runner, work, url));
    for (const [way, digest] of results[runner].digests) {
      expected[way] ??= digest;
      if (digest !== expected[way]) throw new Error(`${work.name}: the output of ${runner} is not that of ${names[0]}`);
    }
  }
  return results;
}

function cell(results, runner) {
  if (!results[runner]) return "";
  const { seconds, peakBytes } = results[runner];
  const ratio = results.hadoop && runner !== "hadoop" ? ` **${(results.hadoop.seconds / seconds).toFixed(1)}×**` : "";
  const memory = peakBytes ? `, ${Math.round(peakBytes / 1e6)} MB` : "";
  return `${seconds.toFixed(1)} s${ratio}${memory}`;
}

const rows = options.groups
  .split(",")
  .flatMap((group) => GROUPS[group])
  .filter(({ name }) => new RegExp(options.only).test(name));

const site = await serveSite();
tableRow("Work", "Input", "Hadoop", "Page", "Command line", "DuckDB-Wasm");
tableRow(...Array(6).fill("---"));
try {
  for (const row of rows) {
    const work = prepare(row);
    const results = await timeRow(work, site.url);
    const cells = ["hadoop", "browser", "cli", "duckdb"].map((runner) => cell(results, runner));
    tableRow(work.name, `${Math.round(work.bytes / 1e6)} MB`, ...cells);
  }
} finally {
  site.close();
}
