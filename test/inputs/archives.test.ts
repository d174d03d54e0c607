import { gzipSync } from "node:zlib";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { makeZip } from "client-zip";
import { packTar } from "modern-tar";
import { expect, test } from "vitest";
import { loadBuiltInJob } from "../../src/jobs/programs";
import { prepareInputs } from "../../src/runtime/client/inputs";
import { describeProblem } from "../../src/wording/failure";
import { unheld } from "../../src/runtime/heldFile";
import { outputLines, pool, run } from "../harness";
import {
  bytes,
  count,
  COUNTS,
  ENCODING,
  fixture,
  fixtures,
  namesRead,
  problem,
  REPLACE,
  TEXT,
  utf16,
  zip,
} from "./support";

const tar = (files, links = []) =>
  packTar([
    ...Object.entries(files).map(([name, body]) => ({ header: { name, size: Buffer.from(body).length }, body })),
    ...links.map((header) => ({ header: { ...header, size: 0 } })),
  ]);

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

test("a SequenceFile is left as it is", async () => {
  const data = new Blob([bytes("SEQ\x06\0\0\xff")]);
  const { inputs } = await prepareInputs(pool, { files: [{ name: "a", data }] }, { [ENCODING]: "gbk" }, { folder: "" });
  expect(inputs).toEqual([{ name: "a", data, size: 7, splittable: true }]);
});

test("text that begins like a picture is text", async () => {
  expect(await outputLines(await run("wordcount", "GIF89a format"))).toEqual(["GIF89a\t1", "format\t1"]);
});

test("a word count's total may pass 2^31, and a combiner's never wraps", async () => {
  const { source } = await loadBuiltInJob("words");
  const heavy = source.files[0].text.replace("write(word, 1)", "write(word, 2 ** 30)");
  expect(await outputLines(await run(heavy, { a: "x", b: "x", c: "x" }))).toEqual([`x\t${3 * 2 ** 30}`]);
  expect(JSON.stringify((await run(heavy, "x x")).failure)).toContain(String(2 ** 31));
});

test("a zip file that was written as a stream, with sizes after the data, is read", async () => {
  const streamed = await new Response(makeZip([{ name: "a.txt", input: TEXT }])).arrayBuffer();
  expect(await count({ "a.zip": streamed })).toEqual(COUNTS);
});

test("a Zip64 file is read", async () => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { zip64: true });
  await writer.add("a.txt", new TextReader(TEXT));
  expect(await count({ "a.zip": await writer.close() })).toEqual(COUNTS);
});

test.each([
  ["t.tar.gz", "t.tar.gz/a.txt", "apple\t2 banana\t1"],
  ["padded.gz", "padded.gz", "a\t1 b\t2 c\t1"],
  ["plain.txt.gz", "plain.txt.gz", "here\t1 plain\t1 words\t1"],
  ["spanmark.zip", "spanmark.zip/a.txt", "a\t1 b\t2 c\t1"],
  ["unicodepath.zip", "unicodepath.zip/Müller.txt", "a\t1 b\t2 c\t1"],
  ["gbk_as_utf8.zip", "gbk_as_utf8.zip/小说.txt", "a\t1 b\t2 c\t1"],
])("%s is read, as %s", async (file, name, counts) => {
  const finished = await run("wordcount", fixtures(file));
  expect((await outputLines(finished)).join(" ")).toBe(counts);
  expect(namesRead(finished)).toEqual([name]);
});

test("a gzip file may end in any number of zeros, but not in their place", async () => {
  for (let zeros = 0; zeros < 14; zeros++) {
    for (const members of [[TEXT], [TEXT, ""]]) {
      const padded = Buffer.concat([...members.map((text) => gzipSync(text)), Buffer.alloc(zeros)]);
      expect(await count({ "a.gz": padded })).toEqual(COUNTS);
    }
  }
  const whole = Buffer.concat([gzipSync("one "), gzipSync(TEXT)]);
  for (let at = gzipSync("one ").length + 1; at < whole.length - 3; at++) {
    const cut = Buffer.concat([whole.subarray(0, at), Buffer.alloc(99)]);
    expect((await problem({ "a.gz": cut }))?.code, `cut at ${at}`).toBe("damagedArchive");
  }
});

