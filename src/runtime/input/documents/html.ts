import sniffEncoding from "html-encoding-sniffer";
import { Parser } from "htmlparser2";
import { Paragraphs, UNSPACED, type Write } from "./extractor";
import { withQuickNesting } from "./nesting";

/** A word can run through these elements. Any other ends it. */
const INLINE = new Set(
  `a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q rb ruby s samp small span strike
  strong sub sup time tt u var wbr`.split(/\s+/),
);
/** What a reader does not see as text of the page. */
const UNSEEN = new Set("title script style template noscript iframe noembed noframes annotation desc".split(" "));
/** Readings printed above Chinese and Japanese characters. */
const READINGS = new Set(["rt", "rp"]);
const BROKEN_WORD = new RegExp(String.raw`(?<=${UNSPACED})[ \t]*[\r\n]\s*(?=${UNSPACED})`, "gu");

/** The encoding that a page states for itself. */
export function declaredEncoding(head: Uint8Array): string {
  const inXml = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(String.fromCharCode(...head.subarray(0, 200)));
  return sniffEncoding(head, { defaultEncoding: inXml?.[1] ?? "utf-8" });
}

/** A parser that is given a page in pieces, and writes the text that a browser would show. */
export function htmlReader(write: Write): Parser {
  const paragraphs = new Paragraphs(write);
  /** How many elements are open within one that is not shown, that one included. */
  let unseen = 0;
  let preformatted = 0;
  let afterLink = false;
  let inLink = false;
  let inSuperscript = false;
  let text = "";
  const endParagraph = () => {
    for (const line of preformatted > 0 ? text.split("\n") : [text.replace(BROKEN_WORD, "")]) {
      paragraphs.add(line);
      paragraphs.end();
    }
    text = "";
  };
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (unseen > 0 || isUnseen(name, attributes)) return void unseen++;
        if (!INLINE.has(name)) endParagraph();
        // The links of a menu, and the mark of a footnote, stand apart only by their style.
        const opensLink = name === "a" && "href" in attributes;
        if (opensLink ? afterLink || inSuperscript : name === "sup" && inLink) text += " ";
        inLink ||= opensLink;
        inSuperscript ||= name === "sup";
        if (name === "pre") preformatted++;
      },
      ontext(more) {
        if (unseen === 0) text += more;
        afterLink = false;
      },
      onclosetag(name) {
        if (unseen > 0) return void unseen--;
        if (!INLINE.has(name)) endParagraph();
        if (name === "a") [afterLink, inLink] = [inLink, false];
        if (name === "sup") inSuperscript = false;
        if (name === "pre") preformatted--;
      },
      onend() {
        endParagraph();
        paragraphs.close();
      },
    },
    // An e-book's XHTML may hold `<title/>`.
    { recognizeSelfClosing: true },
  );
  return withQuickNesting(parser);
}

function isUnseen(name: string, attributes: Record<string, string>): boolean {
  if (UNSEEN.has(name) || READINGS.has(name)) return true;
  if ("hidden" in attributes && attributes.hidden !== "until-found") return true;
  const roles = `${attributes.role} ${attributes["epub:type"]}`;
  return /noteref|backlink/.test(roles) || /display\s*:\s*none/i.test(attributes.style ?? "");
}
