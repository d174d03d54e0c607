import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeProblem } from "../../src/wording/failure";
import { outputLines, run } from "../harness";
import { job, lines, message, set } from "./support";

const SMALL = { sortMegabytes: 1 };

/** A job that writes each row of a table as JSON. */
function echo(columns, separator = "\t") {
  return job(
    `mapOutput: { key: LongWritable, value: Text },
    map(offset, line, context) { const row = Rows.row(line); if (row) context.write(offset, JSON.stringify(Object.values(row))); }`,
    `const Rows = table(${columns}, ${JSON.stringify(separator)});`,
  );
}

const SCORES = echo("{ name: Text, score: LongWritable }");
const READINGS = echo("{ year: IntWritable, celsius: DoubleWritable }");
const LINKS = echo("{ from: Text, to: Text }");
const NUMBERS = echo("{ number: IntWritable }");

/** The rows and the lines passed over, which must be the same with one map and with many. */
async function read(source, text, settings = {}) {
  const results = [];
  for (const splitMaxSize of [2 ** 30, Math.max(7, text.length >> 3)]) {
    const finished = await run(source, text, set({ ...SMALL, splitMaxSize, ...settings }));
    const rows = (await outputLines(finished)).map((line) => JSON.parse(line.replace(/^\d+\t/, "")));
    results.push({ rows, passed: finished.passedOver?.lines.map(({ line, reason }) => `${line} ${reason}`) ?? [] });
  }
  expect(results[1]).toEqual(results[0]);
  return results[0];
}

describe("a table of scores gives the clean file's rows", () => {
  test.each([
    ["commas", "ada,90\nbo,72\n", []],
    ["semicolons and trailing separators", "ada;90;;\r\nbo;72;;\r\n;;;\r\n", []],
    ["spaces", "ada 90\nbo   72\n", []],
    ["Chinese commas and digits", "ada，９０\nbo，72\n", []],
    ["quotes", '\ufeff"ada","90"\n "bo", "72" \n', []],
    ["whole lines in quotes", '"ada\t90",\n"bo\t72",\n', []],
    ["a named separator", "sep=|\nada|90\nbo|72\n", ["1 separator"]],
    ["a header", "Name\tScore\nada\t90\nbo\t72\n", ["1 header"]],
    ["a header in any language", "Jina,Alama\nada,90\nbo,72\n", ["1 header"]],
    ["a header that reorders", "成绩,学号,姓名\n90,1,ada\n72,2,bo\n", ["1 header"]],
    ["an index column", ",name,score,remark\n0,ada,90,\n1,bo,72,late\n", ["1 header"]],
    [
      "a title and units",
      "Marks, class B\n,\nStudent,Test 1\n,(points)\nada,90\nbo,72\n",
      ["1 title", "3 header", "4 units"],
    ],
    ["export details", "Year,2023\n\nname,score\nada,90\nbo,72\n", ["1 title", "3 header"]],
    ["a title alone", "Marks 2023\t\n\t\nada\t90\nbo\t72\n", ["1 title"]],
    ["comments", '#marks\n# say "hi\nada\t90\n# cy\t1\nbo\t72', ["1 comment", "2 comment", "4 comment"]],
    ["a Markdown fence", "```csv\nada,90\nbo,72\n```\n", ["1 comment", "4 comment"]],
    ["a note below", "ada,90\nbo,72\n\nSource: the school\n", ["4 note"]],
    ["two files joined", "name,score\nada,90\nname,score\nbo,72\n", ["1 header", "3 header"]],
    ["other spellings", "ada\t9.0E+01\nbo\t+72.0\n", []],
  ])("with %s", async (_, text, passed) => {
    const rows = [
      ["ada", 90],
      ["bo", 72],
    ];
    expect(await read(SCORES, text)).toEqual({ rows, passed });
  });
});

