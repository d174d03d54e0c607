import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../tools/chromium";

const executablePath = findOnPath("firefox-esr", "firefox");

// Playwright drives only its own build of Firefox.
test("Firefox takes files, counts them and steps both ways", async ({ baseURL }, info) => {
  test.skip(!executablePath, "Neither firefox-esr nor firefox is on PATH");
  const files = {
    "notepad.txt": Buffer.from("\ufeffzebra 上海\r\n", "utf16le"),
    "a.gz": gzipSync("zebra\n".repeat(776)),
  };
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(info.outputPath(name), content);

  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const textOf = (selector) => page.evaluate((found) => document.querySelector(found)?.textContent ?? "", selector);
    const shows = (selector) => expect.poll(() => textOf(selector));
    const press = (role, name) => page.locator(`::-p-aria([name="${name}"][role="${role}"])`).click();
    const [status, narration] = ["Job status", "Narration"].map((name) => `[aria-label="${name}"]`);
    await page.setViewport({ width: 1440, height: 900 });
    await page.goto(`${baseURL}#job=wordcount`);
    await shows(status).toContain("Succeeded");

    await (
      await page.$('[aria-label="Input files"]')
    ).uploadFile(...Object.keys(files).map((name) => info.outputPath(name)));
    await shows(status).toContain("Succeeded on notepad.txt");
    await shows("main").toMatch(/zebra\s*777/);
    await shows("main").toContain("上海");
    expect(await textOf("body")).not.toContain("Working in memory");

    await press("tab", "Step through");
    await shows(narration).toMatch(/\w/);
    const first = await textOf(narration);
    await press("button", "Step");
    await shows(narration).not.toBe(first);
    await press("button", "Back");
    await shows(narration).toBe(first);
  } finally {
    await browser.close();
  }
});
