import fs from "node:fs";
import path from "node:path";
import { walkTokens } from "marked";
import { describe, expect, test } from "vitest";
import { HELP_PLACES } from "../src/app/core/help/places";
import { pagesOf } from "../src/app/features/help/manual";
import { indexManual } from "../src/app/features/help/search";
import { SETTINGS } from "../src/engine/config/settings";
import { LANGUAGES } from "../src/wording/language";
import { buildManual, linksIn } from "../tools/manual/build";
import { CONTENTS, findSource, follow, ORIGINAL, readSource, readSources } from "../tools/manual/sources";

const sources = readSources("docs");
const readmes = ["README.md", "README.zh.md"].map((file) => readSource(".", file));
const named = (list) => list.map((source) => [path.relative(".", source.file), source]);
const FOR_DEVELOPERS = ["architecture", "performance"];

function tokensIn(body, ...types) {
  const found = [];
  walkTokens(body, (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

test.each(named([...sources, ...readmes]))("every link and anchor in %s leads somewhere", (_, source) => {
  const links = source.sections.flatMap(({ body }) => tokensIn(body, "link", "image").map(({ href }) => href));
  const leads = (href) =>
    /\.md\b|^#/.test(href)
      ? follow([...sources, ...readmes], source, href)
      : fs.existsSync(path.join(path.dirname(source.file), href));
  expect(links.filter((href) => !URL.canParse(href) && !leads(href))).toEqual([]);
});

/** What translating leaves as it is. */
function outline(source) {
  const destination = (href) => {
    const target = follow(sources, source, href);
    if (!target) return href;
    const isNearest = target.source === (findSource(sources, target.source.name, source.language) ?? target.source);
    return `${target.source.name} ${target.index}${isNearest ? "" : " in another language"}`;
  };
  return source.sections.map(({ heading, body }) => ({
    depth: heading.depth,
    blocks: body.map(({ type, rows, items, lang }) => `${type} ${rows?.length ?? items?.length ?? lang ?? ""}`),
    links: linksIn(body).map(destination).sort(),
    code: tokensIn(body, "code").map(({ text }) => text.split("\n").length),
    names: [...new Set(tokensIn(body, "codespan").map(({ text }) => text))].sort(),
    // Small numbers are often spelt out.
    figures: [
      ...new Set(
        tokensIn(body, "text")
          .filter(({ tokens }) => !tokens)
          .flatMap(({ text }) => text.replaceAll(/(?<=\d),(?=\d{3})/g, "").match(/\d+(\.\d+)*/g) ?? []),
      ),
    ]
      .filter((figure) => !(Number.isInteger(+figure) && +figure <= 20))
      .sort(),
  }));
}

describe.each(LANGUAGES)("the manual in %s", (language) => {
  const manual = buildManual(sources, language);
  const pages = pagesOf(manual);
  const sections = [manual.contents, ...pages].flatMap((page) => page.sections);
  const originals = sources.filter((source) => source.language === ORIGINAL);

  test("has every page, translated unless it is for developers", () => {
    const names = originals.map(({ name }) => name).filter((name) => name !== CONTENTS);
    expect(pages.map(({ id }) => id).sort()).toEqual(names.sort());
    expect(pages.filter((page) => page.language !== language && !FOR_DEVELOPERS.includes(page.id))).toEqual([]);
  });

  test("has every place that the page links to, and a row for every setting", () => {
    const places = new Set(sections.flatMap((section) => [section, ...section.rows]).map(({ place }) => place));
    const wanted = [...HELP_PLACES, ...Object.values(SETTINGS).map(({ key }) => `settings/${key}`)];
    expect(wanted.filter((place) => !places.has(place))).toEqual([]);
  });

  test("has no picture, which the site would lack, and no Markdown left unread", () => {
    expect(sections.filter(({ html }) => /<img|\*\*/.test(html.replaceAll(/<code>.*?<\/code>/gs, "")))).toEqual([]);
  });

  const twins = sources.filter((source) => source.language === language && language !== ORIGINAL);
  for (const [file, twin] of named(twins)) {
    test(`${file} keeps step with its original`, () => {
      expect(outline(twin)).toEqual(outline(findSource(sources, twin.name, ORIGINAL)));
    });
  }
});

test.each(named(readmes))("%s lists every page", (_, readme) => {
  const links = readme.sections.flatMap(({ body }) => linksIn(body));
  const listed = links.flatMap((href) => follow(sources, readme, href)?.source.name ?? []);
  expect(new Set(listed)).toEqual(new Set(sources.map(({ name }) => name)));
});

test.each([
  ["en", "combiner", "jobs/the-combiner"],
  ["en", "Type mismatch in key from map", "jobs/when-a-job-fails"],
  ["en", "io.sort.mb", "settings/mapreduce.task.io.sort.mb"],
  ["en", "spill percent", "settings/mapreduce.map.sort.spill.percent"],
  ["en", "secondry sort", "typescript/secondary-sort"],
  ["en", "ring buffer", "start/looking-inside"],
  ["en", "spill", "start/looking-inside"],
  ["en", "offl", "teaching/hosting-and-working-offline"],
  ["zh", "二次排序", "typescript/secondary-sort"],
  ["zh", "secondary sort", "typescript/secondary-sort"],
  ["zh", "ｍｒｊｏｂ", "python/mrjob"],
  ["zh", "怎么离线使用", "teaching/hosting-and-working-offline"],
  ["zh", "乱码", "files/encodings"],
])("searching the manual in %s for “%s” finds %s first", (language, query, place) => {
  expect(indexManual(buildManual(sources, language))(query)[0].place).toBe(place);
});

test("a search gives no answer away", () => {
  const hits = indexManual(buildManual(sources, ORIGINAL))("answers spill threshold");
  const answers = hits.filter(({ place }) => place.startsWith("answers"));
  expect(new Set(answers.map(({ excerpt }) => excerpt.join("")))).toEqual(new Set([""]));
});

test("a search for signs alone, or for what is not there, finds nothing", () => {
  const search = indexManual(buildManual(sources, ORIGINAL));
  expect([search("(*["), search("zzzzqq")]).toEqual([[], []]);
});
