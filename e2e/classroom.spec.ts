import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import sirv from "sirv";
import { open, settle, status, upload } from "./page";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const position = (page) => page.locator(".phase-slider input");
const panels = (page) => page.locator(".panel").evaluateAll((all) => all.map(({ dataset }) => dataset.panel));
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

async function teach(page, item) {
  await button(page, "Teach").click();
  await page.getByRole("button", { name: item }).click();
}

async function goToStep(page, number) {
  await position(page).fill(String(number));
  await expect(page.locator(".replaying")).toHaveCount(0);
  await settle(page);
}

const servers = [];
const stop = (server) => server.close().closeAllConnections();
test.afterEach(() => servers.splice(0).forEach(stop));

/** 127.0.0.1 is another site than localhost. */
async function serve(handler) {
  const server = http.createServer(handler).listen(0, "127.0.0.1");
  servers.push(server);
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Whatever sticks out of its panel, or out of the window. */
function spills() {
  const outside = (inner, outer) =>
    inner.width > 0 &&
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) >
      1;
  const box = (element) => element.getBoundingClientRect();
  const loose = (element) =>
    !element.parentElement.closest(
      ".scroller, .hex-view, .truncate, .code-line, .line-text, .chip, .map-call, pattern",
    );
  const inCards = [...document.querySelectorAll(".panel *, .step-bar *")].filter(
    (element) => loose(element) && outside(box(element), box(element.closest(".panel, .step-bar"))),
  );
  const inWindow = [...document.querySelectorAll(".header button, .panel, .step-bar, .strip button")].filter(
    (element) => outside(box(element), new DOMRect(0, 0, innerWidth, innerHeight)),
  );
  return [...inCards, ...inWindow].map((element) => element.outerHTML.slice(0, 120));
}

test("presenting has large type that fits, a remote's keys, and a way out", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#job=words&detail=internals");
  const typeSize = () =>
    page
      .locator(".panel")
      .last()
      .evaluate((panel) => parseFloat(getComputedStyle(panel).fontSize));
  const usual = await typeSize();
  await teach(page, "Present");
  await expect(page).toHaveURL(/#job=words&detail=internals&present$/);
  await expect.poll(typeSize).toBeGreaterThan(1.3 * usual);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("ArrowRight");
  await expect(position(page)).toHaveValue("2");
  expect(await panels(page)).toEqual(["input", "map", "ring"]);
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await expect(button(page, "Stop presenting")).toBeVisible();
  const last = Number(await position(page).getAttribute("max"));
  const seen = new Set();
  for (let number = 0; number < last + 11; number += 11) {
    await goToStep(page, Math.min(number, last));
    expect(await page.evaluate(spills), `step ${number}`).toEqual([]);
    for (const id of await panels(page)) seen.add(id);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["ring", "spill", "merge", "grouping", "parts"]));

  await button(page, "Break the cluster").click();
  await expect(region(page, "What happens")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Stop presenting")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/internals$/);
  await expect.poll(typeSize).toBe(usual);
});

