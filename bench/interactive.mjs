// Times what a user waits for in the page: steps, jumps, a small upload, Results. See docs/performance.md.
// `--only PATTERN` chooses among the parts in `BENCHMARKS`, and `--cli FILE` times another build's `cli.js`.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { CASES } from "./largeCases.mjs";
import { browseForFiles, countFiles, launchBrowser, openApp } from "./lib/browser.mjs";
import { corpus } from "./lib/corpora.mjs";
import { CLI, serveSite } from "./lib/site.mjs";
import { slowHost } from "./lib/slowHost.mjs";
import { median, percentile, tableRow } from "./lib/statistics.mjs";

const { only, cli } = parseArgs({
  options: { only: { type: "string", default: "" }, cli: { type: "string", default: CLI } },
}).values;

const ms = (time) => `${Math.round(time)} ms`;
const seconds = (time) => `${(time / 1000).toFixed(1)} s`;

/** Presses Step at the start of a frame, and times it until that frame has been laid out and painted. */
function timeSteps(page, count) {
  return page.evaluate(async (count) => {
    const shown = () => document.querySelector(".step-page").dataset.step;
    const painted = () => new Promise((resume) => scheduler.postTask(resume, { priority: "user-blocking" }));
    const times = [];
    while (times.length < count) {
      const before = shown();
      await new Promise((resume) => setTimeout(resume, 30));
      await new Promise(requestAnimationFrame);
      const started = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      await painted();
      while (shown() === before) await new Promise(requestAnimationFrame).then(painted);
      times.push(performance.now() - started);
    }
    return times;
  }, count);
}

/** Moves the slider to a share of the story, and times it until that step is on screen. */
function timeJump(page, share) {
  return page.evaluate(async (share) => {
    const slider = document.querySelector(".phase-slider input");
    const step = String(Math.floor(share * slider.max));
    const started = performance.now();
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(slider, step);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    while (document.querySelector(".step-page").dataset.step !== step) await new Promise(requestAnimationFrame);
    return performance.now() - started;
  }, share);
}

/** Plays the whole job from its start to its end, and gives the time between each frame and the next. */
async function timePlay(page) {
  await page.locator(".picture[aria-busy=false]").waitFor();
  await page.keyboard.press("Home");
  await page.getByRole("button", { name: "Play" }).click();
  return page.evaluate(async () => {
    const picture = document.querySelector(".picture");
    const times = [];
    while (picture.dataset.stage !== "done") times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, i) => time - times[i]);
  });
}

/** From the start of the navigation until the frame that has the whole opening picture. */
async function timeVisit(page, url, language) {
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, "language", { value });
    window.drawn = (async () => {
      while (!document.querySelector(".picture[aria-busy=false]")) await new Promise(requestAnimationFrame);
      return performance.now();
    })();
  }, language);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.drawn);
}

/** From the browser's handing over the files until the job has succeeded. */
async function timeRun(page, files) {
  await page.evaluate(() => addEventListener("change", () => (window.chosenAt = performance.now()), true));
  await countFiles(page, files);
  return page.evaluate(() => performance.now() - window.chosenAt);
}

/** A first visit stores the site, which is no part of a run. It waits by the clock, since `--cli` may name a build that stores none. */
async function visitOnce(page, url) {
  await openApp(page, url);
  await page.waitForTimeout(6000);
}

async function inNewBrowser(work) {
  const { page, close } = await launchBrowser();
  return work(page).finally(close);
}

async function timeUpload(page, file) {
  const charted = page.evaluate(async () => {
    await new Promise((resume) => addEventListener("change", resume, true));
    const started = performance.now();
    while (!/words, .* different/.test(document.querySelector("#page h2")?.textContent))
      await new Promise(requestAnimationFrame);
    return performance.now() - started;
  });
  // Waiting for the status with a locator would take the page's time.
  await page.getByLabel("Input files").setInputFiles(file);
  return charted;
}

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const tab = (page, name) => page.getByRole("tab", { name }).click();
const download = (page, name) =>
  Promise.all([page.waitForEvent("download", { timeout: 0 }), page.getByRole("button", { name }).click()]);

