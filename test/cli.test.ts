import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";

const CLI = path.resolve("dist/cli.js");
let folder;
const at = (...names) => path.join(folder, ...names);
const options = () => ({ cwd: folder, env: { ...process.env, TMPDIR: at("tmp") }, encoding: "utf8" });
const spillway = (line, input) => spawnSync(process.execPath, [CLI, ...line.split(" ")], { ...options(), input });
const output = (name = "out") => fs.readFileSync(at(name, "part-r-00000"), "utf8");
const job = (map) => `import { defineJob, Text } from "spillway";
  export default defineJob({ mapOutput: { key: Text, value: Text }, map(offset, line, context) { ${map} } });`;
const NAP = "const nap = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);";

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  }
}

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "spillway-test-"));
  fs.mkdirSync(at("tmp"));
  write({ "a.txt": "one two\n" });
});

afterEach(() => {
  const scratch = fs.readdirSync(at("tmp"));
  fs.rmSync(folder, { recursive: true });
  expect(scratch).toEqual([]);
});

test("--help gives the usage", () => {
  expect(spillway("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("spillway run JOB") });
});

test.each([
  ["run wordcount a.txt", 2, "needs a JOB, an INPUT and an OUTPUT"],
  ["run nothing a.txt out", 2, 'no job "nothing"'],
  ["run wordcount a.txt tmp", 1, "Output directory tmp already exists"],
  ["run wordcount b.txt out", 1, "Input path does not exist: b.txt"],
  ["run wordcount *.log out", 1, "Input Pattern *.log matches 0 files"],
  ["run wordcount a.txt a.txt/out", 1, "a.txt is not a folder"],
  ["run wordcount a.txt out --report no/report.json", 1, "its folder does not exist"],
  ["run wordcount a.txt out --trace a.txt", 1, "the job reads it"],
  ["run wordcount a.txt out --report out/part-r-00000", 1, "the output goes there"],
  ["run wordcount a.txt out --report out", 1, "the output goes there"],
  ["run wordcount a.txt out --report r --trace ./r", 1, "both the report and the trace"],
  ["run wordcount a.txt out -D mapreduce.job.reduces=-1", 1, "mapreduce.job.reduces must be a whole number"],
  ["run wordcount a.txt out -D mapreduce.task.timeout=10m", 1, "mapreduce.task.timeout must be a whole number"],
  ["run wordcount a.txt out -D spillway.sort.byte=1", 1, "no setting spillway.sort.byte"],
])("%s is refused, and nothing is written", (line, status, message) => {
  expect(spillway(line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(fs.readdirSync(folder).sort()).toEqual(["a.txt", "tmp"]);
});

test("folders, globs and files of one name are all counted, and hidden files are listed", () => {
  write({ "in/a.txt": "one", "in/深/a.txt": "one", "in/_SUCCESS": "x", "in/.git/x": "x" });
  write({ "d1/x.log": "one", "d2/y.log": "one", "d2/z.log": "x", "[1].txt": "one" });
  const { stderr } = spillway("run wordcount in/ a.txt a.txt d[0-9]/{x,y}.l?g [1].txt out --report out/report.json");
  expect(output()).toBe("one\t7\ntwo\t2\n");
  expect(stderr).toContain("a dot: in/.git, in/_SUCCESS");
});

test.skipIf(process.platform === "win32").each(["-", "/dev/stdin"])("what is piped to %s is counted", (name) => {
  spillway(`run wordcount ${name} out`, "b a b");
  expect(output()).toBe("a\t1\nb\t2\n");
});

test("thousands of files bring no warning", () => {
  write(Object.fromEntries(Array.from({ length: 2300 }, (_, i) => [`many/${i}.txt`, "one\n"])));
  expect(spillway("run wordcount many out").stderr).toMatch(/^Job completed/);
  expect(output()).toBe("one\t2300\n");
});

test("a folder's earlier output is not counted again, unless it is named", () => {
  write({ "books/x/ch1.txt": "one" });
  spillway("run wordcount books books/first");
  expect(spillway("run wordcount ./books/ out").stderr).toMatch(/earlier job.*: books\/first/);
  expect(output()).toBe("one\t1\n");
  expect(spillway("run wordcount books/x books/first both").stderr).not.toContain("earlier job");
});

test.skipIf(process.platform === "win32")("the options that a refusal offers can be pasted into a shell", () => {
  write({ "in/it's $HOME.txt": Buffer.from("caf\xe9", "latin1"), "in/a b.png": Buffer.from("\x89PNG", "latin1") });
  const { stderr } = spillway("run wordcount in out");
  const options = [/--encoding .*=windows-1252'/, /--leave-out '.*?png'/].map((option) => stderr.match(option)[0]);
  execFileSync("sh", ["-c", `"$0" "$1" run wordcount in out ${options.join(" ")} 2>&1`, process.execPath, CLI], {
    cwd: folder,
  });
  expect(output()).toBe("café\t1\n");
});

test("words counts documents, says so, and saves their text on request", () => {
  for (const name of ["rivers.docx", "chinese-no-font.pdf"])
    write({ [name]: fs.readFileSync(`test/inputs/files/${name}`) });
  const { stdout, stderr } = spillway("run words rivers.docx chinese-no-font.pdf out --text text");
  expect(stdout + stderr).toMatch(/^Text was extracted.*rivers.docx, chinese-no-font.pdf\nJob completed/);
  expect(output()).toContain("salmon\t1");
  expect(fs.readFileSync(at("text/chinese-no-font.pdf.txt"), "utf8")).toBe("我们在北京学习中文\n");
});

test("a file in another encoding gets an offer, which works", () => {
  write({ "gbk.txt": Buffer.from("ok \xc9\xcf\xba\xa3", "latin1") });
  expect(spillway("run wordcount gbk.txt out").stderr).toMatch(
    /gbk.txt.* offset 3[^]*--encoding gbk.txt=gb18030\s+ok 上海/,
  );
  spillway("run wordcount gbk.txt out --encoding gb18030");
  expect(output()).toBe("ok\t1\n上海\t1\n");
});

test("legacy encodings are read as a browser reads them", () => {
  write({ "korean.txt": Buffer.from("\x8c\x63\xb9\xe6", "latin1") });
  spillway("run wordcount korean.txt out --encoding euc-kr");
  expect(output()).toBe("똠방\t1\n");
});

test("a misspelt Hadoop key is pointed out, but not an older one or the job's own", () => {
  const { stderr } = spillway("run wordcount a.txt out -D mapreduce.job.reduce=2 -D io.sort.mb=1 -D top.n=3");
  expect(stderr.match(/does not read [\w.]+/g)).toEqual(["does not read mapreduce.job.reduce"]);
});

test("a job file may have a BOM, a #! line and CR LF, and the output's path may be roundabout", () => {
  write({ "job.js": `\ufeff#!/usr/bin/env node\n${job('context.write(line, "x")')}`.replaceAll("\n", "\r\n") });
  spillway("run job.js a.txt nowhere/../out/.");
  expect(output()).toBe("one two\tx\n");
});

test("a job's log is printed by task, without control codes", () => {
  write({ "job.ts": job(String.raw`console.log("\x1b[2J", line)`) });
  expect(spillway("run job.ts a.txt out").stderr).toContain(String.raw`m_000000: \x1b[2J one two`);
});

test.each([
  ["for (;;);", "endless loop"],
  ['for (;;) context.write(line, "");', "kept writing"],
])("%s is stopped, and its task is named", (map, message) => {
  write({ "job.ts": job(map) });
  const { status, stderr } = spillway("run job.ts a.txt out -D mapreduce.task.timeout=2000 -D io.sort.mb=1");
  expect([status, fs.existsSync(at("out"))]).toEqual([1, false]);
  expect(stderr).toMatch(new RegExp(`${message}[^]*In map 0`));
});

test.each([
  ['for (;;) yield [0, ""];', 1],
  ["for (;;) yield [0, await split.text(0, 3)];", 1],
  ["for (let at = 0; at < 8; at++) for (let i = 0; i < 9; i++) yield [nap(50), await split.text(at, at + 1)];", 0],
])("a reader that does %s ends with status %i", (read, expected) => {
  write({ "job.ts": NAP + job("").replace("mapOutput", `inputFormat: { async *read(split) { ${read} } }, $&`) });
  const { status, stderr } = spillway("run job.ts a.txt out -D mapreduce.task.timeout=1000");
  expect([status, stderr.includes("endless loop")]).toEqual([expected, expected === 1]);
});

test("a job that turns slow after many quick records is not stopped", () => {
  write({ "job.ts": NAP + job("if (line) nap(80)"), "a.txt": "\n".repeat(1030) + "slow\n".repeat(40) });
  expect(spillway("run job.ts a.txt out -D mapreduce.task.timeout=1000").status).toBe(0);
});

/** Starts a job, and gives the process once a map has begun. */
async function begin(map, line = "") {
  write({ "job.ts": job(map) });
  const child = spawn(process.execPath, [CLI, ...`run job.ts a.txt out${line}`.split(" ")], options());
  const begun = () => expect(fs.readdirSync(at("tmp"), { recursive: true }).join()).toContain("spills");
  await vi.waitFor(begun, { timeout: 30_000, interval: 10 });
  return child;
}

test.skipIf(process.platform === "win32")("Ctrl-C leaves no output and no scratch files", async () => {
  const child = await begin("for (;;);");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(fs.existsSync(at("out"))).toBe(false);
});

test("a file that changes during the run fails it", async () => {
  // A small one would have been read whole at the start.
  write({ "a.txt": `${"line ".repeat(20)}\n`.repeat(1000) });
  const child = await begin("for (let i = 0; i < 1e7; i++);", " -D mapred.max.split.size=1000");
  fs.appendFileSync(at("a.txt"), "more");
  expect((await child.stderr.toArray()).join("")).toContain("a.txt was changed or removed");
  expect(fs.existsSync(at("out"))).toBe(false);
});

test.skipIf(process.platform === "win32")(
  "the packed package runs jobs and serves the app from elsewhere",
  async () => {
    // npm 10 runs `prepare` even with --ignore-scripts, which would rebuild `dist` under the other tests.
    fs.cpSync("dist", at("source/dist"), { recursive: true });
    const manifest = { ...JSON.parse(fs.readFileSync("package.json", "utf8")), scripts: {} };
    write({ "source/package.json": JSON.stringify(manifest), "package.json": "{}" });
    const npm = (...words) => execFileSync("npm", [...words, "--silent"], { cwd: folder, encoding: "utf8" }).trim();
    npm("install", "--offline", "--no-audit", `./${npm("pack", "./source")}`);
    const installed = at("node_modules/.bin/spillway");

    write({ "job.ts": job("context.write(line, String(offset as number))") });
    execFileSync(installed, ["run", "job.ts", "a.txt", "own"], { ...options(), stdio: "pipe" });
    execFileSync(installed, ["run", "words", "a.txt", "out"], { ...options(), stdio: "pipe" });
    expect([output("own"), output()]).toEqual(["one two\t0\n", "one\t1\ntwo\t1\n"]);

    const server = spawn(installed, ["--port", "0"], options());
    try {
      const port = String(await once(server.stdout, "data")).match(/:(\d+)/)[1];
      expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain("<title>Spillway");
      expect(spillway(`--port ${port}`).stderr).toContain(`Port ${port} is in use`);
    } finally {
      server.kill();
    }
  },
);

test.each([
  [
    "combine() {\nconsole.log('here');\nfor (;;); }",
    /m_000000: here\n.*endless[^]*line 4 of job.ts, in combine\(\)\n +Key: one two/,
  ],
  [
    "reduce(key) { /(.*)*(.*)*(.*)*!/.test(key.repeat(30)); }",
    /endless[^]*In reduce 0\n +During reduce\(\)\n +Key: one two/,
  ],
  ["inputFormat: { async *read() { await new Promise(() => {}); } }", /endless[^]*In map 0\n +During inputFormat\(\)/],
])("a job that never ends says where it was: %s", (part, said) => {
  write({ "job.ts": job("context.write(line, line)").replace("mapOutput", `${part}, $&`) });
  expect(spillway("run job.ts a.txt out -D mapreduce.task.timeout=2000").stderr).toMatch(said);
});

test("a job that fills the memory fails like any other", () => {
  write({ "job.ts": job("for (const all = []; ; ) all.push(line);") });
  const env = { ...options().env, NODE_OPTIONS: "--max-old-space-size=200" };
  const { status, stderr } = spawnSync(process.execPath, [CLI, "run", "job.ts", "a.txt", "out"], { ...options(), env });
  expect(status).toBe(1);
  expect(stderr).toMatch(/used up the memory[^]*In map 0/);
});

test("no task finds what another has left on the global object or a prototype", () => {
  const counting = `globalThis.n = (globalThis.n ?? 0) + 1; Array.prototype.n = ([].n ?? 0) + 1; context.write(n + " " + [].n, "");`;
  write({ "job.ts": job(counting), "in/1": "a", "in/2": "a", "in/3": "a", "in/4": "a", "in/5": "a" });
  spillway("run job.ts in out");
  expect(output()).toBe("1 1\t\n".repeat(5));
});

test("the scratch files of a run that was killed go with the next run", async () => {
  const child = await begin("for (;;);");
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(fs.readdirSync(at("tmp"))).not.toEqual([]);
  expect(spillway("run wordcount a.txt out").status).toBe(0);
});

describe("a program with a driver", () => {
  const DRIVER = `import { defineDriver } from "spillway";
    import copy from "./jobs/copy";
    export default defineDriver(({ run, args }) => {
      console.log("given", args.join(" "));
      run(copy, { input: ["hdfs://master:9000/left", "D:/data/right"], output: "/result" });
    });`;
  const SOURCES = {
    "main.ts": DRIVER,
    "other.ts": job(""),
    "jobs/copy.ts": job("context.write(line, context.fileName)"),
  };

  test("is asked for its main file and its paths, and prints to standard output", () => {
    write({
      "b.txt": "three\n",
      ...Object.fromEntries(Object.entries(SOURCES).map(([name, text]) => [`src/${name}`, text])),
    });
    expect(spillway("run src a.txt b.txt out").stderr).toMatch(/--main main.ts\s+--main other.ts/);
    expect(spillway("run src a.txt b.txt out --main main.ts").stderr).toContain("--bind D:/data/right=FILE");
    const { stdout, stderr } = spillway("run src a.txt out --main main.ts --bind D:/data/right=b.txt -- -x 1");
    expect(stdout).toBe("given -x 1\n");
    expect(stderr).toContain("Reading a.txt as hdfs://master:9000/left");
    expect(output()).toBe("one two\ta.txt\nthree\tright\n");
  });

  test("may come in a zip, with comments in a legacy encoding", () => {
    const legacy = (before) => Buffer.from(`${before}\xc9\xcf\xba\xa3"\n${job("context.write(line, text)")}`, "latin1");
    write({ "a.zip": zipSync({ "p/job.ts": legacy('const text = ""; // '), "p/node_modules/x.js": legacy("") }) });
    expect(spillway("run a.zip a.txt out").status).toBe(0);
    write({ "job.ts": legacy('const text = "'), "a.jar": "PK" });
    expect(spillway("run job.ts a.txt out2").stderr).toContain("job.ts is not UTF-8 at line 1");
    spillway("run job.ts a.txt out2 --source-encoding gbk");
    expect(output("out2")).toBe("one two\t上海\n");
    expect(spillway("run a.jar a.txt out3").stderr).toContain("Give its sources");
  });
});

test("check exits with 1 on a fault, and otherwise says what it does not show", () => {
  const mean = `import { defineJob, DoubleWritable, Text } from "spillway";
    const mean = (key, values, context) => { const all = [...values]; context.write(key, all.reduce((a, b) => a + b) / all.length); };
    export default defineJob({ mapOutput: { key: Text, value: DoubleWritable }, combine: mean, reduce: mean,
      map: (offset, line, context) => context.write("k", Number(line)) });`;
  write({ "mean.ts": mean, "n.txt": "1\n2\n9\n" });
  expect(spillway("check mean.ts n.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/depends on the combiner[^]*-D /),
  });
  expect(spillway("check wordcount a.txt")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("not correctness"),
  });
});

describe("export", () => {
  test("writes a new folder, and never into one that exists", () => {
    expect(spillway("export wordcount new/job --lang zh")).toMatchObject({ status: 0 });
    expect(fs.readdirSync(at("new/job"))).toEqual(["README.md", "job", "run.sh"]);
    expect(spillway("export lines new/job")).toMatchObject({ status: 1, stderr: expect.stringContaining("it exists") });
    expect(fs.readFileSync(at("new/job/README.md"), "utf8")).toMatch(/^# wordcount\n\n在/);
  });

  test("names what it refuses, and writes nothing", () => {
    expect(spillway("export kmeans job")).toMatchObject({ status: 1, stderr: expect.stringContaining("defineDriver") });
    expect(fs.existsSync(at("job"))).toBe(false);
  });
});

test("an mrjob script brings the modules and FILES beside it", () => {
  write({
    "job/job.py": `from base import Base\nclass Job(Base):\n    FILES = ["stop.txt"]\nJob.run()\n`,
    "job/base.py": `from mrjob.job import MRJob
from tools import words
class Base(MRJob):
    def mapper(self, _, line):
        return ((word, 1) for word in words.of(line) if word != open("stop.txt").read())
if __name__ == "__main__":
    Base.run()
`,
    "job/tools/words.py": "of = str.split\n",
    "job/unrelated.py": "print 'Python 2'\n",
    "job/stop.txt": "one",
  });
  expect(spillway("run job/job.py a.txt out").status).toBe(0);
  expect(fs.readFileSync(at("out", "part-00000"), "utf8")).toBe('"two"\t1\n');
}, 60_000);

test("streaming names the settings that change nothing", () => {
  const settings = "-D mapreduce.job.maps=4 -D mapred.text.key.comparator.options=-n -D mapred.reduce.tasks=2";
  const { stderr } = spillway(`streaming ${settings} -input a.txt -output out -mapper cat`);
  expect(stderr.match(/does not read [\w.]+/g)).toEqual(["does not read mapreduce.job.maps"]);
}, 60_000);

test("words finds its dictionary for much Chinese", () => {
  write({ "zh.txt": "学习中文。\n".repeat(260_000) });
  expect(spillway("run words zh.txt out -D mapreduce.job.reduces=1").status).toBe(0);
  expect(output()).toBe("中文\t260000\n学习\t260000\n");
});
