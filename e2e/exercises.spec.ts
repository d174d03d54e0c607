import fs from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button, editor as jobEditor } from "./editor";

const editor = (page) => page.getByRole("textbox", { name: "Answer code" });
const result = (page) => page.getByRole("status", { name: "Test result" });
const tests = (page) => page.getByRole("region", { name: "Tests" });

async function type(page, source, into = editor(page)) {
  await into.focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

const wordCount = (words) => `import { defineJob, IntWritable, Text, tokens } from "spillway";
export default defineJob({
  mapOutput: { key: Text, value: IntWritable },
  map(offset, line, context) {
    for (const word of ${words}) context.write(word, 1);
  },
  reduce(word, ones, context) {
    context.write(word, [...ones].length);
  },
});`;

test("a student fails, steps to the wrong key, comes back, passes, and finds the work again", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("tab", { name: "Lessons" }).click();
  await page.getByRole("button", { name: /Word count/ }).click();
  await expect(page).toHaveURL(/#exercise=wordcount$/);
  await expect(editor(page)).toContainText("public class WordCount");
  await expect(button(page, "Show a solution")).toHaveCount(0);

  await button(page, "TypeScript").click();
  await type(page, wordCount("tokens(line.toLowerCase())"));
  await button(page, "Run the tests").click();
  await expect(result(page)).toHaveText("3 of 4 tests passed");
  await expect(tests(page)).toContainText("Smallest input found that fails");
  await expect(tests(page).getByRole("figure", { name: "input/text1.txt" }).locator("pre")).toHaveText(
    "The deer, the Deer",
  );
  await expect(tests(page).getByRole("figure", { name: "Written, but not expected" })).toContainText("deer");

  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await tests(page)
    .getByRole("button", { name: /^Step to where “deer”/ })
    .click();
  await expect(page.getByRole("region", { name: "Narration" })).toContainText("deer");
  await page.getByRole("tab", { name: "Code" }).click();
  await type(page, wordCount("tokens(line)"), jobEditor(page));
  await button(page, "Back to the exercise").click();
  await expect(result(page)).toContainText("before your change");
  await button(page, "Run the tests").click();
  await expect(result(page)).toContainText("Solved");

  await button(page, "Java").click();
  await type(page, "// mine");
  await page.reload();
  await expect(editor(page)).toHaveText("// mine");
  await button(page, "TypeScript").click();
  await expect(editor(page)).toContainText("tokens(line)");
  await button(page, "Lessons and exercises").click();
  await expect(page.getByRole("region", { name: "Exercises" })).toContainText("1 of 10 solved");
});

test("an edit of an older answer, reached by Forward, leaves the newer one alone", async ({ page }) => {
  await page.goto("./#exercise=wordcount");
  await button(page, "TypeScript").click();
  await type(page, wordCount('line.split(" ")'));
  await button(page, "Run the tests").click();
  await button(page, "Step to where the empty key was written").click();
  await button(page, "Back to the exercise").waitFor();
  await page.goBack();
  await type(page, "// newer");
  await page.goForward();
  await page.getByRole("tab", { name: "Code" }).click();
  await type(page, "// older", jobEditor(page));
  await button(page, "Back to the answer").click();
  await expect(editor(page)).toHaveText("// newer");
});

test("Streaming scripts are opened from files and judged, and a loop is stopped", async ({ page }) => {
  await page.goto("./#exercise=wordcount");
  const open = (scripts) =>
    page
      .getByRole("region", { name: "Answer" })
      .locator("input[type=file]")
      .setInputFiles(
        Object.entries(scripts).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
      );
  await open({
    "mapper.py": "import sys\nfor word in sys.stdin.read().split():\n    print(word)\n",
    "reducer.py": `import collections, sys
for word, count in collections.Counter(line.strip() for line in sys.stdin).items():
    print(word, count)
`,
  });
  await expect(button(page, "Python")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Run the tests").click();
  await expect(result(page)).toContainText("Solved", { timeout: 90_000 });

  await button(page, "TypeScript").click();
  await type(page, wordCount("(() => { for (;;); })()"));
  await button(page, "Run the tests").click();
  await expect(result(page)).toContainText("the rest were not run", { timeout: 60_000 });
  await expect(tests(page)).toContainText("loop");
});

test("a lesson's challenge refuses hard-coded output, and keeps an answer in each language", async ({ page }) => {
  const lesson = page.getByRole("region", { name: "Lesson", exact: true });
  const code = page.getByRole("textbox", { name: "Challenge code" });
  await page.goto("./#lesson=iterator");
  await button(page, "Challenge").click();
  await type(
    page,
    wordCount('[line.split(" ")[0]]').replace("[...ones].length", "{ fig: 5, pear: 3, plum: 7 }[word] ?? 0"),
    code,
  );
  await button(page, "Run and check").click();
  await expect(lesson).toContainText("Not met: Right on other inputs too");
  await expect(lesson.getByRole("figure", { name: "Expected, but not written" })).toContainText("lime");
  await lesson.getByRole("button", { name: /^Step to where/ }).click();
  await expect(page.getByRole("region", { name: "Narration" })).toContainText("lime");
  await button(page, "Back to the challenge").click();
  await expect(lesson).toContainText("Not met: Right on other inputs too");

  await button(page, "Java").click();
  await expect(code).toContainText("public class Sales");
  const starter = fs.readFileSync("src/lessons/course/jobs/Sales.java", "utf8");
  await type(page, starter.replace(/for .* count \+= 1;/, "").replace("sum += sold.get();", "{ count++; $& }"), code);
  await button(page, "Run and check").click();
  await expect(lesson).toContainText("Solved.");

  await page.reload();
  await button(page, "TypeScript").click();
  await expect(code).toContainText("plum: 7");
  await button(page, "Start over").click();
  await expect(code).not.toContainText("plum: 7");
  await button(page, "Java").click();
  await button(page, "Run and check").click();
  await expect(lesson).toContainText("Solved.");
});
