import { crc32, gzipSync } from "node:zlib";
import { makeZip } from "client-zip";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { loadBuiltInJob } from "../src/jobs/programs";
import { describeProblem } from "../src/wording/failure";
import { outputLines, run } from "./harness";

const TEXT = "the café 上海\nthe end\n";
const COUNTS = ["café\t1", "end\t1", "the\t2", "上海\t1"];
const ENCODING = "spillway.input.encoding";
const REPLACE = "spillway.input.replace.malformed";

const bytes = (text) => Buffer.from(text, "latin1");
const zip = (files, options) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])), options);
const count = async (inputs, settings) => outputLines(await run("wordcount", inputs, settings));
const problem = async (inputs, settings) => (await run("wordcount", inputs, settings)).failure?.problem;
const utf16 = (text) => Buffer.from(text, "utf16le");
const GBK = bytes("the \xc9\xcf\xba\xa3\n");

test.each([
  ["crlf.txt", TEXT.replaceAll("\n", "\r\n")],
  ["cr.txt", TEXT.replaceAll("\n", "\r")],
  ["带 BOM 的.txt", `\ufeff${TEXT}`],
  ["notepad.txt", utf16(`\ufeff${TEXT}`)],
  ["big-endian.txt", utf16(`\ufeff${TEXT}`).swap16()],
  ["a.gz", gzipSync(TEXT)],
  ["members.GZ", Buffer.concat([gzipSync(TEXT.slice(0, 6)), gzipSync(""), gzipSync(TEXT.slice(6))])],
  ["unnamed gzip", gzipSync(utf16(`\ufeff${TEXT}`))],
  ["a.zip", zip({ "书/a.txt": "the café 上海", "b.txt.gz": gzipSync("the end"), "empty.txt": "" })],
  ["stored.zip", zip({ "a.txt": TEXT }, { level: 0 })],
])("%s gives the counts of the plain text", async (name, content) => {
  expect(await count({ [name]: content })).toEqual(COUNTS);
});

test("gbk is read as a browser reads it", async () => {
  const euro = Buffer.from([0xa2, 0xe3]);
  expect(await outputLines(await run("wordcount", euro, { "spillway.input.encoding": "gbk" }))).toEqual(["€\t1"]);
});

test("text that begins like a picture is text", async () => {
  expect(await outputLines(await run("wordcount", "GIF89a format"))).toEqual(["GIF89a\t1", "format\t1"]);
});

test("a word count's total may pass 2^31, and a combiner's never wraps", async () => {
  const { source } = await loadBuiltInJob("words");
  const heavy = source.replace("write(word, 1)", "write(word, 2 ** 30)");
  expect(await outputLines(await run(heavy, { a: "x", b: "x", c: "x" }))).toEqual([`x\t${3 * 2 ** 30}`]);
  expect(JSON.stringify((await run(heavy, "x x")).failure)).toContain(String(2 ** 31));
});

test("a zip file that was written as a stream, with sizes after the data, is read", async () => {
  const streamed = await new Response(makeZip([{ name: "a.txt", input: TEXT }])).arrayBuffer();
  expect(await count({ "a.zip": streamed })).toEqual(COUNTS);
});

test("a Zip64 file is read", async () => {
  const fields = (...pairs) =>
    Buffer.concat(pairs.map(([size, value]) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, size)));
  const data = Buffer.from(TEXT);
  const far = [4, 0xffffffff];
  const local = Buffer.concat([bytes("PK\x03\x04"), Buffer.alloc(26), data]);
  const entry = Buffer.concat([
    bytes("PK\x01\x02"),
    fields([8, 0], [4, 0], [4, crc32(data)], far, far, [2, 1], [2, 28], [8, 0], [2, 0], far),
    bytes("a"),
    fields([2, 1], [2, 24], [8, data.length], [8, data.length], [8, 0]),
  ]);
  const end = [
    [bytes("PK\x06\x06"), Buffer.alloc(28), fields([8, 1], [8, entry.length], [8, local.length])],
    [bytes("PK\x06\x07"), fields([4, 0], [8, local.length + entry.length], [4, 1])],
    [bytes("PK\x05\x06"), fields([8, 0], far, far, [2, 0])],
  ];
  expect(await count({ "a.zip": Buffer.concat([local, entry, ...end.flat()]) })).toEqual(COUNTS);
});

test("a stray zero byte is text, and an empty file has no words", async () => {
  const { jobs } = await run("wordcount", { "a.txt": "one\0two three" }, { [ENCODING]: "gbk" });
  expect(await jobs[0].inputs[0].data.text()).toBe("one\0two three");
  expect(await count({ "empty.txt": "" })).toEqual([]);
});

test("hidden files are listed as skipped, and an input of nothing else is refused", async () => {
  const archive = zip({ "a.txt": TEXT, "__MACOSX/._a.txt": "\0\0", "__MACOSX/._b.txt": "\0\0" });
  const finished = await run("wordcount", { _SUCCESS: "x", "in/.notes": "x", "a.zip": archive });
  expect(await outputLines(finished)).toEqual(COUNTS);
  expect(finished.notes.skipped).toEqual(["_SUCCESS", "in/.notes", "a.zip/__MACOSX"]);
  expect(await problem({ _x: "x" })).toEqual({ code: "noInput", skipped: "_x" });
});

