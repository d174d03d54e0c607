import { gzipSync, zipSync } from "fflate";
import { packTar } from "modern-tar";
import { describe, expect, test } from "vitest";
import { writeFile } from "../files";
import { readSubmissions } from ".";

const java = (name, body = "") =>
  `import java.io.*;\npublic class ${name} { public static void main(String[] args) { ${body} } }`;
const helper = (name) => `import java.io.*;\npublic class ${name} {}`;
const JAVA = java("WordCount");
const MAPPER = "import sys\nfor line in sys.stdin: print(line)";
const REDUCER = "import sys\nfor line in sys.stdin: pass";
const JOB = 'import { job } from "spillway";\nexport default job({});';

const bytesOf = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);
const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, bytesOf(data)])));
const read = (files) =>
  readSubmissions(Object.entries(files).map(([name, content]) => ({ name, data: new Blob([content]) })));

function answer(name, number) {
  const program = { language: "typescript", files: [{ name: "job.ts", text: JOB }] };
  const homework = { id: "h", title: "Lab" };
  return writeFile({ kind: "answer", content: { homework, name, number, saved: "2026-03-01T12:00:00Z", program } });
}

/** A line for each row: whose it is, and its program's files or why it has none. */
async function rows(files) {
  const lines = (await read(files)).map(({ number, name, program, unusable }) => {
    const content = program?.files.map((file) => file.name.split("/").at(-1)).sort();
    return `${number}|${name}|${content ?? unusable.problem?.code ?? unusable.problem ?? unusable.code}`;
  });
  return lines.sort();
}

describe("course platforms", () => {
  test("Moodle's folders, with namesakes, a report alone and a note beside an answer", async () => {
    const files = zip({
      "Ada Lovelace_11_assignsubmission_file/WordCount.java": JAVA,
      "Ada Lovelace_11_assignsubmission_onlinetext/onlinetext.html": "Sorry it is late",
      "Li Wei_12_assignsubmission_file_/mapper.py": MAPPER,
      "Li Wei_12_assignsubmission_file_/reducer.py": REDUCER,
      "Li Wei_13_assignsubmission_file_/report.pdf": "%PDF-1",
      "Grace_14_assignsubmission_file/2021004-Grace.answer.spillway": await answer("Grace Hopper", "2021004").bytes(),
    });
    expect(await rows({ "CS101-Lab 1-4711.zip": files })).toEqual([
      "2021004|Grace Hopper|job.ts",
      "|Ada Lovelace|WordCount.java",
      "|Li Wei|mapper.py,reducer.py",
      "|Li Wei|noProgram",
    ]);
  });

  test("Moodle's flat list", async () => {
    expect(
      await rows({
        "Ada_11_assignsubmission_file_Driver.java": java("Driver"),
        "Ada_11_assignsubmission_file_Splitter.java": helper("Splitter"),
        "Bo_12_assignsubmission_file_work.zip": zip({ "work/job.ts": JOB }),
      }),
    ).toEqual(["|Ada|Driver.java,Splitter.java", "|Bo|job.ts"]);
  });

  test("Canvas, which marks late work and numbers files that come again", async () => {
    const files = zip({
      "lovelaceada_4711_90001_WordCount-1.java": JAVA,
      "lovelaceada_4711_90002_report.docx": "PK",
      "fredsmith_LATE_4712_90003_mapper-2.py": MAPPER,
      "fredsmith_LATE_4712_90004_reducer.py": REDUCER,
      "hoppergrace_4713_text.html": "See me",
    });
    expect(await rows({ "submissions.zip": files })).toEqual([
      "4711|lovelaceada|WordCount.java",
      "4712|fredsmith|mapper.py,reducer.py",
      "4713|hoppergrace|noProgram",
    ]);
  });

  test("Blackboard, with a row for each attempt", async () => {
    const files = zip({
      "Lab_1_ada_attempt_2026-03-01-12-00-00.txt": "Name: Ada (ada)",
      "Lab_1_ada_attempt_2026-03-01-12-00-00_WordCount.java": JAVA,
      "Lab_1_ada_attempt_2026-03-02-09-30-00.txt": "Name: Ada (ada)",
      "Lab_1_ada_attempt_2026-03-02-09-30-00_job.ts": JOB,
      "Lab_1_s2021002_attempt_2026-03-01-12-00-00.txt": "No files",
    });
    expect(await rows({ "gradebook.zip": files })).toEqual([
      "s2021002||noProgram",
      "|ada|WordCount.java",
      "|ada|job.ts",
    ]);
  });

  test("Brightspace, whose index is no student", async () => {
    const files = zip({ "index.html": "", "4711-815 - Ada Lovelace - Mar 1, 2026 1200 PM/WordCount.java": JAVA });
    expect(await rows({ "Lab 1 Download.zip": files })).toEqual(["|Ada Lovelace|WordCount.java"]);
  });

  test("zips in a zip for each class, with names and sources in GBK", async () => {
    const gbk = { "@@@@": "d5c5c8fd", "####": "c0eecbc4" };
    const inGbk = (bytes) => {
      const hex = (text) => Buffer.from(text).toString("hex");
      const swap = (all, [mark, name]) => all.replaceAll(hex(mark), name);
      return Buffer.from(Object.entries(gbk).reduce(swap, hex(bytes)), "hex");
    };
    const source = inGbk(java("WordCount", 'String by = "@@@@";'));
    const first = zip({ "2021001-@@@@.zip": zip({ "WordCount.java": source }), "2021002-####.docx": "PK" });
    const [zhang, li] = await read({ "all.zip": zip({ "class1.zip": inGbk(first) }) });
    expect(zhang).toMatchObject({ number: "2021001", name: "张三", encoding: "gb18030" });
    expect(zhang.program.files[0].text).toContain('"张三"');
    expect(li).toMatchObject({ number: "2021002", name: "李四", unusable: { files: ["2021002-李四.docx"] } });
  });
});

