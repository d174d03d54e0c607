export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same texts in each language. A text is a string, or a function of the values that it names. */
export type Texts<T> = Record<Language, T>;

/** The English texts give the type, so a Chinese one that is missing or has other parameters fails the type check. */
export function defineTexts<T>(en: T, zh: NoInfer<T>): Texts<T> {
  return { en, zh };
}
