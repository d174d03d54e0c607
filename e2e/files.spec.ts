import fs from "node:fs";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { typeJob, writing } from "./editor";
import { open, status, upload } from "./page";
import { scratch } from "./results";

const main = (page) => page.getByRole("main");
const fixtures = (...names) =>
  Object.fromEntries(names.map((name) => [name, fs.readFileSync(`test/inputs/files/${name}`)]));
const button = (page, name) => page.getByRole("button", { name });

test("a file in another encoding gets an offer, and the choice lasts for one upload", async ({ page }) => {
  await open(page, "#job=wordcount");
  const gbk = Buffer.from("ok \xc9\xcf\xba\xa3", "latin1");
  await upload(page, { "<b>旧.txt": gbk, "new.txt": "北京", "a.pdf": "%PDF-1.7" }, "a.pdf is a PDF");
  await button(page, "Run without a.pdf").click();
  await expect(page.getByRole("alert")).toContainText("<b>旧.txt is not valid UTF-8 at byte offset 3");
  await expect(button(page, /Simplified Chinese/)).toContainText("ok 上海");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button(page, /Simplified Chinese/).click();
  await expect(status(page)).toContainText("Succeeded");
  await expect(main(page)).toContainText("上海");
  await expect(main(page)).toContainText("北京");
  await button(page, "Read as GB18030").click();
  await expect(page.getByRole("listitem").filter({ hasText: "<b>旧.txt" })).toBeVisible();
  await upload(page, { "west.txt": Buffer.from("na\xefve", "latin1") }, "Failed");
  await button(page, /Replace the bad bytes/).click();
  await expect(main(page)).toContainText("na\ufffdve");
  await expect(button(page, "Bad bytes replaced")).toBeVisible();
});

test("each file gets its own encoding, and a stray byte garbles nothing", async ({ page }) => {
  await open(page, "#job=words");
  await upload(page, fixtures("zh-gbk.txt", "de-1252.txt", "mixed.txt"), "zh-gbk.txt is not valid");
  await button(page, /^Simplified Chinese/).click();
  await expect(page.getByRole("alert")).toContainText("de-1252.txt is not valid");
  await page.getByLabel("Use my choice for 1 more file").check();
  await button(page, /^Western European/).click();
  await expect(page.getByRole("alert")).toContainText("mixed.txt is partly good UTF-8");
  await button(page, /Keep the UTF-8.*Western.*café naïve.*it’s fine/).click();
  await expect(status(page)).toContainText("Succeeded");
  await button(page, "Read in 3 encodings").click();
  await expect(page.getByText("de-1252.txt (windows-1252)")).toBeVisible();
  await button(page, "Choose again").click();
  await expect(page.getByRole("alert")).toContainText("zh-gbk.txt is not valid");
});

test("refused files inside archives are left out in one click, and can be brought back", async ({ page }) => {
  await open(page, "#job=words");
  await upload(page, fixtures("thumbs.zip", "t.tar.gz", "scan.pdf"), "Thumbs.db");
  await expect(page.getByRole("alert")).toContainText("scan.pdf is a scanned PDF");
  await button(page, "Run without these 2 files").click();
  await expect(main(page)).toContainText(/apple\s*4/);
  await button(page, "2 left out").click();
  await button(page, "Bring them back").click();
  await expect(status(page)).toContainText("Failed");
  await upload(page, fixtures("scan.pdf"), "Failed on scan.pdf");
  await expect(button(page, /Run without/)).toHaveCount(0);
});

test("documents are counted by readers that load on demand, and their text can be seen", async ({ page }) => {
  const [loaded, errors] = [[], []];
  page.context().on("request", (request) => loaded.push(path.basename(request.url())));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await open(page, "#job=words");
  expect(loaded.join()).not.toMatch(/pdf|markup|zipReader/);
  const names = ["rivers.docx", "rivers.epub", "rivers.pdf", "half-scanned.pdf", "chinese-no-font.pdf", "subs.srt"];
  await upload(page, fixtures(...names));
  expect(loaded.join()).toMatch(/pdf/);
  await expect(main(page)).toContainText(/北京\s*4/);
  await button(page, "See the extracted text (none on 1 page)").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("No text was found on 1 of 2 pages");
  await dialog.getByLabel("Document").selectOption("chinese-no-font.pdf");
  await expect(dialog).toContainText("我们在北京学习中文");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent("download"), button(dialog, "Download the text").click()]);
  expect(fs.readFileSync(await download.path(), "utf8")).toBe("我们在北京学习中文\n");
  expect(errors).toEqual([]);
});

