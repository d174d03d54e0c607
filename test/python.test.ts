import { describe, expect, test } from "vitest";
import { loadSample } from "../src/jobs/sampleFiles";
import { loadTwin } from "../src/jobs/twins";
import { pastedFlags, shellLine, shellWords } from "../src/languages/python/streaming/commandLine";
import { Replayer } from "../src/runtime/client/replayer";
import { countersOf } from "../src/runtime/run";
import { outputLines, pool, run } from "./harness";

const program = (files, args?) => ({
  language: "python",
  files: Object.entries(files).map(([name, text]) => ({ name, text })),
  args,
});
const mapping = (body, args?) => program({ "mapper.py": `import sys\n${body}\n` }, args);
const failureOf = async (body, input = "a\n", args?) => (await run(mapping(body, args), input)).failure;

test.each([
  "wordcount",
  "maxtemperature",
  "average",
  "invertedindex",
  "distinct",
  "topn",
  "toporders",
  "commonfriends",
])("the twin of %s writes what the built-in job does", async (name) => {
  const files = await loadSample(name);
  const inputs = Object.fromEntries(await Promise.all(files.map(async (file) => [file.name, await file.data.text()])));
  const settings = { "spillway.sort.bytes": 512 };
  const twin = await outputLines(await run(await loadTwin(name, "python"), inputs, settings));
  // Streaming ends a line that is all key with a tab.
  expect(twin.map((line) => line.trimEnd()).sort()).toEqual(
    (await outputLines(await run(name, inputs, settings))).sort(),
  );
});

describe("a script that fails", () => {
  test("names its line and the input line, also where lines go in blocks", async () => {
    const input = Array.from({ length: 30_000 }, (_, i) => (i === 25_000 ? "dozen" : "12345")).join("\n");
    expect(await failureOf("for line in sys.stdin:\n    print(int(line))", input)).toMatchObject({
      problem: { code: "scriptFailed", status: 1, error: expect.stringContaining("ValueError") },
      file: "mapper.py",
      line: 3,
      record: { offset: 150_000, text: "dozen" },
    });
  });

  test.each([
    ['print "a"', { code: "python2", instead: "print(x)" }],
    ["xrange(1)", { code: "python2", old: "xrange" }],
    ["{}.iteritems()", { code: "python2", instead: "items" }],
    ["import numpy", { code: "missingPackage", name: "numpy" }],
    ["import js", { code: "missingPackage", name: "js" }],
    ["sys.exit(3)", { code: "scriptFailed", status: 3 }],
    ["import os; os._exit(4)", { code: "scriptFailed", status: 4 }],
    ["f = lambda: f(); f()", { code: "scriptFailed", error: expect.stringContaining("RecursionError") }],
    ["x = (", { code: "pythonError" }],
  ])("with %s says why", async (body, problem) => expect((await failureOf(body)).problem).toMatchObject(problem));

  test("to be Python is refused by name", async () => {
    expect((await failureOf("", "a", ["-reducer", "wc -l"])).problem).toEqual({ code: "notPython", command: "wc -l" });
  });
});

test("each task starts afresh, with the same clock and chance every time", async () => {
  const body = `import os, random, time, datetime
print(hasattr(os, "mark"), os.path.exists("mark"), datetime.datetime.now(), random.random(), {"a", "b", "c"}, id([]))
os.mark = open("mark", "w")
time.sleep(1)`;
  const lines = async () => outputLines(await run(mapping(body), { a: "1", b: "2" }));
  const first = await lines();
  expect(first.map((line) => line.slice(0, 31))).toEqual(Array(2).fill("False False 2027-01-01 00:00:00"));
  expect(first[0]).not.toBe(first[1]);
  expect(await lines()).toEqual(first);
});

test.each([
  ["a script", "for line in sys.stdin:\n    print(line.strip(), 1, sep='\\t')", 3],
  [
    "an MRJob",
    "from mrjob.job import MRJob\nclass J(MRJob):\n  def mapper(self, _, line):\n    yield line, 1\n  def reducer(self, *_): pass",
    5,
  ],
])("a replay of %s stands at the line that writes each pair", async (_, body, line) => {
  const [job] = (await run(mapping(body), "a\nb\n")).jobs;
  const [{ outline }] = job.maps;
  const replayer = new Replayer(pool, "", job);
  const frames = [];
  for (let step = 0; step < outline.steps; step++) frames.push(await replayer.frame(outline, step));
  const written = frames.filter(({ kind }) => kind === "collect");
  expect(written.map(({ codeLine, pipe }) => [codeLine, pipe.linesIn.at(-1).text])).toEqual([
    [line, "a"],
    [line, "b"],
  ]);
});

test("a script may put streams of its own on its pipes", async () => {
  const body = `import io
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
with open("/dev/stdin", encoding="utf-8") as lines:
    for line in lines:
        print(line.strip(), end="\\r\\n")`;
  expect(await outputLines(await run(mapping(body), "河\tb\na\n"))).toEqual(["a\t", "河\tb"]);
});

test("an MRJob has steps, hooks, counters, sorted values, and arguments that are files", async () => {
  const job = `from mrjob.job import MRJob
from mrjob.step import MRStep
class Job(MRJob):
    SORT_VALUES = True
    def configure_args(self):
        super().configure_args()
        self.add_passthru_arg("--least", type=int, default=1)
        self.add_file_arg("--stop")
    def steps(self):
        return [MRStep(mapper_init=self.load, mapper=self.words, combiner=self.add, reducer=self.flip), MRStep(reducer=self.gather)]
    def load(self):
        self.stop = open(self.options.stop).read().split()
    def words(self, _, line):
        self.increment_counter("lines", "read")
        yield from ((word, 1) for word in line.split() if word not in self.stop)
    def add(self, word, counts):
        yield word, sum(counts)
    def flip(self, word, counts):
        yield sum(counts), word
    def gather(self, count, words):
        if count >= self.options.least:
            yield count, list(words)
Job.run()`;
  const inputs = { "in.txt": "z 河 the b\nthe 河 z\n", "stop.txt": "the" };
  const finished = await run(program({ "job.py": job }, ["--least", "2", "--stop", "lists/stop.txt"]), inputs);
  expect(await outputLines(finished)).toEqual(['2\t["\\u6cb3", "z"]']);
  expect(JSON.stringify(countersOf(finished.jobs[0]).user)).toMatch(/lines.*read.*2/);
});

test("a pasted command gives its flags, and they come back from the form as they were", () => {
  const flags = pastedFlags(`$ hadoop jar $HADOOP_HOME/hadoop-streaming-*.jar \\
    -D mapreduce.partition.keycomparator.options='-k1,1 -k2nr' -files a.py,data/b.txt#b \\
    -input /in/* -output /out -mapper “python3 a.py”`);
  const expected = ["-D", "mapreduce.partition.keycomparator.options=-k1,1 -k2nr", "-files", "a.py,data/b.txt#b"];
  expect(flags).toEqual([...expected, "-mapper", "python3 a.py"]);
  const odd = [...flags, "it's", "$HOME", "\t", "a;b"];
  expect(shellWords(shellLine(odd))).toEqual(odd);
});

test("an mrjob task finds the modules that it needs imported already", async () => {
  const source = `import sys
from mrjob.job import MRJob
before = set(sys.modules)
class Job(MRJob):
    def mapper(self, _, line):
        yield "late", sorted(set(sys.modules) - before)
Job.run()
`;
  expect(await outputLines(await run(program({ "job.py": source }), "a\n"))).toEqual(['"late"\t[]']);
});
