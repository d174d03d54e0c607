import { describe, expect, test } from "vitest";
import { builtInExercise } from "../../src/exercises/course";
import { loadSolution } from "../../src/exercises/course/loadSolution";
import { describeMiss } from "../../src/exercises/judge/describe";
import { explain } from "../../src/exercises/judge/explain";
import { judge } from "../../src/exercises/judge/judge";
import { compileProgram } from "../../src/languages/registry";
import { typescriptProgram } from "../../src/languages/typescript";
import { pool } from "../harness";

const typescript = (value, map, rest) =>
  typescriptProgram(`import { defineJob, DoubleWritable, IntWritable, Text, tokens } from "spillway";
const sum = (values) => [...values].reduce((a, b) => a + b, 0);
const mean = (values) => { const all = [...values]; return sum(all) / all.length; };
export default defineJob({
  mapOutput: { key: Text, value: ${value} },
  map(offset, line, out) { const [a, b, c] = line.split("\\t"); ${map} },
  ${Object.entries(rest).map(([name, body]) => `${name}(key, values, out) { ${body} }`)}
});`);

const python = (files) => ({
  language: "python",
  files: Object.entries(files).map(([name, text]) => ({ name, text })),
});
const mrjob = (body) => python({ "mine.py": `from mrjob.job import MRJob\nclass Mine(MRJob):\n${body}\nMine.run()\n` });

/** A starter, with its gaps filled and some other text replaced. */
function java(id, map, reduce, ...edits) {
  const [{ name, text }] = builtInExercise(id).starters.java.files;
  const filled = [[/\/\/ TODO.*/, map], [/\/\/ TODO.*/, reduce], ...edits];
  return { language: "java", files: [{ name, text: filled.reduce((now, edit) => now.replace(...edit), text) }] };
}

async function firstMiss(id, answer) {
  const exercise = builtInExercise(id);
  const { misses } = await judge(pool, exercise, answer);
  const index = misses.findIndex(Boolean);
  return { exercise, index, miss: misses[index] };
}

const WORDS = "for (const word of tokens(line)) out.write(word, 1);";
const SUM = { reduce: "out.write(key, sum(values));" };
const MEAN = "out.write(key, mean(values));";
const MARKS = "out.write(a, Number(b));";
const BEST = `for (const row of [...values].sort((x, y) => y.split("\\t")[1] - x.split("\\t")[1] || (x < y ? -1 : 1)).slice(0, 5))
  out.write(...row.split("\\t"));`;
const JOIN_MAP = "context.write(new Text(fields[fields.length - 2]), line);";
const javaJoin = (kept, ...edits) =>
  java(
    "join",
    JOIN_MAP,
    `List<Text> sales = new ArrayList<>(); String name = null;
    for (Text value : values) {
      String[] parts = value.toString().split("\\t");
      if (parts.length == 2) name = parts[1]; else sales.add(${kept});
    }
    for (Text sale : sales) {
      String[] parts = sale.toString().split("\\t");
      context.write(new Text(name), new Text(parts[0] + "\\t" + parts[parts.length - 1]));
    }`,
    ...edits,
  );
const MAPPER =
  "import sys\nfor line in sys.stdin:\n    for word in line.split():\n        print('%s\\t%s' % (word, 1))\n";
const REDUCER = `import sys
last, total = None, 0
for line in sys.stdin:
    word, count = line.split("\\t")
    if last not in (None, word):
        print(last, total)
        total = 0
    last, total = word, total + int(count)
`;

