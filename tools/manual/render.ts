import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { Marked, type Token } from "marked";
import { plainText } from "./sources.ts";

const GRAMMARS = new Map([
  ["ts", javascript.configure({ dialect: "ts" })],
  ["java", java],
  ["python", python],
]);
const SETTING_KEY = /^`([a-z]+(?:\.[a-z]+)+)`$/;

const escape = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function highlight(code: string, language = ""): string {
  const grammar = GRAMMARS.get(language);
  if (!grammar) return escape(code);
  let html = "";
  const put = (text: string, classes: string) => {
    const colour = /tok-(keyword|string|number|comment)/.exec(classes)?.[0];
    html += colour ? `<span class="${colour}">${escape(text)}</span>` : escape(text);
  };
  highlightCode(code, grammar.parse(code), classHighlighter, put, () => (html += "\n"));
  return html;
}

/** `placeOf` gives the place in the manual that a link leads to. A link to any other file keeps only its words. */
export function render(tokens: Token[], page: string, placeOf: (href: string) => string | undefined): string {
  const marked = new Marked({
    renderer: {
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (URL.canParse(href)) return `<a href="${escape(href)}" target="_blank" rel="noreferrer">${words}</a>`;
        const place = placeOf(href);
        return place === undefined ? words : `<a href="#help=${place}">${words}</a>`;
      },
      code: ({ text, lang }) => `<pre tabindex="0"><code>${highlight(text, lang)}</code></pre>`,
      // A long key may break at its dots.
      codespan: ({ text }) => `<code>${escape(text).replace(/(?<=\w{2}\.)(?=[\w{]{3})/g, "<wbr>")}</code>`,
      // A narrow screen stacks a row's cells, so each carries its column's name. A setting's row has a place of its own.
      table({ header, rows }) {
        const labels = header.map(({ tokens }) => escape(plainText(tokens)));
        const body = rows.map((row) => {
          const key = SETTING_KEY.exec(row[0].text)?.[1];
          const cells = row.map((cell, i) => this.tablecell(cell).replace("<td", `<td data-label="${labels[i]}"`));
          return `<tr${key ? ` data-place="${page}/${key}"` : ""}>${cells.join("")}</tr>`;
        });
        const head = header.map((cell) => this.tablecell(cell));
        return `<table><thead><tr>${head.join("")}</tr></thead><tbody>${body.join("")}</tbody></table>`;
      },
    },
  });
  return marked.parser(tokens);
}
