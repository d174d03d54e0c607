import MiniSearch from "minisearch";
import { type Manual, pagesOf, type Passage } from "./manual";

const MOST_HITS = 20;
/** A row is so short that any match in it would outrank the section that explains the term. */
const ROW_WEIGHT = 0.3;
const LEAD_IN = 20;
const EXCERPT_LENGTH = 300;

export interface Hit {
  place: string;
  page: string;
  title: string;
  /** Plain and matching pieces in turn, beginning with a plain one. */
  excerpt: string[];
}

/** Chinese has no spaces, and dictionaries lack such words as 溢写, so it is cut into overlapping pairs of characters. */
function tokenize(text: string): string[] {
  const runs = text.normalize("NFKC").match(/\p{sc=Han}+|[\p{sc=Latin}\d]+/gu) ?? [];
  return runs.flatMap((run) => {
    const pairs = Array.from(run.matchAll(/(?=(\p{sc=Han}{2}))/gu), ([, pair]) => pair);
    return pairs.length > 0 ? pairs : [run];
  });
}

/** The text from a few words before the first match. The page cuts it off after three lines. */
function excerptOf(text: string, terms: string[]): string[] {
  // Terms hold only letters and digits.
  const anyTerm = new RegExp(`(${terms.map((term) => (/^\w/.test(term) ? `\\b${term}\\b` : term)).join("|")})`, "i");
  let start = Math.max(0, Math.min(text.search(anyTerm) - LEAD_IN, text.length - 4 * LEAD_IN));
  while (start > 0 && /\w/.test(text[start - 1])) start--;
  return `${start > 0 ? "…" : ""}${text.slice(start, start + EXCERPT_LENGTH)}`.split(anyTerm);
}

export function indexManual(manual: Manual): (query: string) => Hit[] {
  const entries = pagesOf(manual).flatMap(({ sections }) =>
    sections.flatMap((section) =>
      [section, ...section.rows].map((passage) => ({
        ...passage,
        page: sections[0].title,
        weight: passage === section ? 1 : ROW_WEIGHT,
      })),
    ),
  );
  const byPlace = new Map(entries.map((entry) => [entry.place, entry]));
  const index = new MiniSearch<Passage>({
    idField: "place",
    // A place is in English, so English terms find their section in any language.
    fields: ["title", "place", "terms", "text"],
    tokenize,
    searchOptions: { prefix: true, boost: { title: 3, terms: 3 }, weights: { prefix: 0.2, fuzzy: 0.2 } },
  });
  index.addAll(entries);
  return (query) => {
    // Whoever looks for "spill" does not mean the product's name.
    const boostDocument = (place: string, term: string) =>
      term === "spillway" && !/spillw/i.test(query) ? 0 : byPlace.get(place)!.weight;
    const withAll = index.search(query, { boostDocument, combineWith: "AND" });
    const found = withAll.length > 0 ? withAll : index.search(query, { boostDocument, fuzzy: 0.15 });
    return found.slice(0, MOST_HITS).map(({ id, terms }) => {
      const { place, page, title, text } = byPlace.get(id)!;
      return { place, page, title, excerpt: excerptOf(text, terms) };
    });
  };
}
