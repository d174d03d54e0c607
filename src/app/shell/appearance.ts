import { LANGUAGE_NAMES } from "../../wording/language";
import { usePreferences } from "../core/storage/preferences";

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function applyAppearance(): void {
  const { language, theme } = usePreferences.getState();
  document.documentElement.lang = LANGUAGE_NAMES[language].tag;
  document.documentElement.dataset.theme = theme ?? (systemIsDark.matches ? "dark" : "light");
}
