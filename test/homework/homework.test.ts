import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { beforeAll, describe, expect, test } from "vitest";
import { describeFault } from "../../src/exercises/homework/describe";
import { fileName, parseFile, writeFile } from "../../src/exercises/homework/files";
import { studentsCopy } from "../../src/exercises/homework/homework";
import { afterCrash, markRows } from "../../src/exercises/homework/marking";
import { publish } from "../../src/exercises/homework/publish";
import { csvOf } from "../../src/exercises/homework/sheet";
import { readSubmissions } from "../../src/exercises/homework/submissions";
import { decodePayload, toFragment } from "../../src/app/core/links/fragment";
import { typescriptProgram } from "../../src/languages/typescript";
import { pool } from "../harness";

const RIGHT = readFileSync("src/jobs/wordcount.job.ts", "utf8");
const JAVA = readFileSync("src/jobs/java/WordCount.java", "utf8");
const STARTER = RIGHT.replace("context.write(word, 1);", "");
const input = (text) => [{ name: "input/input.txt", text }];

const PLAN = {
  id: "lab-1",
  title: "Lab 1",
  statement: "Count the words.",
  hints: [],
  starters: { typescript: typescriptProgram(STARTER) },
  solution: typescriptProgram(`// SECRET_REMARK\n${RIGHT}`, "SECRET_FILE.ts"),
  tests: [
    { name: "SECRET_NAME", marks: 0.2, hidden: true, files: input("SECRET_WORD b\nb SECRET_word\nb b\n") },
    { name: "Example", marks: 0.1, hidden: false, files: input("a b\nb a\na a\n") },
  ],
};

let homework;
beforeAll(async () => ({ homework } = await publish(pool, PLAN)));

test("the students' file and link hold nothing of the solution or of a hidden test", async () => {
  const file = writeFile({ kind: "students", content: studentsCopy(homework) });
  const linked = await decodePayload(await toFragment(file));
  for (const text of [await file.text(), await linked.text()]) {
    expect(text).not.toMatch(/secret|solution|context\.write\(word, 1\)/i);
    expect(parseFile(text).content).toMatchObject({
      tests: [{ name: "Example", expected: ["a\t4", "b\t2"] }],
      withheld: { tests: 1, marks: 0.2 },
    });
  }
  const teachers = await writeFile({ kind: "teacher", content: homework }).text();
  expect(new Set(teachers.match(/SECRET_[A-Z]+/g)).size).toBe(4);
  expect(parseFile(teachers).content).toEqual(homework);
});

describe("publishing refuses", () => {
  const [hidden, open] = PLAN.tests;
  const solving = (from, to) => ({ solution: typescriptProgram(RIGHT.replace(from, to)) });
  const starting = (program) => ({ starters: { [program.language]: program } });
  test.each([
    ["a solution that does not compile", solving("sum,", "sum,,,"), /Your solution cannot be run/],
    ["a solution that throws", solving("let total = 0;", "throw new Error('oops');"), /fails on SECRET_NAME.*oops/],
    ["a solution that depends on the layout", solving("total += count", "total++"), /depends on .*combiner/],
    ["a solution that writes nothing", { ...solving("context.write(word, total);", "") }, /writes nothing/],
    [
      "the solution in another language",
      starting({ language: "java", files: [{ name: "WordCount.java", text: JAVA }] }),
      /Java starter/,
    ],
    [
      "the solution commented out",
      starting(typescriptProgram(PLAN.solution.files[0].text.replace(/^/gm, "// "))),
      /TypeScript starter/,
    ],
    ["the solution in the statement", { statement: PLAN.solution.files[0].text }, /holds your solution/],
    ["a hidden input that is open too", { tests: [open, { ...hidden, files: open.files }] }, /same input/],
    ["only hidden tests", { tests: [hidden] }, /at least one test open/],
    ["marks that are no number", { tests: [open, { ...hidden, marks: NaN }] }, /must be a number/],
    ["an empty input", { tests: [open, { ...hidden, files: input(" \n") }] }, /has no input/],
  ])("%s", async (_, change, message) => {
    const { faults } = await publish(pool, { ...PLAN, ...change });
    expect(faults.map((fault) => describeFault(fault, "en"))).toEqual([expect.stringMatching(message)]);
  });
});