describe("a folder", () => {
  test("of loose files keeps each student's together, and apart from the next one's", async () => {
    expect(
      await rows({
        "lab/2021001_张三_mapper.py": MAPPER,
        "lab/2021001_张三_reducer.py": REDUCER,
        "lab/2021001_张三_实验一.docx": "",
        "lab/2021002李四.java": JAVA,
        "lab/2021002李四实验报告.pdf": "",
        "lab/fred_Driver.java": java("Driver"),
        "lab/fred_Splitter.java": helper("Splitter"),
        "lab/li wei.ts": JOB,
        "lab/li wei ming.pdf": "",
        "lab/WordCount - Bo.java.txt": JAVA,
        "lab/.DS_Store": "",
      }),
    ).toEqual([
      "2021001|张三|mapper.py,reducer.py",
      "2021002|李四|WordCount.java",
      "|Bo|WordCount.java",
      "|fred|Driver.java,Splitter.java",
      "|li wei ming|noProgram",
      "|li wei|li wei.ts",
    ]);
  });

  test("of classes named for their authors has a row for each, even one with no main", async () => {
    expect(await rows({ "lab/Ada.java": java("Ada"), "lab/Bo.java": helper("Bo") })).toEqual([
      "|Ada|Ada.java",
      "|Bo|Bo.java",
    ]);
  });

  test("of projects leaves out their tests, builds and a Mac's litter", async () => {
    const files = zip({
      "lab/ada/wc/pom.xml": "<project/>",
      "lab/ada/wc/src/main/java/a/One.java": java("One"),
      "lab/ada/wc/src/main/java/b/Two.java": java("Two"),
      "lab/ada/wc/src/test/java/OneTest.java": java("OneTest"),
      "lab/ada/report.pdf": "",
      "lab/bo/WordCount.java": JAVA,
      "lab/bo/plot.py": "import matplotlib",
      "lab/bo/chart.py": "import matplotlib",
      "lab/bo/Screenshot_20260301.png": "",
      "lab/cy/target/WordCount.class": "",
      "lab/di/": "",
      "__MACOSX/lab/bo/._WordCount.java": "\0",
    });
    expect(await rows({ "lab.zip": files })).toEqual([
      "|ada|One.java,Two.java",
      "|bo|WordCount.java",
      "|cy|noProgram",
      "|di|noProgram",
    ]);
  });

  test("of classes and versions has a row for each answer", async () => {
    expect(
      await rows({
        "all/A/2021001 Ada/v1/WordCount.java": JAVA,
        "all/A/2021001 Ada/v2/WordCount.java": JAVA,
        "all/A/2021001 Ada/report.pdf": "",
        "all/A/2021002 Bo/report.pdf": "",
        "all/B/2021003 Cy/job.ts": JOB,
        "all/C/di/job.ts": JOB,
        "all/C/ed/notes.pdf": "",
        "all/C/flo/job.ts": JOB,
      }),
    ).toEqual([
      "2021001|Ada / v1|WordCount.java",
      "2021001|Ada / v2|WordCount.java",
      "2021002|Bo|noProgram",
      "2021003|Cy|job.ts",
      "|C / di|job.ts",
      "|C / ed|noProgram",
      "|C / flo|job.ts",
    ]);
  });

  test("of just one student is named for them", async () => {
    expect(await rows({ "2021001 Ada.zip": zip({ "mapper.py": MAPPER, "reducer.py": REDUCER }) })).toEqual([
      "2021001|Ada|mapper.py,reducer.py",
    ]);
    expect(await rows({ "ada/pom.xml": "", "ada/src/WordCount.java": JAVA })).toEqual(["|ada|WordCount.java"]);
    expect(await rows({ "WordCount.java": JAVA })).toEqual(["|WordCount|WordCount.java"]);
  });

  test("takes neither a date nor a course's code for a student's number", async () => {
    const found = await read({ "lab_20260301_54321_ada.ts": JOB, "lab_20260301_54322_bo.pdf": "" });
    expect(found.map(({ number }) => number)).toEqual(["54321", "54322"]);
  });
});

test("a bad file costs only its own row", async () => {
  const handedIn = await answer("Ada", "1").text();
  const tar = await packTar([{ header: { name: "wc/job.ts", size: JOB.length }, body: JOB }]);
  const files = zip({
    "cut.zip": zip({ "job.ts": JOB }).slice(0, 60),
    "empty.zip": zip({}),
    "packed.rar": "Rar!\x1a\x07",
    "swelling.zip": zip({ "more.zip": new Uint8Array(2 ** 26) }),
    "half.answer.spillway": handedIn.slice(0, 80),
    "later.answer.spillway": handedIn.replace(":1,", ":2,"),
    "renamed.txt": `\ufeff${handedIn}`,
    "linux.tar.gz": gzipSync(tar),
    "notepad.java": Buffer.from(`\ufeff${JAVA}`, "utf16le"),
  });
  expect(await rows({ "lab.zip": files })).toEqual([
    "1|Ada|job.ts",
    "|cut|damagedArchive",
    "|empty|noProgram",
    "|half|damaged",
    "|later|newer",
    "|linux|job.ts",
    "|notepad|WordCount.java",
    "|packed|wrongFormat",
    "|swelling|unpacksTooLarge",
  ]);
});
