import { DomUtils, parseDocument } from "htmlparser2";
import { type Token, walkTokens } from "marked";
import type { Manual, Page, Section } from "../../src/app/features/help/manual.ts";
import { render } from "./render.ts";
import { CONTENTS, findSource, follow, ORIGINAL, type Source } from "./sources.ts";

/** A search finds this page by its headings alone, so that no excerpt gives an answer away. */
const ANSWERS = "answers";

export function linksIn(tokens: Token[]): string[] {
  const links: string[] = [];
  walkTokens(tokens, (token) => {
    if (token.type === "link") links.push(token.href);
  });
  return links;
}

/** A twin's sections are its original's, in the same order. The contents are one place, the empty one. */
function placeOf(sources: Source[], source: Source, index: number): string {
  if (source.name === CONTENTS) return "";
  const section = findSource(sources, source.name, ORIGINAL)?.sections[index] ?? source.sections[index];
  return index === 0 ? source.name : `${source.name}/${section.anchor}`;
}

function wordsIn(html: string): Pick<Section, "text" | "terms" | "rows"> {
  const document = parseDocument(html.replace(/<thead>.*?<\/thead>/gs, "").replaceAll("</td>", " · </td>"));
  const words = (nodes: Parameters<typeof DomUtils.textContent>[0]) =>
    DomUtils.textContent(nodes)
      .replace(/\s+(·\s+)+/g, " · ")
      .replace(/\s+/g, " ")
      .replace(/^ ?·? | ·? ?$/g, "");
  const rows = DomUtils.findAll(({ attribs }) => "data-place" in attribs, document).map((row) => {
    const [key, ...cells] = DomUtils.getElementsByTagName("td", row);
    DomUtils.removeElement(row);
    // A setting's meaning is in the last column, and says most.
    return { place: row.attribs["data-place"], title: words(key), text: words(cells.slice(-1)) };
  });
  const terms = DomUtils.getElementsByTagName("strong", document).map(words).join(" ");
  return { text: words(document), terms, rows };
}

function buildPage(sources: Source[], source: Source): Page {
  const id = placeOf(sources, source, 0);
  const sections = source.sections.map(({ heading, title, body }, index) => {
    const html = render(body, id, (href) => {
      const target = follow(sources, source, href);
      return target && placeOf(sources, target.source, target.index);
    });
    return {
      place: placeOf(sources, source, index),
      depth: heading.depth,
      title,
      html,
      ...wordsIn(id === ANSWERS ? "" : html),
    };
  });
  return { id, language: source.language, sections };
}

/** The manual's parts are the headings of its contents, and its pages are those that they link to. */
export function buildManual(sources: Source[], language: string): Manual {
  const contents = findSource(sources, CONTENTS, language)!;
  const parts = contents.sections.slice(1).map(({ title, body }) => {
    const listed = linksIn(body).flatMap((href) => follow(sources, contents, href)?.source ?? []);
    return { title, pages: listed.map((source) => buildPage(sources, source)) };
  });
  return { contents: buildPage(sources, contents), parts };
}