test("a view is saved as plain shapes and text, and as a PNG that looks like it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#job=words&detail=internals");
  await upload(page, { "odd.txt": "<b>&amp; 河流 \uffff\nriver river\n" });
  await page.getByRole("tab", { name: "Step through" }).click();
  await goToStep(page, 3);
  const onScreen = await region(page, "Ring buffer").screenshot();
  const before = await page.locator("#page").innerHTML();
  await teach(page, "Save a picture");
  async function save(view, format) {
    await page.getByRole("radio", { name: view }).check();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Save ${format}`).click()]);
    return fs.readFileSync(await download.path());
  }

  const { tags, texts, colours } = await page.evaluate(
    (source) => {
      const all = [...new DOMParser().parseFromString(source, "image/svg+xml").querySelectorAll("*")];
      return {
        tags: [...new Set(all.map(({ localName }) => localName))],
        texts: all.filter(({ localName }) => localName === "text").map(({ textContent }) => textContent),
        colours: all.flatMap((element) => ["fill", "stroke"].flatMap((name) => element.getAttribute(name) ?? [])),
      };
    },
    String(await save("Whole screen", "SVG")),
  );
  const plain = "svg title defs style g rect line path circle polygon polyline text tspan clipPath pattern".split(" ");
  expect(tags.filter((tag) => !plain.includes(tag))).toEqual([]);
  expect(colours.filter((colour) => !/^(#[\da-f]{6}|none|url\(#\w+\))$/.test(colour))).toEqual([]);
  expect(texts).toContain(await page.locator(".what").textContent());
  for (const word of ["<b>&amp;", "河流"]) expect(texts.join("")).toContain(word);
  expect(texts.filter((text) => ["Edit", "Back", "Whole job"].includes(text))).toEqual([]);

  const png = await save("Ring buffer", "PNG");
  const { scale, unlike } = await page.evaluate(
    async (files) => {
      const [shot, saved] = await Promise.all(
        files.map((bytes) => createImageBitmap(new Blob([new Uint8Array(bytes)]))),
      );
      const scale = Math.round(saved.width / (shot.width + 12));
      const [a, b] = [
        [shot, 0],
        [saved, 6 * scale],
      ].map(([image, margin]) => {
        const pen = new OffscreenCanvas(60, 60).getContext("2d");
        pen.imageSmoothingQuality = "high";
        pen.drawImage(image, margin, margin, image.width - 2 * margin, image.height - 2 * margin, 0, 0, 60, 60);
        return pen.getImageData(0, 0, 60, 60).data;
      });
      return { scale, unlike: a.filter((value, i) => Math.abs(value - b[i]) > 40).length / a.length };
    },
    [[...onScreen], [...png]],
  );
  expect(scale).toBeGreaterThanOrEqual(2);
  expect(unlike).toBeLessThan(0.005);
  expect(await violations(page)).toEqual([]);
  expect(await page.locator("#page").innerHTML()).toBe(before);

  await page.keyboard.press("Escape");
  await button(page, "Timeline").click();
  await teach(page, "Save a picture");
  expect(String(await save("Timeline", "SVG"))).toContain("node A");
});

for (const storage of ["partitioned", "refused"]) {
  test(`an embed shows its panels in another site's page, with storage ${storage}`, async ({ page }) => {
    await open(page, "#job=words&detail=internals&mapreduce.job.reduces=2");
    await goToStep(page, 9);
    const narration = await region(page, "Narration").textContent();
    await teach(page, "Embed");
    for (const name of ["Input lines", "map()"]) await page.getByRole("checkbox", { name }).uncheck();
    await page.getByRole("checkbox", { name: "Spill", exact: true }).check();
    await expect(page.getByLabel("HTML")).toHaveValue(/embed=ring,spill,narration,controls"/);
    expect(await violations(page)).toEqual([]);
    const snippet = await page.getByLabel("HTML").inputValue();
    // A browser that blocks third-party storage answers like this.
    if (storage === "refused") {
      await page.addInitScript(() => {
        const refuse = () => new DOMException("Access is denied", "SecurityError");
        Object.defineProperty(window, "localStorage", {
          get() {
            throw refuse();
          },
        });
        navigator.storage.getDirectory = () => Promise.reject(refuse());
      });
    }
    const { origin } = await serve((_, response) => response.setHeader("Content-Type", "text/html").end(snippet));
    await page.goto(origin);
    const frame = page.frameLocator("iframe");
    await expect(region(frame, "Narration")).toHaveText(narration);
    expect(await panels(frame)).toEqual(["ring", "spill"]);
    expect(await page.frames()[1].evaluate(spills)).toEqual([]);
    await expect(frame.getByRole("tab")).toHaveCount(0);
    await button(frame, "Step").click();
    await expect(position(frame)).toHaveValue("10");

    await page.keyboard.press("End");
    await expect.poll(() => panels(frame)).toEqual(["parts", "counters"]);
    await frame.getByRole("banner").getByRole("button").click();
    await expect.poll(() => panels(frame)).toEqual(["ring", "spill"]);
  });
}

