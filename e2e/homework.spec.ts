import fs from "node:fs";
import { expect, test } from "@playwright/test";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { button, download } from "./editor";
import { file, typeCode, writeHomework } from "./homeworkPage";
import { illegible } from "./legible";
import { open } from "./page";

const RIGHT = fs.readFileSync("src/jobs/wordcount.job.ts", "utf8");
const JAVA = fs.readFileSync("src/jobs/java/WordCount.java", "utf8");
const MARKUP = "=1+1<img src=x>";

const marking = (page) => page.getByRole("status", { name: "Marking" });
const row = (page, name) => page.getByRole("row").filter({ hasText: name });
const choose = (page, files) => page.getByLabel("Input files").setInputFiles(files);

async function freshPage(browser, { baseURL, viewport }) {
  return (await browser.newContext({ baseURL, viewport, serviceWorkers: "block" })).newPage();
}

test("a homework is made, answered in a fresh profile, and marked in another", async ({ page, browser }, {
  project,
}) => {
  test.slow();
  await open(page);
  const tests = [
    { input: "deer bear\nriver deer\n", marks: 4, open: true },
    { input: "SECRET secret\nSecret SECRET\n", marks: 6 },
  ];
  await writeHomework(page, { title: "Lab 1", solution: `// PRIVATE\n${RIGHT}`, tests });
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Input" }).last()).toHaveValue(tests[1].input);
  await button(page, "Check and hand out").click();
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(/#homework=/, { timeout: 60_000 });
  const students = await download(page, "Save the students' file");
  const teachers = await download(page, "Save the teacher's file");
  expect(String(students.buffer)).not.toMatch(/secret|private|total \+= count/i);

  const student = await freshPage(browser, project.use);
  await student.goto(await link.inputValue());
  await expect(student.getByText("Your teacher has 1 hidden test for 6 more.")).toBeVisible();
  await typeCode(student, "Answer code", RIGHT);
  await student.goto("./");
  await choose(student, students);
  await button(student, "Run the tests").click();
  await expect(student.getByRole("status", { name: "Test result" })).toContainText("Every test passed");
  await button(student, "Hand in").click();
  await student.getByLabel("Name", { exact: true }).fill(MARKUP);
  await student.getByLabel("Student number").fill("2021001");
  const answer = await download(student, "Save my answer");
  await student.context().close();

  const zip = zipSync({
    [`Ada_11_assignsubmission_file/${answer.name}`]: answer.buffer,
    "Bo Wrong_12_assignsubmission_file/WordCount.java": Buffer.from(JAVA.replace("nextToken()", "$&.toLowerCase()")),
    "Cy Loop_13_assignsubmission_file/job.ts": Buffer.from(
      RIGHT.replace("let total = 0;", '$& while (word === "SECRET");'),
    ),
    "Di Damaged_14_assignsubmission_file/work.answer.spillway": answer.buffer.subarray(0, 200),
    "Ed Greedy_15_assignsubmission_file/job.ts": Buffer.from(
      RIGHT.replace(
        "let total = 0;",
        '$& const all = [];\nwhile (word === "deer")\nall.push(new Uint8Array(2 ** 24));',
      ),
    ),
  });
  const marker = await freshPage(browser, project.use);
  await open(marker);
  await choose(marker, file("CS101.zip", zip));
  await expect(marker.getByText("5 answers will be marked by its tests.")).toBeVisible();
  await marker.getByLabel("Open a homework file").setInputFiles(teachers);
  await button(marker, "Stop").click();
  await expect(marking(marker)).toContainText("of 5 answers");
  await button(marker, "Go on marking").click();
  await expect(marking(marker)).toHaveText("5 answers marked", { timeout: 150_000 });
  await expect(row(marker, MARKUP)).toContainText("10 / 10");
  expect(await marker.evaluate(illegible)).toEqual([]);

  const csv = await download(marker, "Save as CSV");
  const records = Papa.parse(String(csv.buffer), { header: true, skipEmptyLines: true }).data;
  expect(records.map(({ Number, Name, Marks, Reasons }) => [Number, Name, Marks, Reasons])).toEqual([
    ["", "Bo Wrong", "4", expect.stringMatching(/^Test 2 \(−6\): Expected “secret 1”, but it wrote “secret 4”/)],
    ["", "Cy Loop", "4", expect.stringMatching(/^Test 2 \(−6\): .*job\.ts, line 14/)],
    ["", "Di Damaged", "0", expect.stringContaining("damaged")],
    ["", "Ed Greedy", "6", expect.stringMatching(/^Test 1 \(−4\): It used up its memory/)],
    ["2021001", `'${MARKUP}`, "10", ""],
  ]);

  await row(marker, "Bo Wrong").click();
  await expect(marker.getByRole("textbox", { name: "Answer code" })).toContainText("WordCount");
  await marker.getByRole("button", { name: /^Step to where/ }).click();
  await button(marker, "Back to the answer").click();
  await button(marker, "Back to the marks").click();
  await expect(button(marker, "Bo Wrong")).toBeFocused();
  await marker.reload();
  await expect(marking(marker)).toHaveText("5 answers marked");

  await button(marker, "Write").click();
  await expect(marker.getByRole("textbox", { name: "Solution code" })).toContainText("PRIVATE");
  await marker.context().close();
});

test("a form keeps an input of 10 MB, and says why it cannot be handed out", async ({ page }) => {
  await open(page);
  const large = file("large.txt", `${"x".repeat(1023)}\n`.repeat(10_240));
  const tests = [
    { input: "", marks: 1, open: true },
    { input: large, marks: 1 },
  ];
  await writeHomework(page, { title: "Lab 2", solution: RIGHT, tests });
  await page.reload();
  await button(page, "Check and hand out").click();
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText(["Test 1 has no input."]);
  await button(page, "Back to the form").click();

  const first = page.getByRole("group", { name: "Test 1" });
  await first
    .getByLabel("Upload input")
    .setInputFiles(file("gbk.txt", Buffer.from("cafdbedd20b4f3cafdbedd20cafdbedd0a", "hex")));
  await page.getByRole("button", { name: /^Read it as GB/ }).click();
  await expect(first.getByRole("textbox", { name: "Input" })).toHaveValue("数据 大数据 数据\n");
  await button(page, "Check and hand out").click();
  await expect(page.getByText("and 10,230 more")).toBeVisible({ timeout: 90_000 });
});
