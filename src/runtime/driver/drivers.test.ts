import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { compileJob, outputLines, pool, run } from "../../../test/harness";
import { allFrames, IMPORTS } from "../../../test/jobs/support";
import { typescriptLibrary } from "../../languages/typescript/runtime/library";
import { runJob } from "../client/runJob";
import { DRIVER_LIMITS } from "../limits";
import { openJob } from "../worker/programs";
import { plainPath } from "./paths";

/** A program whose driver has this body. `copy` writes each line with its file's name. */
const driver = (body) => `${IMPORTS}
  const types = { key: Text, value: Text };
  const copy = defineJob({ mapOutput: types, map: (_, line, context) => context.write(line, context.fileName) });
  export default defineDriver(({ run, files, args, inputs, output }) => { ${body} });`;

const printed = (finished) => finished.printed.map(({ text }) => text);
const outputNames = ({ output }) => output.map(({ name }) => name);

function runWith(body, contents, more) {
  const files = Object.entries(contents).map(([name, text]) => ({ name, data: new Blob([text]) }));
  return runJob(pool, { program: compileJob(driver(body)), files, settings: {}, ...more });
}

test.each([
  ["hdfs://master:9000/user/ann/in/", "user/ann/in"],
  ["hdfs:///in", "in"],
  ["file:///D:/data/in", "data/in"],
  ["file:/tmp//in", "tmp/in"],
  ["D:\\data\\in", "data/in"],
  ["D://data//in", "data/in"],
  ["./a/../in", "in"],
  ["../../in", "../../in"],
])("%s is %s", (spelling, path) => expect(plainPath(spelling)).toBe(path));