test.each([
  [SCORES, '"Lee, Ann",90\n', [["Lee, Ann", 90]]],
  [
    SCORES,
    'Zoe\u0308\t1 234\n"Zo\u00eb"\t−1,234,567\n',
    [
      ["Zoë", 1234],
      ["Zoë", -1234567],
    ],
  ],
  [
    SCORES,
    '"Hello\t3\n#tag\t2\ntotal\t4\nworld"\t1\nx\t1\ny\t1\nz\t1\n',
    [
      ['"Hello', 3],
      ["#tag", 2],
      ["total", 4],
      ['world"', 1],
      ["x", 1],
      ["y", 1],
      ["z", 1],
    ],
  ],
  [
    LINKS,
    'a\t"b\nb\tc"\n',
    [
      ["a", '"b'],
      ["b", 'c"'],
    ],
  ],
  [LINKS, '"a;b",c\n', [["a;b", "c"]]],
  [echo("{ a: Text, b: Text }", ","), '"Lee, Ann";Bo\n', [["Lee, Ann", "Bo"]]],
  [SCORES, `# ${"padded ".repeat(30)}\nada\0\t90\n`, [["ada", 90]]],
  [SCORES, '"ada,90"\n', [["ada", 90]]],
  [LINKS, "Source\tTarget\na\tb\n", [["a", "b"]]],
  [LINKS, "Weight,Ziel,Quelle\n1,b,a\n", [["a", "b"]]],
  [
    LINKS,
    "u v\n1 2\n2 1\n",
    [
      ["1", "2"],
      ["2", "1"],
    ],
  ],
  [LINKS, "# Nodes: 2\n# FromNodeId\tToNodeId\n1\t2\n", [["1", "2"]]],
  [
    LINKS,
    "page1\tpage2\npage3\tpage4\n",
    [
      ["page1", "page2"],
      ["page3", "page4"],
    ],
  ],
  [
    LINKS,
    "start\tend\nend\thome\n",
    [
      ["start", "end"],
      ["end", "home"],
    ],
  ],
  [READINGS, "2020\t1.234\n", [[2020, 1.234]]],
  [NUMBERS, "My numbers\nWert\n1;\n2;\n", [[1], [2]]],
  [NUMBERS, "id,number\na,1\n", [[1]]],
  [SCORES, "name,score\n", []],
  [SCORES, "", []],
])("case %#", async (source, text, rows) => {
  expect((await read(source, text)).rows).toEqual(rows);
});