const BENCHMARKS = {
  async visit(_, url) {
    for (const locale of ["en", "zh"]) {
      const host = await slowHost(url, { bitsPerSecond: 10e6, roundTripMilliseconds: 40 });
      const times = [];
      // The first visit makes the host pack its files, which a real one has done before.
      for (let run = 0; run <= 5; run++) times.push(await inNewBrowser((page) => timeVisit(page, host.url, locale)));
      host.close();
      const bytes = [...host.scripts.values()].reduce((sum, size) => sum + size);
      tableRow(
        `A first visit (${locale}) at 10 Mbit/s and 40 ms: gzipped script, median time until the picture is drawn`,
        `${Math.round(bytes / 1000)} kB, ${ms(median(times.slice(1)))}`,
      );
    }
  },

  async play(page, url) {
    for (const [name, fragment] of [
      ["the opening example", {}],
      ["the longer one, with its combiner", { job: "words" }],
    ]) {
      await page.goto("about:blank");
      await openApp(page, url, fragment);
      const gaps = await timePlay(page);
      const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
      tableRow(
        `Play through ${name}: frames a second, 99th percentile of a frame`,
        `${Math.round(rate)}, ${ms(percentile(gaps, 0.99))}`,
      );
    }
  },

  async example(page, url) {
    await openApp(page, url, { detail: "internals" });
    const steps = await timeSteps(
      page,
      Number(await page.getByRole("slider", { name: "Position" }).getAttribute("max")),
    );
    tableRow("A step in the example: median, 95th percentile", `${ms(median(steps))}, ${ms(percentile(steps, 0.95))}`);
    const jumps = [];
    for (const share of [0.2, 0.4, 0.5, 0.6, 0.75, 0.9, 0.95]) {
      await page.reload();
      await openApp(page, url, { detail: "internals" });
      await page.waitForTimeout(500);
      jumps.push(await timeJump(page, share));
    }
    tableRow("A first jump in the example: median, worst", `${ms(median(jumps))}, ${ms(Math.max(...jumps))}`);
  },

  async upload(page, url) {
    const idle = () => page.waitForTimeout(1000);
    await visitOnce(page, url);
    for (const [how, approach, fragment] of [
      ["after two seconds in the file dialog", browseForFiles],
      ["with no warning, a second after the opening page has run", idle],
      ["the same on a page that a link opened, which does not warm up", idle, { job: "words" }],
    ]) {
      const times = [];
      for (let run = 0; run < 7; run++) {
        await page.goto("about:blank");
        await openApp(page, url, fragment);
        await approach(page);
        times.push(await timeUpload(page, corpus("english-1mb.txt")));
      }
      tableRow(`A 1 MB upload to a new page, from file to chart, ${how}: median`, ms(median(times)));
    }
  },

  async files(page, url) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "spillway-bench-"));
    try {
      const input = path.join(folder, "input");
      fs.mkdirSync(input);
      const { files } = CASES["small-files"](input);
      const zip = path.join(folder, "files.zip");
      fs.writeFileSync(
        zip,
        zipSync(Object.fromEntries(files.map((file) => [path.basename(file), fs.readFileSync(file)]))),
      );
      await visitOnce(page, url);
      for (const [form, chosen, given] of [
        ["", files, input],
        [" in a zip", [zip], zip],
      ]) {
        await page.goto("about:blank");
        await openApp(page, url, { job: "wordcount" });
        const inPage = await timeRun(page, chosen);
        await page.goto("about:blank");
        const command = [cli, "run", "wordcount", given, path.join(folder, `output${form}`)];
        const onCommandLine = await timed(() => execFileSync(process.execPath, command, { stdio: "ignore" }));
        tableRow(
          `5,000 small files${form}: in the page, on the command line`,
          `${seconds(inPage)}, ${seconds(onCommandLine)}`,
        );
      }
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  },

  async picture(page, url) {
    await openApp(page, url, { job: "wordcount" });
    await countFiles(page, [corpus("english.txt")]);
    const drawn = page.locator(".picture[aria-busy=false]");
    const time = await timed(() => tab(page, "Step through").then(() => drawn.waitFor()));
    tableRow("The picture of the whole job after counting 240 MB, until its records are in", seconds(time));
  },

  async gigabyte(page, url) {
    const input = corpus("english-1gb.txt");
    await openApp(page, url, { job: "wordcount", detail: "internals" });
    tableRow("Counting 1 GB with the page's defaults", seconds(await timed(() => countFiles(page, [input]))));
    const table = page.getByRole("table").or(page.getByRole("grid")).first();
    const shows = (text) => table.getByText(text, { exact: true }).first().waitFor({ timeout: 0 });
    tableRow("Its chart and its table, sorted by count", seconds(await timed(() => shows("the"))));
    tableRow(
      "A search",
      seconds(
        await timed(() =>
          page
            .getByRole("searchbox")
            .fill("spillwa")
            .then(() => shows("Spillway")),
        ),
      ),
    );
    tableRow("The CSV", seconds(await timed(() => download(page, /CSV/))));
    tableRow("The zip", seconds(await timed(() => download(page, "Download output"))));

    await tab(page, "Step through");
    await page.getByRole("slider", { name: "Position" }).waitFor();
    const jumps = [];
    for (let share = 0.04; share < 1; share += 0.0417) {
      jumps.push(await timeJump(page, share));
      await page.waitForTimeout(500);
    }
    jumps.push(await timeJump(page, 0.99999));
    tableRow("A jump in it: median, worst of 25", `${seconds(median(jumps))}, ${seconds(Math.max(...jumps))}`);
    await timeJump(page, 0.01);
    tableRow("A step in it: 95th percentile", ms(percentile(await timeSteps(page, 300), 0.95)));

    await page.getByRole("button", { name: "Go to" }).click();
    await page.getByLabel("A key").fill("river");
    const journey = page.getByRole("region", { name: "Journey" });
    const first = await timed(() =>
      page.keyboard.press("Enter").then(() => journey.getByRole("button", { name: /^output/ }).waitFor({ timeout: 0 })),
    );
    const rest = await timed(() => journey.getByRole("progressbar").waitFor({ state: "detached", timeout: 0 }));
    tableRow(
      "Following a word in it: from a line to the output, then through every map",
      `${seconds(first)}, ${seconds(first + rest)}`,
    );
  },
};

const site = await serveSite(cli);
tableRow("What", "Time");
tableRow("---", "---");
try {
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (new RegExp(only).test(name)) await inNewBrowser((page) => benchmark(page, site.url));
  }
} finally {
  site.close();
}