describe("a driver", () => {
  test("keeps a last job's folder that lies beside the output, but no temporary one", async () => {
    const names = async (options) =>
      outputNames(await run(driver(`run(copy, { output }); run(copy, ${options});`), "a\n")).sort();
    expect(await names('{ output: "sorted" }')).toEqual([
      "_SUCCESS",
      "part-r-00000",
      "sorted/_SUCCESS",
      "sorted/part-r-00000",
    ]);
    expect(await names("{}")).toEqual(["_SUCCESS", "part-r-00000"]);
  });

  test("catches a refusal of its own at each start", async () => {
    const body = `
      files.write("taken/a", "");
      let marks;
      try { run(copy, { output: "taken" }); } catch (error) { marks = error.marks = (error.marks ?? 0) + 1; }
      run(defineJob({ mapOutput: types, map: (_, line, context) => context.write(line, String(marks)) }));`;
    expect(await outputLines(await run(driver(body), { a: "a\n", b: "b\n", c: "c\n" }))).toEqual([
      "a\t1",
      "b\t1",
      "c\t1",
    ]);
  });

  test("is started again for each task, which finds the files as that start has left them", async () => {
    const body = `
      const seen = [];
      files.write("taken/x", "");
      try { run(copy, { output: "taken" }); } catch (error) { seen.push(error.message); }
      files.delete("taken");
      run(copy, { input: "hdfs://master/in", output: "taken" });
      seen.push(files.list("in").length, files.exists("taken/x"), files.exists("taken/_SUCCESS"), files.exists(output));
      run(defineJob({ mapOutput: types, map: (_, line, context) => context.write(line, seen.join()) }), { input: "in", output });`;
    const seen = "Output directory taken already exists,3,false,true,false";
    expect(await outputLines(await runWith(body, { "a.txt": "a", "b.txt": "b", "c.txt": "c" }))).toEqual(
      [..."abc"].map((line) => `${line}\t${seen}`),
    );
  });

  test("does not go through the run's inputs again for each task", async () => {
    const program = await typescriptLibrary.load(
      compileJob(driver(`files.exists(output); run(copy, { output });`)).code,
    );
    const name = vi.fn(() => "in/a.txt");
    const input = Object.defineProperty({ data: new Blob(["a"]), size: 1 }, "name", { get: name, enumerable: true });
    const origin = { history: { inputs: [input], args: ["in", "out"], bindings: [], settings: {}, jobs: [] } };
    const startTask = () => openJob(program, origin, { random: Math.random, console }, { lookIn: () => 1000 });
    startTask();
    expect(name).toHaveBeenCalled();
    name.mockClear();
    expect(startTask().files.status("in/a.txt").size).toBe(1);
    expect(name).not.toHaveBeenCalled();
  });

  test("loops on counters and output, prints each line once, and its jobs can be stepped through", async () => {
    const finished = await run(
      driver(`
        let input = inputs;
        for (let round = 1; ; round++) {
          const halve = defineJob({ mapOutput: { key: IntWritable, value: NullWritable }, map(_, line, context) {
            if (line > 1) context.counter("numbers", "large").increment();
            context.write(line >> 1, null);
          } });
          const result = run(halve, { input });
          console.log(round, result.lines().join(), result.counter("MAP_INPUT_RECORDS"));
          input = result.output;
          if (result.counter("numbers", "large") === 0) break;
        }`),
      "5\n2\n",
    );
    expect(finished.printed).toEqual([
      { round: 1, text: "1 1,2 2" },
      { round: 2, text: "2 0,1 2" },
      { round: 3, text: "3 0,0 2" },
    ]);
    expect(finished.args).toEqual(["input.txt", "output"]);
    expect(outputNames(finished)).toEqual(["part-r-00000", "_SUCCESS"]);
    expect((await allFrames(finished)).filter(({ kind }) => kind === "commit")).toHaveLength(3);
  });

  test("can work out PMI: the counts of one job are a side file of the next", async () => {
    const pmi = driver(`
      const ones = { key: Text, value: IntWritable };
      const sum = (key, values, context) => context.write(key, [...values].length);
      const counts = run(defineJob({ mapOutput: ones, reduce: sum, map(_, line, context) {
        for (const word of new Set(tokens(line))) context.write(word, 1);
      } }));
      const lines = counts.counter("MAP_INPUT_RECORDS");
      class Score {
        setup(context) { this.counts = new Map(context.sideFile("counts").split("\\n").map((row) => row.split("\\t"))); }
        reduce(pair, values, context) {
          const [x, y] = pair.split(" ").map((word) => this.counts.get(word));
          context.write(pair, Math.log10(([...values].length * lines) / (x * y)).toFixed(3));
        }
      }
      run(defineJob({ mapOutput: ones, reduce: Score, map(_, line, context) {
        const all = [...new Set(tokens(line))];
        for (const x of all) for (const y of all) if (x < y) context.write(x + " " + y, 1);
      } }), { sideFiles: { counts: counts.output }, output });`);
    const lines = await outputLines(await run(pmi, "a b\na b\na c\nd\n", { "mapreduce.job.reduces": 3 }));
    expect(lines.sort()).toEqual([`a b\t${Math.log10(8 / 6).toFixed(3)}`, `a c\t${Math.log10(4 / 3).toFixed(3)}`]);
  });

  test("in the guide gives each word's share", async () => {
    const [, source] = /## Several jobs[^]*?```ts\n([^]*?)```/.exec(fs.readFileSync("docs/typescript.md", "utf8"));
    expect(await outputLines(await run(source, "owl bear owl owl"))).toEqual(["bear\t25%", "owl\t75%"]);
  });

  test("writes files that its jobs read, and its tasks read but cannot change them", async () => {
    const body = (map) => `
      files.write("made/in.txt", "one"); files.write("note", "two");
      try { run(defineJob({ mapOutput: types, map(_, line, context) { ${map} } }), { input: "made" }); }
      finally { files.delete("note"); }`;
    const reading = await run(driver(body('context.write(line, files.text("note") + files.text("input.txt"))')), "3");
    expect(await outputLines(reading)).toEqual(["one\ttwo3"]);
    const writing = await run(driver(body('files.write("note", "")')), "3");
    expect(writing.failure.problem).toEqual({ code: "taskChangedFiles", path: "note" });
  });

  test("has as its output all that lies under the output argument", async () => {
    const finished = await run(
      driver(`run(copy, { output: output + "/a" }); files.write(output + "/b", ""); run(copy);`),
      "x",
    );
    expect(outputNames(finished)).toEqual(["a/part-r-00000", "a/_SUCCESS", "b"]);
  });

  test("draws the same random numbers at each start, while each task draws its own", async () => {
    const body = `const drawn = String(Math.random()); console.log(drawn);
      run(defineJob({ mapOutput: types, map: (_, line, context) => context.write(drawn, String(Math.random())) }));`;
    const finished = await run(driver(body), { a: "1", b: "2" });
    const [first, second] = (await outputLines(finished)).map((line) => line.split("\t"));
    expect([first[0], second[0]]).toEqual([...printed(finished), ...printed(finished)]);
    expect(first[1]).not.toBe(second[1]);
  });

  test.each([
    ["console.log('usage');", { code: "noJob" }],
    ["run(copy, { output }); run(copy, { output });", { message: "Output directory output already exists" }],
    ["run(copy, { inputs });", { message: expect.stringContaining("no option inputs") }],
    ["run(copy, { name: String(performance.now()) });", { code: "driverDiverged" }],
    ["for (;;) run(copy);", { code: "tooManyRounds", limit: DRIVER_LIMITS.rounds }],
  ])("%s fails", async (body, problem) => {
    expect((await run(driver(body), "x")).failure.problem).toMatchObject(problem);
  });

  test("cannot hide a job's failure", async () => {
    const body = `try { run(defineJob({ mapOutput: types, map() { throw "bad"; } })); } catch { console.log("failed"); } run(copy);`;
    const finished = await run(driver(body), "x");
    expect(finished).toMatchObject({ failure: { problem: { message: "bad" } }, output: [], jobs: [{ round: 0 }] });
    expect(printed(finished)).toEqual(["failed"]);
  });
});

