import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { htmlReader } from "../../src/runtime/input/documents/html";
import { joinBrokenWords, pageText } from "../../src/runtime/input/documents/pdfText";
import { outputLines, run } from "../harness";
import { bytes, count, fixture, fixtures, utf16, zip } from "./support";

// The rivers files are one text as pandoc and LibreOffice saved it.

async function textOf(name, content = fixture(name)) {
  const { notes, failure } = await run("words", { [name]: content });
  return failure?.problem.code ?? (await notes.extracted[0].data.text()).trim();
}
const wordsOf = async (inputs) => outputLines(await run("words", inputs));
const docx = (body) => zip({ "word/document.xml": `<w:document><w:body><w:p>${body}</w:p></w:body></w:document>` });
const runOf = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;

const RIVERS = `Rivers The café's river is well-known. It has unbelievable office fish, H2O and a link. Second line.
  Left Right alpha beta one two 我们今天在北京大学学习中文。 Footnote about salmon.`;

test.each([
  ["rivers.docx", ""],
  ["rivers.epub", "Book"],
  ["rivers.pdf", "1 1"],
])("%s gives the words of its text, tables and footnotes", async (name, more) => {
  expect(await wordsOf(fixtures(name))).toEqual(await wordsOf(`${RIVERS} ${more}`));
});

test("tags, entities and times are not words", async () => {
  expect(await wordsOf(fixtures("page.html"))).toEqual(["café\t1", "don't\t1", "stop\t1"]);
  expect(await wordsOf(fixtures("subs.srt"))).toEqual(["again\t1", "hello\t2", "there\t1"]);
});

test("other jobs get markup as it is, unless they have the setting", async () => {
  expect((await count(fixtures("subs.srt"))).join()).toContain("<i>Hello</i>");
  expect(await count(fixtures("subs.srt"), { "spillway.input.documents": true })).toContain("Hello\t2");
  expect((await run("words", fixtures("page.html"), { "spillway.input.documents": false })).notes.extracted).toEqual(
    [],
  );
});

test("documents are read inside archives, and listed", async () => {
  const inputs = { "a.zip": zip(fixtures("rivers.docx", "rivers.pdf")), "b.html.gz": gzipSync("<p>salmon") };
  const finished = await run("words", inputs);
  expect(await outputLines(finished)).toContain("salmon\t3");
  expect(finished.notes.extracted.map(({ name }) => name)).toEqual([
    "a.zip/rivers.docx",
    "a.zip/rivers.pdf",
    "b.html.gz",
  ]);
});

test("a Word file is read as it prints, with its changes accepted", async () => {
  expect(await textOf("tracked.docx")).toBe("Kept added end. word");
  const box = `<w:txbxContent><w:p>${runOf("box")}</w:p></w:txbxContent>`;
  const body = [
    `<w:r><w:ruby><w:rt>${runOf("běi")}</w:rt><w:rubyBase>${runOf("北")}</w:rubyBase></w:ruby></w:r>${runOf("京")}`,
    `<w:r><w:tab/><w:instrText>PAGE</w:instrText></w:r><w:fldSimple>${runOf("field")}</w:fldSimple>`,
    `<w:moveFrom>${runOf("moved")}</w:moveFrom>${runOf("hidden", "<w:vanish/>")}`,
    `<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>`,
  ];
  expect(await textOf("a.docx", docx(body.join("")))).toBe("北京 field\nbox");
});

test.each([
  ["<td>a</td><td>b</td><b>c</b>d<br>e", "a\nb\ncd\ne"],
  ["<title>t</title><script>if (a<b) c</script><!-- x --><p hidden>y<b>z</b></p>seen", "seen"],
  [
    '<a href="/">Home</a><a href="/b">About</a> word<sup><a href="#n">1</a></sup> 2<sup>nd</sup>',
    "Home About word 1 2nd",
  ],
  ["<ruby>漢<rp>(</rp><rt>kan</rt><rp>)</rp></ruby>字 北\n京 hy&shy;phen", "漢字 北京 hyphen"],
  [bytes('<meta charset="gb2312"><p>\xc9\xcf\xba\xa3'), "上海"],
  [bytes('<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1">it\x92s'), "it’s"],
  [bytes('<?xml version="1.0" encoding="windows-1251"?><p>\xe4\xe0'), "да"],
  ['<meta charset="iso-8859-1">café, saved again', "café, saved again"],
  [utf16("\ufeff<p>wide"), "wide"],
  [bytes("<p>caf\xe9"), "notUtf8"],
])("a page gives what a browser shows: %#", async (content, text) => {
  expect(await textOf("a.html", content)).toBe(text);
});

