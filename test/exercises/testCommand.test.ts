import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeFile } from "../../src/exercises/homework/files";
import { studentsCopy } from "../../src/exercises/homework/homework";
import { typescriptProgram } from "../../src/languages/typescript";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "spillway-test-"));
const at = (name) => path.join(folder, name);
const spillway = (...words) =>
  spawnSync(process.execPath, [path.resolve("dist/cli.js"), "test", ...words], {
    cwd: folder,
    env: { ...process.env, TMPDIR: at("tmp") },
    encoding: "utf8",
  });

const job = (map) => `import { defineJob, Text } from "spillway";
export default defineJob({ mapOutput: { key: Text, value: Text }, map(offset, line, context) { ${map} } });`;

beforeAll(async () => {
  const shout = (name, line, marks, hidden) => {
    const files = [{ name: "input/a.txt", text: `${line}\n` }];
    return { name, marks, hidden, files, expected: [line.toUpperCase()] };
  };
  const homework = {
    ...{ id: "lab1", title: "Shout", statement: "", hints: [], starters: {} },
    tests: [shout("open", "hey", 2, false), shout("secret", "ho", 3.5, true)],
    solution: typescriptProgram(job('context.write(line.toUpperCase(), "");')),
  };
  const answer = {
    ...{ homework: { id: "lab1", title: "Shout" }, name: "李雷", number: "007", saved: "2027-01-01T00:00:00Z" },
    program: typescriptProgram(job('context.write("HEY", "");')),
  };
  const files = {
    "teacher.spillway": await writeFile({ kind: "teacher", content: homework }).text(),
    "students.spillway": await writeFile({ kind: "students", content: studentsCopy(homework) }).text(),
    "answer.spillway": `\ufeff${await writeFile({ kind: "answer", content: answer }).text()}`,
    "cut.spillway": '{"spillwayHomework":1,"kind":"ans',
    "gbk.ts": Buffer.from(job('context.write(line.toUpperCase(), "\xb4\xca" === "\\u8bcd" ? "" : "?");'), "latin1"),
    "utf16.ts": Buffer.from(`\ufeff${job('context.write(line.toUpperCase(), "");')}`, "utf16le"),
    "loop.ts": job("for (;;);"),
    "Broken.java": "class Broken {",
  };
  fs.mkdirSync(at("tmp"));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(at(name), text);
});

afterAll(() => {
  const scratch = fs.readdirSync(at("tmp"));
  fs.rmSync(folder, { recursive: true });
  expect(scratch).toEqual([]);
});

test.each(["src/jobs/java/WordCount.java", "src/jobs/python/wordcount"])("%s passes", (answer) => {
  const { status, stdout } = spillway("wordcount", path.resolve(answer));
  expect(stdout).toContain("4 of 4 tests passed");
  expect(status).toBe(0);
});

test.each(["gbk.ts", "utf16.ts"])("%s is read as marking reads it", (answer) => {
  expect(spillway("teacher.spillway", answer).status).toBe(0);
});

test("a wrong answer is shown its smallest failing input and the rows that differ", () => {
  const { status, stdout } = spillway("wordcount", "words");
  expect(stdout).toMatch(/Smallest input found that fails:\n.*\n +rain rain\.\n[^]*not expected:\n +rain\t2\n/);
  expect(status).toBe(1);
});

test("a handed-in file passes the students' tests, and loses the hidden one's marks", () => {
  expect(spillway("students.spillway", "answer.spillway").status).toBe(0);
  const { status, stdout } = spillway("teacher.spillway", "answer.spillway", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    ...{ exercise: "lab1", student: { name: "李雷", number: "007" }, passed: false, marks: 2, outOf: 5.5 },
    tests: [
      { passed: true, failure: null },
      { hidden: true, marks: 0, failure: { kind: "rows", message: expect.stringContaining("another test") } },
    ],
  });
});

test.each([
  ["loop.ts", /endless loop\.(?! If)/],
  ["Broken.java", /Broken\.java/],
  ["cut.spillway", /damaged/],
])("%s still gets its report", (answer, message) => {
  const { status, stdout } = spillway("students.spillway", answer, "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    marks: 0,
    tests: [{ failure: { message: expect.stringMatching(message) } }],
  });
  expect(status).toBe(1);
});

test.each([
  ["wordcount", 2, "needs an EXERCISE and a JOB"],
  ["nothing wordcount", 2, "one of: wordcount, maxtemperature"],
  ["answer.spillway teacher.spillway", 2, "The exercise comes first"],
  ["cut.spillway wordcount", 1, "damaged"],
])("test %s is refused", (line, status, message) => {
  expect(spillway(...line.split(" "))).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
