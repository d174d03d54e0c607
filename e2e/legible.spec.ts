import { expect, test } from "@playwright/test";
import { illegible } from "./legible";
import { settle } from "./page";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const WINDOWS = [
  { width: 1366, height: 768 },
  { width: 1280, height: 720 },
  { width: 390, height: 720 },
];
/** Of the longer example: its splits, a line, a pair, a spill, a merge, a fetch, a group, a result and the end. */
const STEPS = [0, 2, 17, 24, 86, 200, 205, 213, 227, 235, 363];

for (const viewport of WINDOWS) {
  for (const language of ["en", "zh"]) {
    test(`nothing is small, clipped or covered at ${viewport.width}×${viewport.height} in ${language}`, async ({
      page,
    }) => {
      const faults = [];
      async function look(view, ready = "#page > *") {
        await page.locator(ready).first().waitFor();
        // At the page's end, the step bar has stopped sticking over what could be scrolled to.
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        await settle(page);
        faults.push(...(await page.evaluate(illegible)).map((fault) => `${view}: ${fault}`));
      }
      const slider = page.locator(".phase-slider input");
      await page.setViewportSize(viewport);
      await page.goto(`./#lang=${language}`);

      await slider.waitFor();
      for (let stage = 0; stage <= Number(await slider.getAttribute("max")); stage++) {
        await slider.fill(String(stage));
        await look(`whole job, stage ${stage}`, ".picture");
      }

      await page.goto(`./#job=words&detail=internals&lang=${language}`);
      await page.locator("[data-panel=splits]").getByText("falcon").first().waitFor();
      for (const step of STEPS) {
        await slider.fill(String(step));
        await look(`step ${step}`, `[data-step="${step}"]`);
        await expect(page.locator(".what")).toBeInViewport({ ratio: 1 });
        await expect(page.locator(".panel").first()).toBeInViewport({ ratio: 0.99 });
        expect(await page.locator(".panel").count()).toBeLessThanOrEqual(3);
      }

      await slider.fill("227");
      await page.locator(".chip").first().click();
      await look("journey", ".journey li:nth-child(4)");
      await page.locator(".journey > button").last().click();
      const folded = page.locator(".strip-tools > .menu-button").nth(1);
      for (const index of [-2, -3, -4, -1]) {
        if (await folded.isVisible()) await folded.click();
        await page.locator(".other-panels").waitFor();
        await (await page.locator(".other-panels > button").all()).at(index).click();
        await look(`other panel ${index}`, index === -1 ? ".cluster-view" : ".panel");
      }

      for (const tab of await page.locator("[role=tab][id^=tab-]:not(#tab-step)").all()) {
        await tab.click();
        await look(await tab.textContent(), `#page[aria-labelledby=${await tab.getAttribute("id")}] > *`);
      }

      for (const [lesson, stop] of [
        ["ring", 1],
        ["combiner", -1],
        ["failures", -1],
      ]) {
        await page.goto(`./#lesson=${lesson}&lang=${language}`);
        await page.reload();
        await page.locator(".lesson[aria-busy=false]").waitFor();
        await (await page.locator(".lesson-stops button").all()).at(stop).click();
        await look(`lesson ${lesson}`, ".lesson[aria-busy=false]");
      }
      expect(faults).toEqual([]);
    });
  }
}
