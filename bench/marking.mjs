// Times the page as it marks a zip of 120 answers, and checks every mark. See docs/performance.md.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { runnerImport } from "vite";
import { answers, SOLUTION } from "./lib/answers.mjs";
import { launchBrowser, openApp } from "./lib/browser.mjs";
import { serveSite } from "./lib/site.mjs";
import { tableRow } from "./lib/statistics.mjs";

const form = fileURLToPath(new URL("../e2e/homeworkPage.ts", import.meta.url));
const { file, writeHomework } = (await runnerImport(form)).module;

const { values: options } = parseArgs({
  options: { kilobytes: { type: "string", default: "1024" }, every: { type: "string", default: "1" } },
});

/** Lines of ten words, of which a few are common and some have a capital. */
function prose(bytes) {
  let text = "";
  for (let i = 1; text.length < bytes; i++) {
    const rank = Math.floor(20_000 ** ((i * Math.SQRT2) % 1));
    text += `${i % 7 ? "w" : "W"}ord${rank.toString(36)}${i % 10 ? " " : "\n"}`;
  }
  return text;
}

const tests = [
  { input: "deer bear river\nriver deer river\ndeer deer\n", marks: 2, open: true },
  { input: prose(2000).toLowerCase().replaceAll("0 ", "0\n"), marks: 2, open: true },
  { input: "The deer, the Deer\n\n  moss\tstone moss \n河 水 河\n", marks: 3 },
  { input: file("large.txt", prose(1024 * options.kilobytes)), marks: 3 },
];
const students = answers().filter((_, i) => i % options.every === 0);
const entries = students.flatMap(({ files }, i) =>
  files.map(([name, text]) => [`${2021001 + i} Student_${i}_assignsubmission_file/${name}`, Buffer.from(text)]),
);

const site = await serveSite();
const { page, close } = await launchBrowser();
try {
  page.setDefaultTimeout(0);
  await openApp(page, site.url);
  await writeHomework(page, { title: "Word count", solution: SOLUTION, tests });
  await page.getByRole("button", { name: "Mark", exact: true }).click();
  const chooser = page.getByLabel("Choose a zip or files");
  await chooser.waitFor();

  const started = performance.now();
  await chooser.setInputFiles(file("answers.zip", zipSync(Object.fromEntries(entries))));
  await page.locator(".marks-overview:not(:has(progress))").waitFor();
  const seconds = (performance.now() - started) / 1000;

  const marks = (await page.locator(".marks-marks b").allTextContents()).map(Number);
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  tableRow("Answers", "Tests", "Largest input", "Cores", "Time");
  tableRow("---:", "---:", "---:", "---:", "---:");
  tableRow(marks.length, tests.length, `${options.kilobytes} kB`, cores, `${seconds.toFixed(1)} s`);
  assert.deepEqual(
    marks,
    students.map((student) => student.marks),
  );
} finally {
  await close();
  site.close();
}
