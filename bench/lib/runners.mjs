import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { countFiles, launchBrowser, openApp } from "./browser.mjs";
import { openDuckDb } from "./duckdb.mjs";
import { measure } from "./memory.mjs";
import { CLI } from "./site.mjs";

// Each runner takes a row of work.mjs, with `inputs` as paths, and gives `{ seconds, peakBytes, parts }`.
// Memory is measured only if `sampled`.

const HADOOP = fileURLToPath(new URL("../../tools/oracle/hadoop", import.meta.url));
const HADOOP_JAVA = fileURLToPath(new URL("../../tools/oracle/java", import.meta.url));
const HADOOP_STREAMING = fileURLToPath(new URL("../../tools/oracle/streaming", import.meta.url));

const partsOf = (names, read) =>
  names
    .filter((name) => name.startsWith("part-"))
    .sort()
    .map(read);

function runArguments({ job, java, python, inputs, settings }, output) {
  const defines = Object.entries(settings).flatMap(([key, value]) => ["-D", `${key}=${value}`]);
  if (python) {
    const [mapper, reducer] = ["mapper.py", "reducer.py"].map((name) => `python3 '${path.join(python, name)}'`);
    return ["streaming", ...defines, "-input", inputs[0], "-output", output, "-mapper", mapper, "-reducer", reducer];
  }
  return ["run", java ?? job, ...inputs, output, ...defines];
}

/** `lineOf` gives the command line, from the work and the output folder. */
async function command(lineOf, { job, source, sampled, ...work }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "spillway-bench-"));
  const output = path.join(folder, "out");
  if (source) fs.writeFileSync((job = path.join(folder, "job.ts")), source);
  try {
    const [program, ...args] = lineOf({ job, ...work }, output);
    const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"] });
    const {
      result: [said, [code]],
      ...figures
    } = await measure(sampled && child.pid, () => Promise.all([text(child.stderr), once(child, "exit")]));
    if (code !== 0) throw new Error(said);
    return {
      ...figures,
      said,
      parts: partsOf(fs.readdirSync(output), (name) => fs.readFileSync(path.join(output, name))),
    };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** The whole process, start-up included. */
export const cli = (work) => command((...given) => [process.execPath, CLI, ...runArguments(...given)], work);

function hadoopLine(work, output) {
  const { twin, inputs, settings } = work;
  if (work.python) return [HADOOP_STREAMING, ...runArguments(work, output)];
  if (!twin) return [HADOOP, ...runArguments(work, output)];
  const list = Object.entries(settings).map(([key, value]) => `${key}=${value}`);
  return [
    "env",
    `HADOOP_SETTINGS=${list.join(" ")}`,
    HADOOP_JAVA,
    twin,
    path.basename(twin, ".java"),
    ...inputs,
    output,
  ];
}

/** With every core, and by its own clock, which leaves out the JVM's start. */
export async function hadoop(work) {
  const cores = os.availableParallelism();
  const settings = {
    ...work.settings,
    "mapreduce.local.map.tasks.maximum": cores,
    "mapreduce.local.reduce.tasks.maximum": cores,
  };
  const result = await command(hadoopLine, { ...work, settings });
  return { ...result, seconds: Number(result.said.match(/job took ([\d.]+)/)[1]) };
}

/** From choosing the files to "Succeeded", in a new browser that has run only the job's example. */
export async function browser({ job, inputs, settings, source, java, python, sampled }, url) {
  const { page, pid, close } = await launchBrowser();
  try {
    await openApp(page, url, { job, ...settings });
    if (java ?? source) await useSource(page, source ?? fs.readFileSync(java, "utf8"));
    if (python) await usePython(page);
    // A first visit stores the site for use offline, which is no part of a run.
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const { result: seconds, peakBytes } = await measure(sampled && pid, () => timeFiles(page, inputs));
    const [download] = await Promise.all([
      page.waitForEvent("download", { timeout: 0 }),
      page.getByRole("button", { name: "Download output" }).click(),
    ]);
    const files = unzipSync(fs.readFileSync(await download.path()));
    return { seconds, peakBytes, parts: partsOf(Object.keys(files), (name) => files[name]) };
  } finally {
    await close();
  }
}

/** The clock starts when the page hears of the files, since Playwright takes a while to hand them over. */
async function timeFiles(page, inputs) {
  await page.evaluate(() =>
    addEventListener("change", () => performance.mark("chosen"), { capture: true, once: true }),
  );
  await countFiles(page, inputs);
  return page.evaluate(() => performance.measure("run", "chosen").duration / 1000);
}

async function usePython(page) {
  await page.getByRole("tab", { name: "Code" }).click();
  await page.getByRole("button", { name: "Python", exact: true }).click();
  await page.getByRole("group", { name: "Streaming command" }).waitFor();
  await page.getByRole("status", { name: "Job status" }).getByText("Succeeded").waitFor();
}

async function useSource(page, source) {
  await page.getByRole("tab", { name: "Code" }).click();
  // `fill` would replace only the lines that the editor has drawn.
  await page.locator(".cm-content").first().press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
  await page.keyboard.press("ControlOrMeta+Enter");
  await page.waitForTimeout(2000);
}

/** The query alone, on one thread, which is all that it has in a page without special headers. */
export async function duckdb({ inputs: [input], sampled }) {
  const { page, pid, close } = await launchBrowser();
  try {
    const database = await openDuckDb(page, input);
    return { ...(await measure(sampled && pid, database.count)), parts: [Buffer.from(await database.lines())] };
  } finally {
    await close();
  }
}