describe("paths", () => {
  const FILES = { "data/a.txt": "a", "data/b.txt": "b", "stop.txt": "s" };

  test("are bound by their last name, and the one that is left to the remaining inputs", async () => {
    const finished = await runWith(
      `run(copy, { input: "hdfs://host:9000/books", sideFiles: { stop: "C:\\\\lists\\\\stop.txt" } });`,
      FILES,
    );
    expect(finished.bindings).toEqual([
      { path: "C:\\lists\\stop.txt", to: ["stop.txt"], by: "name" },
      { path: "hdfs://host:9000/books", to: ["data/a.txt", "data/b.txt"], by: "remaining" },
    ]);
    expect(await outputLines(finished)).toEqual(["a\ta.txt", "b\tb.txt"]);
  });

  test("that are not clear are listed, and the user binds them", async () => {
    const body = `run(copy, { input: ["/in/orders", "/in/items"] });`;
    expect((await runWith(body, FILES)).failure.problem).toEqual({
      code: "unboundPaths",
      paths: ["/in/orders", "/in/items"],
    });
    const bound = await runWith(body, FILES, { bindings: { "/in/orders": "stop.txt" } });
    expect(await outputLines(bound)).toEqual(["a\ta.txt", "b\tb.txt", "s\torders"]);
  });

  test.each(["data/{a,c}.*", "/user/ann/data/[^b]*", "/elsewhere/a.t?t"])("%s is a glob", async (glob) => {
    expect(await outputLines(await runWith(`run(copy, { input: "${glob}" });`, FILES))).toEqual(["a\ta.txt"]);
  });

  test.each([
    "files.delete(args[1]); run(copy, { input: args[0], output: args[1] });",
    "if (args.length === 2) run(copy, { input: args[0], output: args[1] });",
  ])("a driver that takes one input gets them all in a folder: %s", async (body) => {
    const finished = await runWith(body, FILES);
    expect(finished.args).toEqual(["input", "output"]);
    expect(await outputLines(finished)).toEqual(["a\ta.txt", "b\tb.txt", "s\tstop.txt"]);
  });

  test("an input may be called output", async () => {
    expect(await outputLines(await run("wordcount", { output: "a" }))).toEqual(["a\t1"]);
  });
});

describe.each(["pagerank", "commonfriends", "kmeans"])("%s", (job) => {
  const sample = { pagerank: "links.tsv", commonfriends: "friends.txt", kmeans: "points.tsv" }[job];
  const text = fs.readFileSync(`src/jobs/samples/${sample}`, "utf8");
  const sorted = async (input, settings) => (await outputLines(await run(job, input, settings))).sort();

  test("gives the same result under any setting for the form of files", async () => {
    const plain = await sorted(text);
    const commas = await sorted(text, { "mapreduce.output.textoutputformat.separator": "=" });
    expect(commas.map((line) => line.replace("=", "\t")).sort()).toEqual(plain);
    expect(await sorted(text.replaceAll("\n", "|"), { "textinputformat.record.delimiter": "|" })).toEqual(plain);
    const layout = { "key.value.separator.in.input.line": ".", "mapred.reduce.tasks": 4, "mapred.max.split.size": 40 };
    expect(await sorted(text, layout)).toEqual(plain);
  });
});

test("k-means finds the means of clusters that lie apart", async () => {
  const points = [
    [0, 0],
    [10, 0],
    [0, 10],
  ].flatMap(([x, y]) => [`${x - 1}\t${y}`, `${x + 1}\t${y}`, `${x}\t${y + 3}`]);
  const lines = await outputLines(await run("kmeans", points.join("\n")));
  expect(lines).toEqual(["0 1\t3", "0 11\t3", "10 1\t3"]);
});