test("an archive that is cut short or has any byte changed never gives a wrong count", async () => {
  const archives = { "a.gz": gzipSync(TEXT), "a.zip": zip({ "a.txt": "the café 上海", "b.txt": "the end" }) };
  for (const [name, whole] of Object.entries(archives)) {
    for (let at = 0; at < whole.length; at++) {
      expect(await problem({ [name]: whole.subarray(0, at) })).toEqual({ code: "damagedArchive", file: name });
      const finished = await run("wordcount", { [name]: whole.map((byte, i) => (i === at ? byte ^ 0x10 : byte)) });
      if (finished.failure) expect(finished.failure.problem.file).toContain(name);
      else expect(await outputLines(finished), `${name} at ${at}`).toEqual(COUNTS);
    }
  }
});

test("a gzip member may end at any place in a piece that is read", async () => {
  // An odd length puts the pieces' ends at every byte of a member in turn.
  const member = gzipSync("word\n");
  expect(member.length % 2).toBe(1);
  expect(await count({ "a.gz": Buffer.concat(Array(33_000).fill(member)) })).toEqual(["word\t33000"]);
});

test("the checksum of every gzip member counts", async () => {
  const first = gzipSync("one\n");
  first[first.length - 8] ^= 1;
  expect(await problem({ "a.gz": Buffer.concat([first, gzipSync("two")]) })).toMatchObject({ code: "damagedArchive" });
});

test("archives with a password, too many layers or too much in them are refused", async () => {
  const patched = (patch) => {
    const archive = Buffer.from(zip(Object.fromEntries([..."abcdefghi"].map((name) => [name, "x"]))));
    for (let at = 0; (at = archive.indexOf("PK\x01\x02", at + 1)) > 0;) patch(archive, at);
    return { "a.zip": archive };
  };
  expect((await problem(patched((archive, at) => (archive[at + 8] |= 1)))).code).toBe("lockedArchive");
  expect((await problem(patched((archive, at) => archive.writeUInt32LE(4e9, at + 24)))).code).toBe("unpacksTooLarge");
  expect((await problem({ "a.gz": gzipSync(gzipSync(gzipSync(gzipSync("x")))) })).format).toBe("archive");
});

test.each([
  ["a.pdf", "%PDF-1.4\n1 0 obj", "pdf"],
  ["a.docx", zip({ "[Content_Types].xml": "<Types/>", "word/document.xml": "<w:p/>" }), "document"],
  ["a.doc", bytes("\xd0\xcf\x11\xe0\xa1\xb1"), "document"],
  ["a.txt", "{\\rtf1\\ansi hello}", "document"],
  ["a.epub", zip({ mimetype: "application/epub+zip", "META-INF/container.xml": "<c/>" }), "ebook"],
  ["a.png", bytes("\x89PNG\r\n"), "image"],
  ["a.svg", '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "image"],
  ["a.tar.gz", gzipSync(`${"a".padEnd(257, "\0")}ustar\0`), "archive"],
])("%s is refused by name", async (file, content, format) => {
  const found = await problem({ "good.txt": TEXT, [file]: content }, { [ENCODING]: "windows-1252", [REPLACE]: true });
  expect(found).toEqual({ code: "wrongFormat", file, format });
  for (const language of ["en", "zh"]) expect(describeProblem(found, language)).toContain(file);
});

test("bytes that are not UTF-8 stop the run, with a preview of each way to read them", async () => {
  const { failure } = await run("wordcount", { "a.zip": zip({ "b.txt": GBK }) });
  expect(failure.problem).toEqual({ code: "notUtf8", file: "a.zip/b.txt", offset: 4 });
  expect(failure.previews[0]).toEqual({ encoding: "gb18030", replace: false, text: "the 上海" });
  expect(failure.previews.at(-1)).toMatchObject({ encoding: "utf-8", replace: true });
  expect(await count(bytes("a\xff"), { [REPLACE]: true })).toEqual(["a\ufffd\t1"]);
});

test("a chosen encoding applies only to the files that are not UTF-8", async () => {
  const finished = await run("wordcount", { "gbk.txt": GBK, "utf8.txt": "café the end" }, { [ENCODING]: "GBK" });
  expect(await outputLines(finished)).toEqual(COUNTS);
  expect(finished.notes.decoded).toEqual(["gbk.txt"]);
  expect(await count(bytes("don\x92t \x80"), { [ENCODING]: "cp1252" })).toEqual(["don’t\t1", "€\t1"]);
  expect((await problem(bytes("a \xff\xff"), { [ENCODING]: "gb18030" })).code).toBe("badEncoding");
  expect((await problem(TEXT, { [ENCODING]: "klingon" })).code).toBe("unknownEncoding");
});

test("a job file may name its input's encoding", async () => {
  const job = `import { defineJob, Text } from "spillway";
    export default defineJob({ settings: { "${ENCODING}": "gbk" }, mapOutput: { key: Text, value: Text },
      map: (offset, line, context) => context.write(line, "") });`;
  expect(await outputLines(await run(job, GBK))).toEqual(["the 上海\t"]);
});

test("UTF-16 without a BOM, UTF-32 and binary data are never counted as garbage", async () => {
  for (const text of [TEXT, "plain words", "два слова"]) {
    const { failure } = await run("wordcount", utf16(text), { [ENCODING]: "windows-1252" });
    expect(failure.problem.code).toBe("notText");
    expect(failure.previews[0]).toMatchObject({ encoding: "utf-16le", text: text.replaceAll("\n", " ").trim() });
  }
  expect(await count(utf16(TEXT), { [ENCODING]: "utf-16le" })).toEqual(COUNTS);
  expect((await problem(bytes("\xff\xfe\0\0a\0\0\0"))).code).toBe("notText");
  expect((await problem(bytes("\x7fELF and so on\0\xff"), { [REPLACE]: true })).code).toBe("notText");
});
