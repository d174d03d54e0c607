export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** What each calls itself, and its tag in HTML. */
export const LANGUAGE_NAMES = {
  en: { name: "English", tag: "en" },
  zh: { name: "中文", tag: "zh-Hans" },
} satisfies Record<Language, object>;

/** The same texts in each language. A text is a string, or a function of the values that it names. */
export type Texts<T> = Record<Language, T>;

/** Gathers a folder's catalogues: `en.ts`, whose default export gives the type, and a file like it for each other language. */
export function catalogue<T>(files: Record<string, { default: T }>): Texts<T> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, files[`./${language}.ts`].default])) as Texts<T>;
}

/** A sentence for each kind of problem. */
export type Wording<P extends { code: string }> = { [Code in P["code"]]: (problem: P & { code: Code }) => string };
