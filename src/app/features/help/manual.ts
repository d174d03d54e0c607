// The manual, as `tools/manual` builds it from docs/.

/** What a search can find. */
export interface Passage {
  /** `page` or `page/heading`. It is made from the English heading, so it is the same in every language. */
  place: string;
  title: string;
  text: string;
  /** Its words in bold: what it defines, and the controls that it explains. */
  terms?: string;
}

/** A heading and what stands under it, up to the next heading. */
export interface Section extends Passage {
  depth: number;
  html: string;
  /** The rows of its tables that have a place of their own. They are not in its `text`. */
  rows: Passage[];
}

export interface Page {
  id: string;
  /** A page that has no translation is in English. */
  language: string;
  /** The first is that of the page's title. */
  sections: Section[];
}

export interface Manual {
  contents: Page;
  parts: { title: string; pages: Page[] }[];
}

export function pagesOf({ parts }: Manual): Page[] {
  return parts.flatMap(({ pages }) => pages);
}

export function pageAt(manual: Manual, place: string): Page | undefined {
  const id = place.split("/")[0];
  return id === "" ? manual.contents : pagesOf(manual).find((page) => page.id === id);
}