test("a tar file stands for its folder, with its links, and is refused if it is cut short", async () => {
  const links = [
    { name: "in/hard.txt", type: "link", linkname: "./in/b.txt" },
    { name: "in/soft.txt", type: "symlink", linkname: "../in/b.txt" },
    { name: "in/", type: "directory" },
  ];
  const long = `in/${"长".repeat(60)}.txt`;
  const whole = await tar({ [long]: "two", "./in/b.txt": "one", "in/._b.txt": "\0\0" }, links);
  const finished = await run("wordcount", { "a.tgz": gzipSync(whole) });
  expect(await outputLines(finished)).toEqual(["one\t3", "two\t1"]);
  expect(namesRead(finished).at(-1)).toBe(`a.tgz/${long}`);
  for (const length of [600, 1024, 1540, 2048, whole.length - 1024]) {
    expect(await problem({ "a.tar": whole.subarray(0, length) })).toEqual({ code: "damagedArchive", file: "a.tar" });
  }
});

test("every refused file is listed, inside archives too, and can be left out", async () => {
  const inner = zip({ "b.png": bytes("\x89PNG"), "c.txt": bytes("caf\xe9"), "d.txt": "apple" });
  const inputs = { "thumbs.zip": fixture("thumbs.zip"), "a.tar": await tar({ "in.zip": inner }) };
  const { files, accepted } = (await run("wordcount", inputs)).failure.refused;
  expect(accepted).toBe(2);
  expect(files.map(({ name, problem, decodable }) => [name, problem.format, decodable])).toEqual([
    ["thumbs.zip/Thumbs.db", "thumbnails", false],
    ["a.tar/in.zip/b.png", "image", false],
    ["a.tar/in.zip/c.txt", undefined, true],
  ]);
  const finished = await run("wordcount", inputs, {}, Object.fromEntries(files.map(({ name }) => [name, "leave-out"])));
  expect(await outputLines(finished)).toEqual(["apple\t3", "banana\t1"]);
  expect(finished.notes.leftOut).toHaveLength(3);
  expect(await count(inputs, {}, { "*.db": "leave-out", "a.tar/in.zip": "leave-out" })).toContain("apple\t2");
  expect(await problem(inputs, {}, { "*": "leave-out" })).toEqual({ code: "allLeftOut" });
});

test("the second of two files of one name can be left out", async () => {
  const twice = await new Response(
    makeZip(["one", bytes("\x89PNG")].map((input) => ({ name: "a", input }))),
  ).arrayBuffer();
  expect((await problem({ "a.zip": twice })).file).toBe("a.zip/a (2)");
  expect(await count({ "a.zip": twice }, {}, { "a.zip/a (2)": "leave-out" })).toEqual(["one\t1"]);
});

test("a job's output is skipped where it lies among other input, and read where it is the input", async () => {
  const output = (folder) => ({ [`${folder}/part-r-00000`]: "two", [`${folder}/_SUCCESS`]: "" });
  const finished = await run("wordcount", { "books/x/a.txt": "one", ...output("books/out") });
  expect(await outputLines(finished)).toEqual(["one\t1"]);
  expect(finished.notes.outputs).toEqual(["books/out"]);
  expect(await count({ "a.txt": "one", ...output("out") })).toEqual(["one\t1", "two\t1"]);
  expect(await count({ "a.zip": zip({ ...output("monday"), ...output("tuesday") }) })).toEqual(["two\t2"]);
});

test("a stray zero byte is text, and an empty file has no words", async () => {
  const { jobs } = await run("wordcount", { "a.txt": "one\0two three" }, { [ENCODING]: "gbk" });
  expect(await unheld(jobs[0].inputs[0].data).text()).toBe("one\0two three");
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
  ["a.docx", zip({ "[Content_Types].xml": "<Types/>", "word/document.xml": "<w:p/>" }), "word"],
  ["a.doc", bytes("\xd0\xcf\x11\xe0\xa1\xb1"), "document"],
  ["a.txt", "{\\rtf1\\ansi hello}", "document"],
  ["a.epub", zip({ mimetype: "application/epub+zip", "META-INF/container.xml": "<c/>" }), "epub"],
  ["a.png", bytes("\x89PNG\r\n"), "image"],
  ["a.svg", '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "image"],
  ["a.xz", bytes("\xfd7zXZ\0"), "archive"],
])("%s is refused by name", async (file, content, format) => {
  const found = await problem({ "good.txt": TEXT, [file]: content }, { [ENCODING]: "windows-1252", [REPLACE]: true });
  expect(found).toEqual({ code: "wrongFormat", file, format });
  for (const language of ["en", "zh"]) expect(describeProblem(found, language)).toContain(file);
});