test("a page's own encoding gives way to the user's choice for it", async () => {
  const page = { "a.htm": bytes('<meta charset="iso-8859-1">\xc9\xcf\xba\xa3') };
  expect(await outputLines(await run("words", page, {}, { "a.htm": "gbk" }))).toEqual(["上海\t1"]);
});

test("a page is known by its start, unless it is named as text", async () => {
  expect(await textOf("stdin", "<!DOCTYPE html><p>one")).toBe("one");
  expect(await wordsOf({ "a.txt": "<html> is a tag" })).toContain("html\t1");
});

test("no cue is lost for being out of shape", async () => {
  const srt =
    "\ufeff1\r\n0:00:01,5-->0:00:02,5\r\n{\\an8}1984\r\n\r\nx <y\r\n2\r\n00:00:03,000 --> 00:00:04,000 X1:1\r\nend";
  expect(await textOf("a.srt", srt)).toBe("1984\nx <y\nend");
  const vtt = `WEBVTT - title\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nNOTE aside\nmore\n
    intro\n00:01.000 --> 00:02.000 align:start\n<v Ann>NOTE this<00:01.500><c.red> &amp; that</c></v>\n`;
  expect(await textOf("a.vtt", vtt)).toBe("NOTE this & that");
});

test("a Chinese PDF gives whole words across its lines, and needs no font of its own", async () => {
  const paragraph = "我们今天在北京大学学习中文北京是中国的首都也是一座历史悠久的城市人民长江见面".repeat(12);
  expect(await textOf("chinese.pdf")).toBe(`第一章\n${paragraph}\n${paragraph}`);
  expect(await textOf("chinese-no-font.pdf")).toBe("我们在北京学习中文");
});

test("a PDF's hyphens, accents and radicals are put back as the author typed them", () => {
  expect(joinBrokenWords("an exam-\nple of well-\nknown and well-known Anglo-\nSaxon")).toBe(
    "an example\nof well-known\nand well-known Anglo-Saxon",
  );
  const piece = (str) => ({ str, hasEOL: true, width: 50, height: 10, transform: [10, 0, 0, 10, 0, 0] });
  expect(pageText([piece("Universit¨at caf´e don´t"), piece("⼈⺠ ⻓江")])).toBe("Universität café don´t\n人民长江");
});

test("Arabic that a PDF draws from the left is put in reading order", () => {
  const piece = (str, x) => ({
    str,
    dir: str === " " ? "ltr" : "rtl",
    width: 1,
    height: 10,
    transform: [1, 0, 0, 1, x, 0],
  });
  const letters = [..."مرحبا بك"];
  expect(pageText(letters.toReversed().map(piece))).toBe("مرحبا بك");
  expect(pageText(letters.map((letter, i) => piece(letter, -i)))).toBe("مرحبا بك");
});

test("a document without text to read is refused for its true cause", async () => {
  expect(await textOf("scan.pdf")).toBe("scannedPdf");
  expect(await textOf("scan-stamped.pdf")).toBe("scannedPdf");
  expect(await textOf("locked.pdf")).toBe("lockedDocument");
  expect(await textOf("a.pdf", fixture("rivers.pdf").subarray(0, 5000))).toBe("damagedDocument");
  const book = {
    "META-INF/container.xml": '<rootfile full-path="b/book.opf"/>',
    "b/book.opf": '<item id="c" href="c%201.html" media-type="application/xhtml+xml"/><itemref idref="c"/>',
  };
  expect(await textOf("a.epub", zip(book))).toBe("damagedDocument");
  book["b/c 1.html"] = "<title/><p>text";
  expect(await textOf("a.epub", zip(book))).toBe("text");
  book["META-INF/encryption.xml"] = '<enc:CipherReference URI="b/c%201.html"/>';
  expect(await textOf("a.epub", zip(book))).toBe("lockedDocument");
});

test("pages without text are reported", async () => {
  const { notes } = await run("words", fixtures("half-scanned.pdf"));
  expect(notes.extracted[0].pages).toEqual({ all: 2, withoutText: 1 });
});

test("a page that never closes its tags keeps all of its text", () => {
  let text = "";
  const parser = htmlReader((more) => (text += more));
  parser.write(`<div><div><pre>${"<font><b>a ".repeat(3000)}`);
  // With the parser's own array, the time would go by the square of the depth.
  expect(parser.stack).not.toBeInstanceOf(Array);
  parser.end("b</pre>c\nd<p hidden>e</div>f</div>g");
  expect(text.trim().split(/\n+/)).toEqual([`${"a ".repeat(3000)}b`, "c d", "f", "g"]);
});
