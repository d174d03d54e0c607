import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { open, upload } from "./page";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const cells = (scope, name) => scope.getByRole("row", { name }).getByRole("cell");

test("a pinned run is compared with later ones, after its files have gone", async ({ page }) => {
  await open(page, "#job=wordcount");
  await upload(page, { "before.txt": "a a a b\n" });
  await page.getByRole("tab", { name: "Compare" }).click();

  await click(page, "Turn the combiner off");
  await expect(cells(region(page, "What changed"), "Run the combiner")).toHaveText(["true", "false"]);
  await expect(cells(region(page, "Counters"), "Reduce input records")).toHaveText(["2", "4", "+2"]);
  await expect(region(page, "Output")).toContainText("The output is the same.");

  await click(page, "Use one reducer");
  await expect(region(page, "Output")).toContainText("The same rows, divided differently.");
  await expect(region(page, "What changed")).not.toContainText("combiner");
  await expect(region(page, "Records into each reducer").getByRole("group", { name: "This run" })).toHaveText(/02$/);

  await upload(page, { "after.txt": "a a b\n" });
  await page.getByRole("tab", { name: "Compare" }).click();
  await expect(cells(region(page, "What changed"), "Input")).toHaveText(["before.txt (8 B)", "after.txt (6 B)"]);
  await expect(page.getByRole("list", { name: "Only in the pinned run" })).toHaveText("a\t3");
  await expect(page.getByRole("list", { name: "Only in this run" })).toHaveText("a\t2");

  await page.getByLabel("Plot").selectOption("Shuffled Maps");
  await page.getByLabel("against", { exact: true }).selectOption("Reducers");
  await click(page, "Run the sweep");
  const sweep = page.getByRole("table", { name: "Shuffled Maps against reducers" });
  await expect(sweep.getByRole("cell")).toHaveText(["1", "2", "3", "4", "6", "8"]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a sweep can be cancelled, and another can follow", async ({ page }) => {
  await open(page, "#job=wordcount");
  await upload(page, { "long.txt": "the river runs past the mill\n".repeat(300_000) });
  await page.getByRole("tab", { name: "Compare" }).click();
  const sweep = region(page, "Sweep one setting");
  await click(page, "Run the sweep");
  await click(sweep, "Cancel");
  await expect(sweep.getByRole("status")).toHaveText(/^[0-6] of 7 runs done/);
  await click(page, "Run the sweep");
  await expect(sweep.getByRole("cell").first()).toHaveText(/\d/);
});
