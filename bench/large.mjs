// Counts the large cases of docs/performance.md in a Chromium tab with two workers: node bench/large.mjs [CASE]...
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { CASES, checkCounts } from "./largeCases.mjs";
import { countFiles, launchBrowser, openApp } from "./lib/browser.mjs";
import { measure, treeMemory } from "./lib/memory.mjs";
import { serveSite } from "./lib/site.mjs";

const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20).toLocaleString("en-US")} MB`;

async function downloadParts(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 0 }),
    page.getByRole("button", { name: "Download output" }).click({ timeout: 0 }),
  ]);
  const entries = Object.entries(unzipSync(fs.readFileSync(await download.path())));
  return entries.filter(([name]) => name.includes("part-")).map(([, bytes]) => bytes);
}

async function runCase(name, url) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "spillway-bench-"));
  const { page, pid, close } = await launchBrowser({ workers: 2 });
  try {
    const input = CASES[name](folder);
    await openApp(page, url, { job: "wordcount", ...input.settings });
    const before = treeMemory(pid);
    const { seconds, peakBytes } = await measure(pid, () => countFiles(page, input.files));
    checkCounts(await downloadParts(page), input);
    const size = input.files.reduce((sum, file) => sum + fs.statSync(file).size, 0);
    return [name, megabytes(size), `${seconds.toFixed(1)} s`, megabytes(before), megabytes(peakBytes)];
  } finally {
    await close();
    fs.rmSync(folder, { recursive: true });
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
if (!names.every((name) => Object.hasOwn(CASES, name)))
  throw new Error(`The cases are ${Object.keys(CASES).join(", ")}`);
const site = await serveSite();
try {
  console.log("| Case | Input | Time | Memory before | Peak memory |\n| --- | --: | --: | --: | --: |");
  for (const name of names) console.log(`| ${(await runCase(name, site.url)).join(" | ")} |`);
} finally {
  site.close();
}
