import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

/** To get back under it, load the new part with `import()` or `onDemand`, or list it in `tools/deferredParts.ts`. */
const MOST_GZIPPED_BYTES = 170_000;

for (const locale of ["en-US", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a first visit fetches little script to draw the opening picture and step through it", async ({
      context,
      page,
      request,
    }) => {
      const scripts = new Set<string>();
      context.on("request", (sent) => sent.url().endsWith(".js") && scripts.add(sent.url()));
      await page.goto("./");
      const picture = page.locator(".picture[aria-busy=false]");
      await expect(picture).toContainText("canyon");
      await expect(async () => {
        await page.keyboard.press("ArrowRight");
        await expect(picture).toHaveAttribute("data-stage", "done", { timeout: 100 });
      }).toPass({ intervals: [0] });

      const sizes: Record<string, number> = {};
      for (const url of scripts) sizes[url.split("/").at(-1)!] = gzipSync(await (await request.get(url)).body()).length;
      expect(Object.keys(sizes).join()).toContain("typescript.worker");
      const total = Object.values(sizes).reduce((sum, size) => sum + size);
      expect(total, JSON.stringify(sizes)).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
    });
  });
}
