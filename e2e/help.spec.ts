import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button, editor, typeJob, writing } from "./editor";
import { illegible } from "./legible";
import { open } from "./page";

// The manual offline, and under a base path, is in classroom.spec.ts.

const manual = (page) => page.getByRole("dialog", { name: /^(Help|帮助)$/ });
const heading = (page, name) => manual(page).getByRole("heading", { name, exact: true });

test("the manual loads when it is asked for, and is searched in either language", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => /manual|OpenHelp/.test(request.url()) && fetched.push(request.url()));
  await open(page);
  expect(fetched).toEqual([]);
  const help = page.getByRole("link", { name: "Help", exact: true });
  await help.click();
  await manual(page).getByRole("searchbox").fill("mean of the means");
  await page.keyboard.press("Enter");
  await expect(heading(page, "The combiner")).toBeInViewport();
  await expect(page).toHaveURL(/#help=jobs\/the-combiner$/);
  // Axe takes any link to a fragment that is scrolled out of view for a skip link.
  expect((await new AxeBuilder({ page }).disableRules("skip-link").analyze()).violations).toEqual([]);

  await manual(page).getByRole("button", { name: "中文" }).click();
  await manual(page).getByRole("searchbox", { name: "搜索手册" }).fill("二次排序");
  await manual(page).getByRole("navigation").getByRole("link").first().click();
  await expect(heading(page, "二次排序")).toBeInViewport();
  await page.goBack();
  await expect(heading(page, "Combiner")).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/#job=words$/);
  await expect(page.getByRole("link", { name: "帮助" })).toBeFocused();
});

test("an error, the editor and a setting link to their places, and Back finds the work as it was", async ({ page }) => {
  await open(page);
  await typeJob(page, writing("7"));
  await page.keyboard.press("ControlOrMeta+Enter");
  const error = page.getByRole("alert").filter({ hasText: "Type mismatch" });
  await error.getByRole("link", { name: "Read about this" }).click();
  await expect(heading(page, "When a job fails")).toBeInViewport();
  await page.goBack();
  await expect(manual(page)).toBeHidden();
  await expect(error).toBeVisible();
  await expect(editor(page)).toContainText("context.write(7, null)");

  await page.getByRole("link", { name: "TypeScript help" }).click();
  await expect(heading(page, "TypeScript")).toBeInViewport();
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: /^Settings/ }).click();
  await page.getByRole("link", { name: "mapreduce.task.io.sort.factor" }).click();
  await expect(manual(page).getByRole("row", { name: "The most segments in a merge pass" })).toBeInViewport();
  await page.reload();
  await button(page, "Close the manual").click();
  await expect(editor(page)).toContainText("context.write(7, null)");
});

test("an address opens its place on a phone, and a wrong one the contents", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("./#help=java/static-fields&lang=zh");
  await expect(heading(page, "静态字段")).toBeInViewport();
  expect(await page.evaluate(illegible)).toEqual([]);
  await page.goto("./#help=%3Cb%3E%");
  await expect(manual(page)).toContainText("手册里没有这一页");
  await button(page, "关闭手册").click();
  await expect(page.getByRole("region", { name: "作业全貌" })).toBeVisible();
});

test("a manual that cannot be fetched says so, and leaves the page as it was", async ({ page }) => {
  await page.route(/OpenHelp/, (route) => route.abort());
  await open(page);
  await page.getByRole("link", { name: "Help", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("The manual could not be loaded");
  await expect(page).toHaveURL(/#job=words$/);
});
