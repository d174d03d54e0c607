import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { runnerImport } from "vite";
import { findChild } from "./memory.mjs";

// Node 20 cannot import TypeScript by itself.
const { chromiumOptions } = (await runnerImport(path.join(import.meta.dirname, "../../tools/chromium.ts"))).module;

/**
 * Starts Chromium on a new profile on disk, because an incognito one keeps OPFS in memory. `workers` is the number of
 * cores that the page sees. Gives a `page`, the browser's `pid` and `close`.
 */
export async function launchBrowser({ workers } = {}) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "spillway-profile-"));
  const context = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
  });
  if (workers) {
    await context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), workers);
  }
  async function close() {
    await context.close();
    fs.rmSync(profile, { recursive: true, force: true });
  }
  return { page: context.pages()[0], pid: findChild(profile), close };
}

/** Waits for the run on the named input to end, and gives the status line. Throws if the run failed. */
async function finished(page, input) {
  // A locator would look only twice a second.
  const status = await page.getByRole("status", { name: "Job status" }).evaluate(
    (element, input) =>
      new Promise((resolve) => {
        const look = () => {
          const text = element.textContent;
          if (/^(Succeeded|Failed)/.test(text) && text.includes(input)) resolve(text);
        };
        new MutationObserver(look).observe(element, { subtree: true, childList: true, characterData: true });
        look();
      }),
    input,
  );
  if (status.startsWith("Failed")) throw new Error(status);
  return status;
}

/** Opens the app with a fragment such as `{ job: "wordcount" }`, and waits for its example to have run. */
export async function openApp(page, url, fragment = {}) {
  await page.goto(`${url}#${new URLSearchParams(fragment)}`);
  await finished(page, "");
}

/** Opens the file dialog, and stays in it for as long as a quick user would. The page gets ready meanwhile. */
export async function browseForFiles(page) {
  await Promise.all([page.waitForEvent("filechooser"), page.getByLabel("Input files").click()]);
  await page.waitForTimeout(2000);
}

/** Chooses files by path, so that the browser reads them from disk, and waits for the run to succeed. */
export async function countFiles(page, paths) {
  await page.getByLabel("Input files").setInputFiles(paths, { timeout: 0 });
  return finished(page, path.basename(paths[0]));
}
