import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decoderFor } from "../../src/runtime/input/decode";
import { characterLength } from "../../src/runtime/input/survey";
import { unheld } from "../../src/runtime/heldFile";
import { outputLines, run } from "../harness";
import { bytes, count, COUNTS, ENCODING, fixture, fixtures, problem, REPLACE, TEXT, utf16, zip } from "./support";

const GBK = bytes("the \xc9\xcf\xba\xa3\n");
const previewsOf = async (...given) => (await run("wordcount", ...given)).failure.refused.files[0].previews;
const textRead = async (content, choice) =>
  unheld((await run("wordcount", content, {}, { "input.txt": choice })).jobs[0].inputs[0].data).text();

test("bytes that are not UTF-8 stop the run, with a preview of each way to read them", async () => {
  const inputs = { "a.zip": zip({ "b.txt": GBK }) };
  expect(await problem(inputs)).toEqual({ code: "notUtf8", file: "a.zip/b.txt", offset: 4 });
  const previews = await previewsOf(inputs);
  expect(previews[0]).toMatchObject({ choice: "gb18030", samples: ["the 上海"], replaced: 0, garbled: 0 });
  expect(previews.at(-1)).toMatchObject({ choice: "utf-8+replace", replaced: 2 });
  expect(await count(inputs, {}, { "a.zip/b.txt": "gbk" })).toEqual(["the\t1", "上海\t1"]);
  expect(await count(bytes("a\xff"), { [REPLACE]: true })).toEqual(["a\ufffd\t1"]);
});

test("each file has its own encoding, and none is read in another's", async () => {
  const inputs = fixtures("zh-gbk.txt", "fr-1252.txt", "de-1252.txt");
  const choices = { "zh-gbk.txt": "gbk", "fr-1252.txt": "windows-1252" };
  expect((await run("words", inputs)).failure.refused.files.map(({ name }) => name)).toEqual(Object.keys(inputs));
  expect(await problem(inputs, {}, choices)).toMatchObject({ code: "notUtf8", file: "de-1252.txt" });
  const clean = Object.entries(choices).map(([name, label]) => new TextDecoder(label).decode(inputs[name]));
  expect(await count(inputs, {}, { ...choices, "de-1252.txt": "leave-out" })).toEqual(await count(clean.join("\n")));
});

test("no offer for a stray byte garbles good UTF-8, and nor does the setting", async () => {
  const mixed = fixture("mixed.txt");
  const previews = await previewsOf(mixed);
  expect(previews[0].samples).toEqual(["café naïve résumé", "she said it’s fine"]);
  expect(await textRead(mixed, previews[0].choice)).toBe(mixed.toString().replace("\ufffd", "’"));
  for (const { choice } of previews) expect(await textRead(mixed, choice)).toContain("café naïve résumé");
  expect((await problem(mixed, { [ENCODING]: "windows-1252" })).code).toBe("partlyUtf8");
  expect((await problem(mixed, {}, { "*": "gbk" })).code).toBe("partlyUtf8");
});

test("a stray byte on a line of Chinese leaves the rest of the line as it is", async () => {
  const content = Buffer.concat([Buffer.from("我们在北京"), bytes("\xa0"), Buffer.from("学习中文")]);
  for (const { choice } of await previewsOf(content))
    expect(await textRead(content, choice)).toMatch(/^我们在北京.学习中文$/);
});

test("a file with lines of UTF-8 and lines of GBK can be read whole", async () => {
  const content = Buffer.concat([Buffer.from("北京\n"), GBK, Buffer.from("南京")]);
  const [first, ...others] = await previewsOf(content);
  expect(await textRead(content, first.choice)).toBe("北京\nthe 上海\n南京");
  for (const { choice, garbled } of others) expect(garbled > 0).toBe(!choice.startsWith("utf-8"));
});

test("every offer works for the whole file", async () => {
  const chinese = Buffer.concat(Array(100).fill(GBK));
  const damaged = Buffer.concat([chinese, bytes("\xff\n"), chinese]);
  const loneSurrogate = utf16("\ufeffone \ud800 two");
  for (const content of [fixture("bom-bad.txt"), damaged, loneSurrogate, utf16("plain words")]) {
    const previews = await previewsOf(content);
    expect(previews).not.toEqual([]);
    for (const { choice, samples } of previews) {
      expect((await textRead(content, choice)).replace(/[\s\p{Cc}]+/gu, " ")).toContain(samples[0]);
    }
  }
  expect((await previewsOf(damaged))[0]).toMatchObject({ choice: "gb18030+replace", replaced: 1 });
  expect(await textRead(fixture("bom-bad.txt"), "cp1252")).toBe("Title line\nThe stock market’s drop at the café\n");
});

test("good characters are told from bad bytes as the platform does, and are always kept", () => {
  const anyBytes = fc.array(
    fc.constantFrom(0x41, 0x80, 0x8f, 0x90, 0xa0, 0xbf, 0xc1, 0xc2, 0xe0, 0xed, 0xf0, 0xf4, 0xf5),
  );
  const decode = decoderFor({ encoding: "utf-8", badBytes: "windows-1252" });
  const holds = (list) => {
    const given = Uint8Array.from([...list, ...Buffer.from("é上")]);
    expect(characterLength(given, 0)).toBe([1, 2, 3, 4].find((length) => isUtf8(given.subarray(0, length))) ?? 0);
    expect(decode(given)).toMatch(/é上$/);
  };
  fc.assert(fc.property(anyBytes, holds), { seed: 1, numRuns: 2000 });
});

test("the setting applies only to the files that are not UTF-8", async () => {
  const finished = await run("wordcount", { "gbk.txt": GBK, "utf8.txt": "café the end" }, { [ENCODING]: "GBK" });
  expect(await outputLines(finished)).toEqual(COUNTS);
  expect(finished.notes.decoded).toEqual([{ name: "gbk.txt", choice: "gb18030" }]);
  expect(await count(bytes("don\x92t \x80"), { [ENCODING]: "cp1252" })).toEqual(["don’t\t1", "€\t1"]);
  expect(await count(bytes("\xa2\xe3"), { [ENCODING]: "gbk" })).toEqual(["€\t1"]);
  expect((await problem(bytes("a \xff\xff"), { [ENCODING]: "gb18030" })).code).toBe("badEncoding");
  expect((await problem(TEXT, { [ENCODING]: "klingon" })).code).toBe("unknownEncoding");
});

test("a job file may name its input's encoding", async () => {
  const job = `import { defineJob, Text } from "spillway";
    export default defineJob({ settings: { "${ENCODING}": "utf-16le" }, mapOutput: { key: Text, value: Text },
      map: (offset, line, context) => context.write(line, "") });`;
  expect(await outputLines(await run(job, utf16("the 上海")))).toEqual(["the 上海\t"]);
});

test("UTF-16 without a BOM, UTF-32 and binary data are never counted as garbage", async () => {
  for (const text of [TEXT, "plain words", "два слова"]) {
    const { failure } = await run("wordcount", utf16(text), { [ENCODING]: "windows-1252" });
    expect(failure.problem.code).toBe("notText");
    const samples = [text.replaceAll("\n", " ").trim()];
    expect(failure.refused.files[0].previews[0]).toMatchObject({ choice: "utf-16le", samples });
  }
  expect(await count(utf16(TEXT), { [ENCODING]: "utf-16le" })).toEqual(COUNTS);
  expect((await problem(bytes("\xff\xfe\0\0a\0\0\0"))).code).toBe("notText");
  expect((await problem(bytes("\x7fELF and so on\0\xff"), { [REPLACE]: true })).code).toBe("notText");
});
