import fs from "node:fs";
import path from "node:path";
import GithubSlugger from "github-slugger";
import { lexer, Parser, TextRenderer, type Token, type Tokens } from "marked";

export const ORIGINAL = "en";
export const CONTENTS = "README";

export interface SourceSection {
  heading: Tokens.Heading;
  title: string;
  /** As GitHub makes it, which is how the files link to one another. */
  anchor: string;
  body: Token[];
}

/** One Markdown file. English ones lie in the manual's folder, and their twins in a folder named for the language. */
export interface Source {
  file: string;
  name: string;
  language: string;
  sections: SourceSection[];
}

export function plainText(tokens: Token[]): string {
  return new Parser().parseInline(tokens, new TextRenderer());
}

function sectionsOf(markdown: string): SourceSection[] {
  const slugger = new GithubSlugger();
  const sections: SourceSection[] = [];
  for (const token of lexer(markdown)) {
    if (token.type === "heading") {
      const heading = token as Tokens.Heading;
      const title = plainText(heading.tokens);
      sections.push({ heading, title, anchor: slugger.slug(title), body: [] });
    } else if (token.type !== "space") sections.at(-1)?.body.push(token);
  }
  return sections;
}

export function readSource(folder: string, relative: string): Source {
  const { dir, name } = path.parse(relative);
  const file = path.resolve(folder, relative);
  return { file, name, language: dir || ORIGINAL, sections: sectionsOf(fs.readFileSync(file, "utf8")) };
}

export function readSources(folder: string): Source[] {
  const files = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".md"));
  return files.map((file) => readSource(folder, file));
}

export function findSource(sources: Source[], name: string, language: string): Source | undefined {
  return sources.find((source) => source.name === name && source.language === language);
}

/** The page and the section that a link in `from` leads to, if it leads to one. */
export function follow(sources: Source[], from: Source, href: string): { source: Source; index: number } | undefined {
  const [file, anchor] = decodeURI(href).split("#");
  const target = file ? path.resolve(path.dirname(from.file), file) : from.file;
  const source = sources.find(({ file }) => file === target);
  const index = anchor ? (source?.sections.findIndex((section) => section.anchor === anchor) ?? -1) : 0;
  return source && index >= 0 ? { source, index } : undefined;
}