test("fields with quotes, separators and line breaks are read whole, wherever the splits fall", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab,;" \n#李'), maxLength: 12 }).map((text) => `x${text}x`);
  const table = fc.array(
    fc.tuple(
      cell,
      fc.nat(99).map((n) => 2 * n + 1001),
    ),
    { minLength: 1, maxLength: 8 },
  );
  const property = fc.asyncProperty(
    table,
    fc.constantFrom(",", ";", "\t"),
    fc.integer({ min: 3, max: 40 }),
    async (rows, separator, splitMaxSize) => {
      const saved = rows.map(([name, score]) => `"${name.replaceAll('"', '""')}"${separator}${score}\r\n`).join("");
      expect((await read(SCORES, `name${separator}score\r\n${saved}`, { splitMaxSize })).rows).toEqual(rows);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

describe("a long file", () => {
  const body = Array.from({ length: 3000 }, (_, i) => `n${i},${i}\n`).join("");

  test("may have its first line break in quotes far from its start, and comments anywhere", async () => {
    const { rows, passed } = await read(SCORES, `${body}"a${"\n".repeat(9000)}b",1\n# late\n${body}`);
    expect([rows.length, rows[3000], passed]).toEqual([6001, [`a${"\n".repeat(9000)}b`, 1], ["12002 comment"]]);
  });

  test("is searched for an open quote only near where its splits begin", async () => {
    const filler = `${"n".repeat(247)},1\n`.repeat(2800);
    const wrapped = `a${"\n".repeat(200_000)}b`;
    for (const splitMaxSize of [500_000, 700_010, 899_000]) {
      const { rows } = await read(SCORES, `${filler}"${wrapped}",2\n${filler}`, { splitMaxSize });
      expect([rows.length, rows[2800]]).toEqual([5601, [wrapped, 2]]);
    }
  });

  test("may open a quote past a split's start, in a long line that began before it", async () => {
    const filler = (lines) => `${"n".repeat(247)},1\n`.repeat(lines);
    const long = "n".repeat(40_000);
    const source = echo("{ name: Text, remark: Text, score: IntWritable }", ",");
    for (const before of [1000, 2000]) {
      const text = `${filler(before).replaceAll(",", ",r,")}${long},"a\nb",2\n${filler(before + 250).replaceAll(",", ",r,")}`;
      const { rows } = await read(source, text, { splitMaxSize: Math.max(278_000, 252 * before + 28_000) });
      expect([rows.length, rows[before]]).toEqual([2 * before + 251, [long, "a\nb", 2]]);
    }
  });

  test("is not ended in silence by an open quote or a total", async () => {
    expect(await message(SCORES, `${body}"a,1\nb,2\n`)).toMatch(/line 3001: a quote opens/);
    expect(await message(SCORES, `${body}Grand total,1\n\nSource: us\n`)).toMatch(/line 3001: .*totals row/);
  });
});

describe("what is ambiguous is asked about, and each answer is taken", () => {
  const ring = "a,b\nb,c\nc,d\nd,a\n";
  test.each([
    [
      SCORES,
      "ada\t1.000\n",
      /line 1: score is "1.000", which is 1 with a decimal point.*, or 1000 with a decimal comma/,
      { point: [["ada", 1]], comma: [["ada", 1000]] },
    ],
    [NUMBERS, "7\n1,000\n", /line 2: .*thousands/, { point: [[7], [1000]], comma: [[7], [1]] }],
    [READINGS, "2020;35,5\n", /line 1: .*35.5 with a decimal comma/, { comma: [[2020, 35.5]] }],
    [echo("{ name: Text, mark: DoubleWritable }", ","), "ada;35,5\n", /decimal comma/, { comma: [["ada", 35.5]] }],
    [SCORES, "ada\t9\nbo\t8\nTotal\t17\n", /line 3: "Total" looks like a totals row/, { totals: 2, data: 3 }],
    [SCORES, "合计,17\nada,9\nbo,8\n", /line 1: .*totals row/, { totals: 2, data: 3 }],
    [SCORES, "ada,9\nbo,8\ncy,7\nWote,24\n", /line 4: .*totals row/, { totals: 3, data: 4 }],
    [SCORES, "a,9\nb,8\nSubtotal,17\nc,1\nSubtotal,1\nd,1\ne,1\nf,1\n", /line 3: .*totals row/, { totals: 6, data: 8 }],
    [SCORES, "ada,9\nbo,8\n,17\n", /line 3: this looks like a totals row/, { totals: 2 }],
    [READINGS, "2020,1\n2021,2\nMean,1.5\n", /line 3: .*totals row/, { totals: 2 }],
    [LINKS, `kutoka,hadi\n${ring}`, /line 1: "kutoka,hadi" could be a header/, { header: 4, data: 5 }],
    [LINKS, `kutoka,hadi\nann,bo\nbo,cy\ncy,ann\ndi,ed\n`, /could be a header/, { header: 4, data: 5 }],
    [SCORES, "Name,2023\nada,90\n", /could be a header/, { header: 1, data: 2 }],
    [SCORES, "Jina,Mtihani 1\nada,90\n", /line 1: score is "Mtihani 1"/, { above: 1 }],
  ])("case %#", async (source, text, said, outcomes) => {
    const { problem } = (await run(source, text, set({ ...SMALL, splitMaxSize: 2 ** 20 }))).failure;
    expect(describeProblem(problem, "en")).toMatch(said);
    expect(describeProblem(problem, "zh")).toMatch(/^input.txt 第 \d 行：/);
    expect(problem.answers.map(({ says }) => says)).toEqual(Object.keys(outcomes));
    for (const { says, key, value } of problem.answers) {
      const rows = (await lines(source, text, { [key]: value })).map((line) => JSON.parse(line.replace(/^\d+\t/, "")));
      expect(typeof outcomes[says] === "number" ? rows.length : rows).toEqual(outcomes[says]);
    }
  });

  test("for its own file only", async () => {
    const files = { "a, b.csv": `kutoka,hadi\n${ring}`, "c.csv": ring };
    const [{ key, value }] = (await run(LINKS, files)).failure.problem.answers;
    expect(await lines(LINKS, files, { [key]: value })).toHaveLength(8);
    expect(await message(LINKS, files, { [key]: "second" })).toContain(key);
  });
});

describe("a row that a job cannot use", () => {
  const BAD_ROWS = [
    ["bo\t", "score is missing"],
    ["\t70", "name is missing"],
    ["cy\tn/a", 'score is "n/a", which is not a plain number'],
    ["cy\t#DIV/0!", "not a plain number"],
    ["cy\tabout 90", "not a plain number"],
    ["bo\tsick", "not a plain number"],
    ["bo\t0x10", "not a plain number"],
    ["bo\t72.5", "which LongWritable cannot hold"],
    ["bo\t72,5", "which LongWritable cannot hold"],
    ["bo\t7\t2", "found 3 fields"],
    ["cy,72", "separated by commas, but the job expects name, score, separated by tabs"],
    ["bo   72", "separated by spaces"],
  ];

  test.each([...BAD_ROWS, ["Score\tName", "header row"]])("%j is named by its file and line", async (row, cause) => {
    const text = `${"bo\t90\r\n\r".repeat(20)}${row}\nbo\t1`;
    const said = await message("average", { "marks.tsv": text }, set({ splitMaxSize: 50, ...SMALL }));
    expect(said).toMatch(/^marks.tsv, line 41: /);
    expect(said).toContain(cause);
  });

  test.each(BAD_ROWS)("%j is not taken for a header or a title", async (row, cause) => {
    expect(await message("average", `${row}\nbo\t1\nada\t2\n`)).toContain(cause);
  });

  test("is named in a side file, and by the sampler", async () => {
    expect(await message("mapjoin", { "products.tsv": "p1\ttea\n\np2;ink\np3\tpen", s: "" })).toMatch(
      /^products.tsv, line 3: .*semicolons/,
    );
    expect(await message("totalsort", "1\nx\n", set({ reducers: 2 }))).toMatch(/^input.txt, line 2: /);
  });

  test("may have columns that the job does not know", async () => {
    expect(await message("average", "Jina,Darasa,Alama\nada,3,90\n")).toMatch(/line 1: .*more columns \(Jina, Darasa/);
    expect(await message("average", "a;b;1,5\nc;d;2,5\n")).toMatch(/line 1: found 3 fields/);
  });
});

test("a column cannot have a name that JavaScript would move", async () => {
  expect(await message(echo("{ shop: IntWritable, 2023: IntWritable }"), "7\t1")).toContain("a column named 2023");
  expect((await read(echo('{ "a b": Text, \'"]; throw 1; //\': IntWritable }'), "a\t1")).rows).toEqual([["a", 1]]);
});

test("what one job writes is all data to the next", async () => {
  const source = job(
    "map: (offset, line, context) => context.write(...line.split(' '))",
    `const Counts = table({ word: Text, count: IntWritable });`,
  ).replace(
    /export default (.*);$/,
    `export default chain($1, defineJob({ mapOutput: { key: Text, value: IntWritable },
      map(offset, line, context) { const { word, count } = Counts.row(line); context.write(word, count); } }));`,
  );
  expect(await lines(source, "a 1\nb 2\ntotal 3")).toEqual(["a\t1", "b\t2", "total\t3"]);
});

describe("the gallery", () => {
  test.each([
    ['"A:B,C"\n"B:A,C"\n', ["A-B\tC"]],
    ['"A:B","C"\n"B:A","C"\n', ["A-B\tC"]],
    ['Person,Friends\nA,"B,C"\nB,"A, C"\n', ["A-B\tC"]],
    ["A:B C D\nB:A C\n", ["A-B\tC"]],
    ["u1:u2 u3\nu2:u1 u3\n", ["u1-u2\tu3"]],
    ["张三:李四 王五\n李四:张三 王五\n", ["张三-李四\t王五"]],
    ["Ann:Mary Ann Lee,\nBo:Cy,Mary Ann Lee\n", ["Ann-Bo\tMary Ann Lee"]],
    ["A：B、C\nB：A、C\n", ["A-B\tC"]],
    ["Ann:Mary Lee,Bo\nCy:Mary Kay, Bo\nDi:Mary Lee\n", ["Ann-Cy\tBo", "Ann-Di\tMary Lee"]],
  ])("commonfriends reads %j", async (text, expected) => {
    expect(await lines("commonfriends", text)).toEqual(expected);
  });

  test("commonfriends asks about names with no commas between them", async () => {
    expect(await message("commonfriends", "Ann:Bo Cy Di\nBo:Ann Cy\n")).toContain("one friend or several");
  });

  test("mapjoin keeps a long table's long names, and numbers its last lines", async () => {
    const products = Array.from({ length: 3000 }, (_, i) => `p${i}\t🍵 green tea no. ${i}\n`).join("");
    const finished = await run("mapjoin", { "products.tsv": `${products}# the end\n`, s: "s1\tp2999\t5\n" });
    expect(await outputLines(finished)).toEqual(["🍵 green tea no. 2999\ts1\t5"]);
    expect(finished.passedOver.lines).toMatchObject([{ file: "products.tsv", line: 3001 }]);
  });

  test.each(["mapjoin", "reducejoin"])(
    "%s reads each file in its own way, and lists each header once",
    async (name) => {
      const files = { "Products.csv": "编号;Bidhaa\np1;tea\np2;ink\n", "sales.csv": "Sale,Product,Units\ns1,p2,5\n" };
      const finished = await run(name, files, set({ ...SMALL, splitMaxSize: 8 }));
      expect(await outputLines(finished)).toEqual(["ink\ts1\t5"]);
      expect(finished.passedOver.lines.map(({ file, line }) => `${file}:${line}`)).toEqual([
        "Products.csv:1",
        "sales.csv:1",
      ]);
    },
  );

  test("invertedindex tells apart files of one name", async () => {
    const files = { "books/x/ch1.txt": "a", "books/y/ch1.txt": "a", "books/y/ch2.txt": "a" };
    expect(await lines("invertedindex", files)).toEqual(["a\tch2.txt:1,x/ch1.txt:1,y/ch1.txt:1"]);
  });

  test("kmeans passes over a header in every round, and lists it once", async () => {
    const finished = await run("kmeans", "x;y\n0;0\n5;5\n9;0\n", set(SMALL));
    expect(await outputLines(finished)).toEqual(["0 0\t1", "5 5\t1", "9 0\t1"]);
    expect(finished.passedOver.count).toBe(1);
  });

  test("totalsort has enough reducers for few different numbers, or none", async () => {
    expect(await lines("totalsort", "n\n5\n5\n5\n5\n5\n1\n", set({ reducers: 3 }))).toEqual([..."155555"]);
    expect(await lines("totalsort", "", set({ reducers: 3 }))).toEqual([]);
  });

  test("words follows the text's language", async () => {
    expect(await lines("words", "Işık ışık IŞIK", set({ textLanguage: "tr-TR" }))).toEqual(["ışık\t3"]);
    expect(await message("words", "a", set({ textLanguage: "french" }))).toContain("fr");
  });
});
