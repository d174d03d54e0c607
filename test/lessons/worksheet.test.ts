import fs from "node:fs";
import { expect, test } from "vitest";
import mean from "../../src/lessons/course/jobs/mean.job.ts?raw";
import sales from "../../src/lessons/course/jobs/sales.job.ts?raw";
import { settings } from "../../src/lessons/course/parts";
import { DEFAULT_SHAPE } from "../../src/cluster/scenario";
import { fill } from "../../src/lessons/templates";
import { Trial } from "../../src/lessons/trial";
import { pool, run } from "../harness";

const questions = fs.readFileSync("docs/worksheet.md", "utf8");
const [answers] = fs.readFileSync("docs/answers.md", "utf8").split("## The lessons");
const asked = questions
  .split(/^\d+\. /m)
  .slice(1)
  .map((question) => question.replace(/\s+/g, " "));
const printed = [...answers.matchAll(/^\| \d+ +\| (.+?) +\|/gm)].map(([, answer]) => answer);

async function read(template, input, { job = "wordcount", faults = [], ...values } = {}) {
  const finished = await run(job, input, settings({ combiner: false, ...values }));
  const trial = new Trial(pool, finished, { scenario: { shape: DEFAULT_SHAPE, faults } });
  return fill(template, async () => trial);
}

const both = async (...readings) => (await Promise.all(readings)).join(", ");
const three = (reading) => [0, 1, 2].map((i) => `{${reading.replace("#", i)}}`).join(", ");
const pairs = (count) => "cat ".repeat(count);
const files = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.txt`, text]));
const TO_BE = "to be\nor not\nto be\n";
const MARKS = { a: "k 2\nk 4\nk 6\n", b: "k 12\n" };
const TWO_LOOPS = sales.replace(
  "context.write(fruit, sum)",
  "let again = 0; for (const sold of values) again += sold; context.write(fruit, `${sum}, ${again}`)",
);

/** For each question, the words that give its figures, and its answer from the engine. */
const WORKED = [
  [/`to be`, `or not` and `to be`/, () => read(three("offset @ map 0 read #"), TO_BE)],
  [/every 7 bytes/, () => read(three("MAP_INPUT_RECORDS @ map #"), TO_BE, { splitMaxSize: 7 })],
  [
    /100 bytes.*110 bytes.*111 bytes/,
    () => both(...[110, 111].map((size) => read("{maps}", "\n".repeat(size), { splitMaxSize: 100 }))),
  ],
  [
    /1024 bytes spills at 80%.* 8 bytes/,
    () => read("{spillRecords @ map 0 spillStart 0}", pairs(50), { sortBytes: 1024 }),
  ],
  [/`30 4 100 4`/, () => read("{outputKeys}", "30 4 100 4")],
  [
    /2, 4 and 6.* 12\./,
    () => both(...[false, true].map((combiner) => read("{result k}", MARKS, { job: mean, combiner }))),
  ],
  [
    /8 spills.*factor is 4/,
    () => read(three("mergeInputs @ map 0 mergePass #"), pairs(64), { sortBytes: 256, sortFactor: 4 }),
  ],
  [/4 maps and 3 reducers/, () => read("{SHUFFLED_MAPS}, {count commit}", files(4, "cat"), { reducers: 3 })],
  [/3, 5 and 7/, () => read("{result k}", "k 3\nk 5\nk 7\n", { job: TWO_LOOPS })],
  [
    /3 maps/,
    () => read("{jobCounter Launched map tasks}", files(3, pairs(9)), { faults: [{ kind: "killNode", node: 1 }] }),
  ],
  [/10 pairs/, () => both(...[1024, 256].map((sortBytes) => read("{SPILLED_RECORDS}", pairs(10), { sortBytes })))],
  [/twelve files.*4 reducers/, () => read("{maps}, {heaviestLoad}", files(12, "hot"), { reducers: 4, combiner: true })],
];

test("the worksheet's answers are the engine's", async () => {
  expect(asked).toEqual(WORKED.map(([figures]) => expect.stringMatching(figures)));
  const worked = [];
  for (const [, work] of WORKED) worked.push(await work());
  expect(printed).toEqual(worked);
});