describe("a wrong answer fails for its own reason", () => {
  test.each([
    [
      "hard-coded rows",
      "wordcount",
      typescript("IntWritable", 'out.write("all", 1);', {
        reduce: 'out.write("bear", 1); out.write("deer", 2); out.write("river", 3);',
      }),
      /rows of another test/,
    ],
    [
      "lower case",
      "wordcount",
      typescript("IntWritable", WORDS.replace("(line)", "(line.toLowerCase())"), SUM),
      /Expected “deer 1”, but it wrote “deer 2”/,
    ],
    [
      "empty words",
      "wordcount",
      typescript("IntWritable", WORDS.replace("tokens(line)", "line.split(/\\s+/)"), SUM),
      /key is empty/,
    ],
    [
      "values counted after a combiner",
      "wordcount",
      typescript("IntWritable", WORDS, { combine: SUM.reduce, reduce: "out.write(key, [...values].length);" }),
      /depends on the combiner/,
    ],
    [
      "the last key forgotten",
      "wordcount",
      python({ "mapper.py": MAPPER, "reducer.py": REDUCER }),
      /“river 3” is missing/,
    ],
    [
      "a row for each value",
      "distinct",
      typescript("Text", 'out.write(line, "");', { reduce: "for (const value of values) out.write(key, value);" }),
      /“03-01 bo” is written too many times/,
    ],
    [
      "a maximum that starts at 0",
      "maxtemperature",
      typescript("DoubleWritable", MARKS, { reduce: "out.write(key, Math.max(0, ...values));" }),
      /Expected “\d+ -[\d.]+”, but it wrote “\d+ 0/,
    ],
    [
      "a mean as the combiner",
      "average",
      typescript("DoubleWritable", MARKS, { combine: MEAN, reduce: MEAN }),
      /depends on the combiner/,
    ],
    [
      "no combiner",
      "average",
      typescript("DoubleWritable", MARKS, { reduce: MEAN }),
      /600 records reached the reducers, and the budget is 24/,
    ],
    [
      "whole division",
      "average",
      java(
        "average",
        "context.write(new Text(fields[0]), new IntWritable(Integer.parseInt(fields[1])));",
        "int sum = 0, n = 0; for (IntWritable v : values) { sum += v.get(); n++; } context.write(key, new DoubleWritable(sum / n));",
      ),
      /Expected “ada 85.5”, but it wrote “ada 85.0”/,
    ],
    [
      "the wrong type of value",
      "average",
      java("average", "((Mapper.Context) context).write(new Text(fields[0]), line);", ""),
      /Type mismatch in value from map/,
    ],
    [
      "files in the order of arrival",
      "invertedindex",
      typescript("Text", "for (const word of tokens(line)) out.write(word, out.fileName);", {
        reduce:
          "const counts = {}; for (const name of values) counts[name] = (counts[name] ?? 0) + 1; out.write(key, Object.entries(counts).map((pair) => pair.join(':')).join());",
      }),
      /Hadoop sorts keys, never values/,
    ],
    ["reused value objects", "join", javaJoin("value"), /Expected “\w+ s\d|missing|should not be there/],
    [
      "a top five for each reducer",
      "topn",
      typescript("Text", "out.write(a, line);", { reduce: BEST }),
      /should not be there/,
    ],
    [
      "the best last",
      "topn",
      typescript("Text", 'out.write("all", line);', { reduce: BEST.replace("5))", "5).reverse())") }),
      /their order is not/,
    ],
    [
      "sorting in a list",
      "secondarysort",
      typescript("IntWritable", MARKS, {
        reduce:
          "const all = []; for (const price of values) all.push(price); all.sort((x, y) => y - x).forEach((price, i) => out.write(key, [i + 1, price]));",
      }),
      /ran out of its .* of heap/,
    ],
    [
      "sorting a spread",
      "secondarysort",
      typescript("IntWritable", MARKS, {
        reduce: "[...values].sort((x, y) => y - x).forEach((price, i) => out.write(key, [i + 1, price]));",
      }),
      /read 4,000 values before/,
    ],
    [
      "sorting in a Java list",
      "secondarysort",
      java(
        "secondarysort",
        "context.write(new Text(fields[0]), new IntWritable(Integer.parseInt(fields[1])));",
        'List<Integer> all = new ArrayList<>(); for (IntWritable v : values) all.add(-v.get()); Collections.sort(all); int i = 0; for (int price : all) context.write(key, new Text(++i + "\\t" + -price));',
      ),
      /ran out of its .* of heap/,
    ],
    [
      "sorted() in Python",
      "secondarysort",
      mrjob(
        "  def mapper(self, _, line): yield line.split()[0], int(line.split()[1])\n  def reducer(self, key, values):\n    for pair in enumerate(sorted(values, reverse=True), 1): yield key, pair",
      ),
      /read 4,000 values before/,
    ],
  ])("%s", async (_, id, answer, reason) => {
    const { miss } = await firstMiss(id, answer);
    expect(miss && describeMiss(miss, "en")).toMatch(reason);
    expect(describeMiss(miss, "zh")).toMatch(/\p{Script=Han}|Exception/u);
  });

  test("unsorted pairs of friends", async () => {
    const { files, ...solution } = await loadSolution("commonfriends", "typescript");
    const unsorted = files.map(({ name, text }) => ({ name, text: text.replaceAll(".sort()", "") }));
    const { miss } = await firstMiss("commonfriends", { ...solution, files: unsorted });
    expect(describeMiss(miss, "en")).toContain("not their order");
  });
});

test.each([
  [
    "Streaming scripts that print spaces",
    "wordcount",
    python({ "map.py": MAPPER, "reduce.py": `${REDUCER}if last: print(last, total)\n` }),
  ],
  [
    "mrjob",
    "wordcount",
    mrjob(
      "  def mapper(self, _, line):\n    for word in line.split(): yield word, 1\n  def reducer(self, word, ones): yield word, sum(ones)\n  combiner = reducer",
    ),
  ],
  [
    "another class, with fixed paths",
    "wordcount",
    java(
      "wordcount",
      'for (String word : line.toString().trim().split("\\\\s+")) if (!word.isEmpty()) context.write(new Text(word), new IntWritable(1));',
      "int n = 0; for (IntWritable v : values) n += v.get(); context.write(key, new IntWritable(n));",
      [/WordCount/g, "Lab1"],
      [
        /int last[^]*last\]\)\);/,
        'FileInputFormat.addInputPath(job, new Path("hdfs://localhost:9000/user/me/in")); FileOutputFormat.setOutputPath(job, new Path("/user/me/out"));',
      ],
    ),
  ],
  [
    "a null value in mrjob",
    "distinct",
    mrjob("  def mapper(self, _, line): yield line, None\n  def reducer(self, line, _): yield line, None"),
  ],
  ["a driver that takes one input folder", "join", javaJoin("new Text(value)", [/int last = .*/, "int last = 1;"])],
])("a right answer passes: %s", async (_, id, answer) => {
  const { miss } = await firstMiss(id, answer);
  expect(miss && describeMiss(miss, "en")).toBeUndefined();
});

test("a combiner's fault is shown on three lines, and found at the write of its key", async () => {
  const answer = typescript("DoubleWritable", MARKS, { combine: MEAN, reduce: MEAN });
  const { exercise, index, miss } = await firstMiss("average", answer);
  const sitting = { pool, program: await compileProgram(answer) };
  const { files, reason, rerun } = await explain(sitting, exercise.tests[index], exercise, miss, exercise.solve);
  const lines = files.flatMap(({ text }) => text.trim().split("\n"));
  expect(lines).toHaveLength(3);
  expect(reason).toMatchObject({ missing: { count: 1 }, unexpected: { count: 1 } });
  expect(rerun.spot).toMatchObject({ kind: "write", task: { type: "reduce" }, key: lines[0].split("\t")[0] });
});
