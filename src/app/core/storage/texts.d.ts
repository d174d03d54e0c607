/** Made by `tools/languageChunks.ts`. */
declare module "virtual:texts" {
  /** Fetches what the page says in a language. None of the opening's catalogues can be read before that. */
  export function loadTexts(language: import("../../../wording/language").Language): Promise<void>;
}
