import { loadTexts } from "virtual:texts";
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { LanguageId } from "../../../languages/program";
import { type Language, LANGUAGES } from "../../../wording/language";
import { EMBED } from "../embedding";
import type { Detail } from "../workspace/workspace";

export interface Preferences {
  language: Language;
  /** The level of detail that a visit begins with. */
  detail: Detail;
  /** The opening example has played by itself. */
  introduced: boolean;
  /** The language last chosen for an exercise or a challenge. */
  answerLanguage?: LanguageId;
  /** Null follows the system. */
  theme: "light" | "dark" | null;
}

/** An embed neither follows nor changes what its viewer has chosen. */
const nowhere = { getItem: () => null, setItem() {}, removeItem() {} };

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      language: LANGUAGES.find((language) => navigator.language.startsWith(language)) ?? "en",
      detail: "basics",
      introduced: false,
      theme: null,
    }),
    {
      name: "spillway.preferences",
      version: 1,
      storage: createJSONStorage(() => (EMBED === null ? localStorage : nowhere)),
    },
  ),
);

export function prefer(change: Partial<Omit<Preferences, "language">>): void {
  usePreferences.setState(change);
}

/** The page changes its language once the words have arrived, and keeps the one it has if they do not. */
export function preferLanguage(language: Language): Promise<void> {
  return loadTexts(language).then(
    () => void usePreferences.setState({ language }),
    () => {},
  );
}