test("an embed written by hand opens on its panels, and leaves the viewer's preferences alone", async ({ page }) => {
  await open(page, "#detail=basics&lang=en");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  await page.goto("./#job=words&lang=zh&embed=grouping,rnig");
  await expect(page.getByRole("alert")).toContainText("无法显示“rnig”");
  await expect.poll(() => panels(page)).toEqual(["grouping"]);
  await expect(page.locator(".step-bar")).toBeHidden();
  await expect(page.getByRole("link")).toHaveAttribute("href", /#job=words&lang=zh&?$/);
  expect(await violations(page)).toEqual([]);
  expect(await stored()).toBe(before);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function host(folder) {
    const { server, origin } = await serve((request, response) => {
      if (!request.url.startsWith("/course/")) return response.writeHead(404).end();
      request.url = request.url.slice("/course".length);
      sirv(folder(), { dev: true })(request, response);
    });
    return { server, address: `${origin}/course/` };
  }

  async function visit(page, address) {
    await page.goto(address);
    await button(page, "Teach").click();
    await expect(page.getByText("can now open Spillway offline")).toBeVisible();
    await page.keyboard.press("Escape");
  }

  async function openCode(page) {
    await page.getByRole("tab", { name: "Code" }).click();
    await expect(page.locator(".cm-content")).toBeVisible();
  }

  test("everything works offline after one visit, and nothing comes from another host", async ({ context, page }) => {
    const { server, address } = await host(() => "dist/site");
    const [requests, errors] = [[], []];
    context.on("request", (request) => requests.push(request.url()));
    context.on("weberror", (error) => errors.push(error.error().message));
    await visit(page, address);
    stop(server);
    // This tab's workers began before the site was stored, and have yet to fetch some of their parts.
    await upload(page, { "first.txt": "sloe quince sloe ".repeat(50) });
    await expect(page.getByRole("tabpanel")).toContainText("quince");
    await page.close();

    const offline = await context.newPage();
    await offline.goto(`${address}?from=class#job=wordcount`);
    await expect(status(offline)).toContainText("Succeeded");
    await goToStep(offline, 5);
    await teach(offline, "Save a picture");
    await expect(button(offline, "Save SVG")).toBeEnabled();
    await offline.keyboard.press("Escape");
    for (const tab of await offline.getByRole("tab").all()) {
      await tab.click();
      await expect(offline.getByRole("tabpanel", { name: await tab.textContent() })).toBeVisible();
    }
    await offline.getByRole("link", { name: "Help", exact: true }).click();
    await offline.getByRole("dialog").getByRole("button", { name: "中文" }).click();
    await offline.getByRole("searchbox", { name: "搜索手册" }).fill("离线");
    await offline.keyboard.press("Enter");
    await offline.reload();
    await offline.getByRole("dialog").getByRole("button", { name: "English" }).click();
    await expect(offline.getByRole("heading", { name: "Hosting, and working offline" })).toBeInViewport();
    await offline.keyboard.press("Escape");
    await openCode(offline);
    await upload(offline, { "notes.txt": "one two two" });
    await expect(offline.getByRole("tabpanel")).toContainText("two");
    expect(requests.filter((url) => !url.startsWith(address) && !/^(blob|data):/.test(url))).toEqual([]);
    expect(requests.length).toBeGreaterThan(20);
    expect(errors).toEqual([]);
  });

  test("a new release comes with a reload, spares open tabs, and then replaces the old", async ({
    context,
    page,
  }, info) => {
    // The same site, with every script and style sheet under a new name.
    const next = info.outputPath("next");
    const files = fs.readdirSync("dist/site", { recursive: true }).filter((file) => file.includes("."));
    const renamed = files
      .filter((file) => /^assets.*\.(js|css)$/.test(file))
      .map((file) => file.slice("assets/".length));
    const rename = (text) => renamed.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
    fs.mkdirSync(`${next}/assets`, { recursive: true });
    for (const file of files) {
      const content = rename(fs.readFileSync(`dist/site/${file}`, "latin1"));
      const revised = file === "sw.js" ? content.replace(/revision:"/g, "$&next") : content;
      fs.writeFileSync(`${next}/${rename(file)}`, revised, "latin1");
    }
    let folder = "dist/site";
    const { server, address } = await host(() => folder);
    await visit(page, address);
    folder = next;

    const isNext = (tab) => tab.evaluate(() => document.querySelector("script").src.includes("next-"));
    const second = await context.newPage();
    await second.goto(address);
    expect(await isNext(second)).toBe(true);
    await expect
      .poll(() => second.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
      .toBe(true);
    stop(server);
    for (const tab of [page, second]) await openCode(tab);
    expect(await isNext(page)).toBe(false);
    await Promise.all([page.close(), second.close()]);

    await expect(async () => {
      const later = await context.newPage();
      await later.goto(address);
      const updated = await isNext(later);
      if (!updated) await later.close();
      expect(updated).toBe(true);
    }).toPass({ timeout: 30_000 });
    const [later] = context.pages();
    await expect(status(later)).toContainText("Succeeded");
    const stored = await later.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url).filter((url) => url.endsWith(".js"));
    });
    expect(stored.length).toBeGreaterThan(10);
    expect(stored.filter((url) => !url.includes("next-"))).toEqual([]);
  });
});