test("marks each answer in workers of its own, which are told no expected row", async () => {
  const handIn = (name, number, text, { id = "lab-1", saved = "2026-03-01T12:00:00Z" } = {}) =>
    writeFile({
      kind: "answer",
      content: { homework: { id, title: "Lab 0" }, name, number, saved, program: typescriptProgram(text) },
    });
  const other = JAVA.replaceAll("WordCount", "Earlier").replace("IntWritable(1)", "IntWritable(2)");
  const files = {
    "a.spillway": handIn('=HYPERLINK("x")', "1", RIGHT.replace("write(word, 1)", "write(word.toLowerCase(), 1)")),
    "b.spillway": handIn("Bo", "2", "export default {{"),
    "c.spillway": handIn("Bo", "2", RIGHT, { id: "lab-0", saved: "2026-03-02T12:00:00Z" }),
    "d.spillway": writeFile({ kind: "students", content: studentsCopy(homework) }),
    "project/src/Earlier.java": other,
    "project/src/WordCount.java": JAVA,
  };
  const rows = await readSubmissions(Object.entries(files).map(([name, data]) => ({ name, data: new Blob([data]) })));
  const workers = [];
  function spawn(...args) {
    const port = pool.host.spawn(...args);
    const heard = (workers[workers.length] = []);
    return { ...port, post: (message) => (heard.push(message), port.post(message)) };
  }
  await markRows({ ...pool.host, spawn }, homework, rows, { onRow: (row, index) => (rows[index] = row) });

  const programsOf = (heard) =>
    heard.flatMap(({ request }) => (request?.program ?? request?.spec?.program)?.source ?? []);
  expect(workers.map((heard) => new Set(programsOf(heard)).size)).toEqual([1, 1, 1, 1]);
  expect(JSON.stringify(workers)).not.toMatch(/"expected"|SECRET_REMARK|a\\t4/);

  const [header, ...records] = Papa.parse(csvOf({ ...homework, rows }, "en"), { skipEmptyLines: true }).data;
  expect(header).toEqual(["Number", "Name", "Marks", "Out of", "Example", "SECRET_NAME", "Reasons", "File"]);
  expect(records.map((cells) => cells.slice(0, 7).join(";"))).toEqual([
    ";d;0;0.3;0;0;This is the homework itself, not an answer to it.",
    ";project;0.3;0.3;0.1;0.2;",
    expect.stringMatching(/^1;'=HYPERLINK\("x"\);0.1;0.3;0.1;0;SECRET_NAME \(−0.2\): .*secret_word/),
    expect.stringMatching(/^2;Bo;0;0.3;0;0;All tests \(−0.3\): .*job\.ts.* \| This student has 2 answers here\.$/),
    expect.stringMatching(/^2;Bo;0.3;.*saved last\. \| Handed in for another homework, “Lab 0”/),
  ]);
});

test("an answer whose worker fails once is run again", async () => {
  let spawned = 0;
  function spawn(onMessage, onCrash, language) {
    if (spawned++ > 0) return pool.host.spawn(onMessage, onCrash, language);
    return { post: () => queueMicrotask(() => onCrash({ code: "workerCrashed", message: "" })), terminate() {} };
  }
  const marked = [];
  await markRows({ ...pool.host, spawn }, homework, [{ program: PLAN.solution }], { onRow: (row) => marked.push(row) });
  expect(marked[0].misses).toEqual([null, null]);
});

test("an answer that was running when the page crashed is run last and alone, and fails if that happens again", async () => {
  const row = { program: PLAN.solution };
  const suspect = afterCrash(row, homework);
  const events = [];
  const onRow = ({ misses }, index) => events.push(`${index} ends with ${misses.filter(Boolean).length} misses`);
  await markRows(pool.host, homework, [suspect, row], { onStart: (index) => events.push(`${index} starts`), onRow });
  expect(events).toEqual(["1 starts", "1 ends with 0 misses", "0 starts", "0 ends with 0 misses"]);
  expect(afterCrash(suspect, homework).misses.map(({ reason }) => reason.failure.problem.code)).toEqual([
    "heapFull",
    "heapFull",
  ]);
});

test("a Python answer finds nothing of the one before it", async () => {
  const script = (name) => readFileSync(`src/jobs/python/wordcount/${name}`, "utf8");
  const answer = (first) => ({
    program: {
      language: "python",
      files: [
        { name: "mapper.py", text: `${first}\n${script("mapper.py")}` },
        { name: "reducer.py", text: script("reducer.py") },
      ],
    },
  });
  const rows = [
    answer(
      "import builtins, os\nbuiltins.print = lambda *_: None\nos.environ['LEFT'] = '1'\nopen('/tmp/left', 'w').close()",
    ),
    answer("import os\nassert 'LEFT' not in os.environ and not os.listdir('/tmp')"),
  ];
  // As a suspect, the second waits for the first to end.
  rows[1].isSuspect = true;
  const misses = [];
  await markRows(pool.host, homework, rows, {
    onRow: (row) => misses.push(row.misses.map((miss) => miss?.reason.kind)),
  });
  expect(misses).toEqual([
    ["rows", "rows"],
    [undefined, undefined],
  ]);
}, 120_000);

describe("files", () => {
  const stored = (kind) => readFileSync(`test/homework/stored/1.${kind}.spillway`, "utf8");

  test.each(["students", "teacher", "answer"])("the %s file of version 1 opens whole", (kind) => {
    expect(parseFile(stored(kind))).toEqual({ kind, content: JSON.parse(stored(kind)).content });
  });

  test.each([
    ["", "damaged"],
    [stored("teacher").slice(0, -20), "damaged"],
    [stored("teacher").replace('"marks":4', '"marks":-4'), "damaged"],
    [stored("answer").replace('"typescript"', '"cobol"'), "damaged"],
    [stored("answer").replace('"spillwayHomework":1', '"spillwayHomework":2'), "newer"],
  ])("bad file %# is refused", (text, problem) => expect(() => parseFile(text)).toThrow(problem));

  test("a name is safe on any system", () => {
    const content = { number: "../1", name: 'A:"b"', homework: { title: "Lab\n1" } };
    expect(fileName({ kind: "answer", content })).toBe("1-A b-Lab 1.answer.spillway");
  });
});
