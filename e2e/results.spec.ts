import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { open, status, upload } from "./page";
import { download, downloadOutput, scratch, storedFiles } from "./results";

const grid = (page) => page.getByRole("grid");
const keys = (page) => grid(page).getByRole("gridcell").getByRole("button");
const bars = (page) => page.getByRole("region", { name: "Most frequent words" }).getByRole("button");
const sortBy = (page, name) => page.getByRole("columnheader", { name }).getByRole("button").click();

test("sorts, searches and hides words, all of which stay text", async ({ page }) => {
  await open(page, "#job=wordcount");
  await upload(page, { "<i>.txt": "The The The 的 的 =1+1 =1+1 =1+1 =1+1 <b>x</b> __proto__ Zebra,\n" });
  await expect(page.getByRole("heading", { name: "12 words, 6 different" })).toBeVisible();
  await expect(keys(page)).toHaveText(["=1+1", "The", "的", "<b>x</b>", "Zebra,", "__proto__"]);
  await expect(bars(page).first()).toHaveAccessibleName("=1+1 4");
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);

  await page.getByLabel("Hide common words").check();
  await expect(keys(page)).toHaveText(["=1+1", "<b>x</b>", "Zebra,", "__proto__"]);
  await expect(bars(page)).toHaveCount(4);
  await sortBy(page, "Word");
  await expect(keys(page)).toHaveText(["<b>x</b>", "=1+1", "Zebra,", "__proto__"]);
  await page.getByRole("searchbox").fill("no such word");
  await expect(page.getByText("No row matches.")).toBeVisible();
  await page.getByRole("searchbox").fill("zEB");
  await expect(keys(page)).toHaveText(["Zebra,"]);
  await expect(page.getByText("both downloads include every word")).toBeVisible();
  // The run's folder, the sorted rows' and the search's.
  await expect.poll(() => scratch(page)).toEqual([3]);

  const { bytes } = await download(page, "Download CSV");
  expect(bytes.toString()).toBe(
    `\ufeffWord,Count\r\n<b>x</b>,1\r\n'=1+1,4\r\nThe,3\r\n"Zebra,",1\r\n__proto__,1\r\n的,2\r\n`,
  );

  await keys(page).click();
  await expect(page.getByRole("tab", { name: "Step through" })).toHaveAttribute("aria-selected", "true");
  await page.getByRole("tab", { name: "Results" }).click();
  await expect(keys(page)).toHaveText(["Zebra,"]);

  await upload(page, { "blank.txt": " \n\n" });
  await expect(page.getByRole("heading", { name: "0 words, 0 different" })).toBeVisible();
  expect(Object.values(await downloadOutput(page))).toEqual(["", "", "", ""]);
  await expect.poll(async () => (await storedFiles(page)).filter((path) => path.endsWith(".csv"))).toEqual([]);
});

test("reaches every one of more rows than an element or a sheet can hold", async ({ page }) => {
  const rows = 1_200_000;
  await open(page, "#job=sortnumbers");
  await upload(page, { "numbers.txt": Array.from({ length: rows }, (_, i) => i + 1).join("\n") });
  await expect(page.getByRole("heading", { name: "1,200,000 records in 3 part files" })).toBeVisible();
  await expect(page.getByText("Excel opens only the first 1,048,576 rows")).toBeVisible();
  await expect(keys(page).first()).toHaveText("3");
  await sortBy(page, "Key");
  await expect(keys(page).first()).toHaveText("1");
  await expect(keys(page).nth(9)).toHaveText("10");

  await grid(page).hover();
  await page.mouse.wheel(0, 100);
  await expect(keys(page).first()).toHaveText("4");
  await grid(page).evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(keys(page).last()).toHaveText("1200000");
  await expect(keys(page).last()).toBeInViewport({ ratio: 0.9 });

  const active = grid(page).locator("[data-active=true]").getByRole("button");
  for (const key of ["Home", "ArrowDown", "ArrowDown"]) await grid(page).press(key);
  await expect(active).toHaveText("3");
  for (const key of ["End", "ArrowUp"]) await grid(page).press(key);
  await expect(active).toHaveText("1199999");
  await expect(active).toBeInViewport({ ratio: 0.9 });

  await page.getByRole("searchbox").fill("119999");
  await expect(page.getByText("12 of 1,200,000 rows")).toBeVisible();
  await expect(active).toHaveText("119999");
  await grid(page).press("Enter");
  await expect(page.getByRole("tab", { name: "Step through" })).toHaveAttribute("aria-selected", "true");
});

test("shows nothing of the last run while a new one runs, or after it is cancelled", async ({ page }) => {
  await open(page, "#spillway.sort.bytes=4096");
  await upload(page, { "first.txt": "one two two" });
  await expect(keys(page)).toHaveText(["two", "one"]);

  const buffer = Buffer.from("many small spills make a slow run\n".repeat(1_000_000));
  await page.getByLabel("Input files").setInputFiles({ name: "second.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("progressbar", { name: "Reduce", exact: true })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/different|Download/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(status(page)).toContainText("Cancelled");
  await expect(page.getByRole("heading", { name: "The run was cancelled" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/different|Download/);
  await expect.poll(() => scratch(page)).toEqual([1]);
});