test("hundreds of files, with a larger one among them, are counted and outlast a reload", async ({ page }) => {
  const files = Object.fromEntries(Array.from({ length: 450 }, (_, i) => [`${i}.txt`, "oak ash\n"]));
  await open(page, "#job=words");
  await upload(page, { ...files, "300.txt": "elm\n".repeat(20_000) });
  await expect(main(page)).toContainText("20,898 words, 3 different");
  await page.reload();
  await expect(main(page)).toContainText("20,898 words, 3 different");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the opening page warms up by itself, unseen, and a page with a job in its address does not", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        window.isWarming ||= message.request?.files?.[0]?.name === "warm-up.txt";
        postMessage.call(this, message);
      };
    });
    await open(page, "");
    await page.waitForFunction(() => window.isWarming);
    await expect(status(page)).toContainText("Succeeded on the example");
    await upload(page, { "a.txt": "oak ash\n", "b.txt": "oak\n" });
    await page.reload();
    await expect(main(page)).toContainText("3 words, 2 different");

    await page.goto("about:blank");
    await open(page, "#job=wordcount");
    await button(page, "Teach").click();
    await expect(page.getByText("can now open Spillway offline")).toBeVisible();
    await page.waitForTimeout(300);
    expect(await page.evaluate(() => window.isWarming)).toBe(false);
  });

  test("Word files are read after one visit, and PDFs once one has been", async ({ page, context }) => {
    await open(page, "#job=words");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    await context.setOffline(true);
    await upload(page, fixtures("rivers.docx"));
    await upload(page, fixtures("rivers.pdf"), "Go online");
    await context.setOffline(false);
    await upload(page, fixtures("chinese.pdf"));
    await context.setOffline(true);
    await page.reload();
    await upload(page, fixtures("half-scanned.pdf"));
  });

  test("only much Chinese fetches a dictionary, which is then stored and can be done without", async ({
    page,
    context,
  }) => {
    const line = "我们在北京学习中文。\n";
    const isStored = async () => {
      const requests = await (await caches.open("spillway-on-demand")).keys();
      return requests.some(({ url }) => url.includes("han-words"));
    };
    async function countMuch(name) {
      await page.reload();
      await upload(page, { [name]: line.repeat(140_000) });
      await expect(main(page)).toContainText(/北京\s*140,000/);
    }
    await open(page, "#job=words");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    await upload(page, { "little.txt": line });
    expect(await page.evaluate(isStored)).toBe(false);
    await context.setOffline(true);
    await countMuch("offline.txt");
    await context.setOffline(false);
    await countMuch("online.txt");
    await expect.poll(() => page.evaluate(isStored)).toBe(true);
  });
});

test("a dropped folder is counted, less its hidden files, and a changed file is named", async ({ page }, info) => {
  const folder = info.outputPath("书");
  const names = [...Array(220).keys()].map((i) => `${i}.txt`).concat("deep/0.txt", "_SUCCESS", ".git/config");
  for (const name of names) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), "__proto__");
  }
  await open(page, "#job=wordcount");
  const session = await page.context().newCDPSession(page);
  // It lands on an element that it has only just entered, as when the picture moves under the pointer.
  for (const [type, y] of Object.entries({ dragEnter: 10, dragOver: 10, drop: 400 })) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await session.send("Input.dispatchDragEvent", { type, x: 400, y, data });
  }
  await expect(status(page)).toContainText(/Succeeded on 书\/0.txt.* more/);
  await expect(main(page)).toContainText(/__proto__\s*221/);
  await button(page, "2 skipped").click();
  await expect(page.getByText("书/.git")).toBeVisible();

  fs.rmSync(path.join(folder, "7.txt"));
  await page.keyboard.press("Escape");
  await button(page, /^Run$/).click();
  await expect(status(page)).toContainText("书/7.txt was changed or removed");
});

test("scratch files go with their run or tab, and tabs do not disturb each other", async ({ page, context }) => {
  await open(page, "#job=wordcount");
  const other = await context.newPage();
  await open(other, "#job=wordcount");
  await other.getByLabel("Input files").setInputFiles({
    name: "large.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("a b c d e f g h\n".repeat(2e6)),
  });
  await button(other, "Cancel").first().click();
  await expect(status(other)).toContainText("Cancelled");
  await upload(other, { "b.txt": "second" });
  await upload(page, { "a.txt": "first" });
  await expect(main(page)).toContainText("first");
  // One is the run's, and one holds its rows as Results has sorted them.
  await expect.poll(() => scratch(page)).toEqual([2, 2]);
  await page.reload();
  await expect.poll(async () => (await scratch(page)).length).toBe(2);
  await other.close();
  await expect.poll(() => scratch(page)).toEqual([2]);
});

for (const [where, disable] of Object.entries({
  "over plain http": () => delete Navigator.prototype.storage && delete Navigator.prototype.locks,
  "in a private window": () => (navigator.storage.getDirectory = () => Promise.reject(new DOMException("No"))),
})) {
  test(`the app works from memory ${where}, and says so`, async ({ page }) => {
    await page.addInitScript(disable);
    await open(page, "#job=wordcount");
    await upload(page, { "a.txt": Buffer.from("\ufeffzebra zebra", "utf16le") });
    await expect(main(page)).toContainText(/zebra\s*2/);
    await expect(button(page, "Working in memory")).toBeVisible();
  });
}

test("a full disk fails the run with advice", async ({ page, baseURL }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 200_000 });
  await open(page, "#job=lines");
  await upload(page, { "a.txt": Array.from({ length: 1e5 }, (_, i) => `line ${i}\n`).join("") }, "Failed");
  await expect(status(page)).toContainText("Free some disk space");
});

test("an endless loop is stopped, its task is named, and the page goes on", async ({ page }) => {
  await open(page, "#job=wordcount&mapreduce.task.timeout=3000");
  await typeJob(page, writing('(() => { while (line !== "ok"); return line; })()'));
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(status(page)).toContainText(/Failed.*map 0.*endless loop/);
  await upload(page, { "a.txt": "ok" });
});
