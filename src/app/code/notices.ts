import { create } from "zustand";
import { clip } from "../../engine/inspect/pairs";
import { defineTexts, type Language, type Texts } from "../../wording/language";

export interface Notice {
  message(language: Language): string;
  action?: { label: Texts<string>; act(): void };
}

/** The one message that is shown over the page, whatever the tab. */
export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

export function notify(message: Notice["message"], action?: Notice["action"]): void {
  useNotice.setState({ notice: { message, action } });
}

export function dismissNotice(): void {
  useNotice.setState({ notice: null });
}

const unknownJob = defineTexts(
  (name: string) => `There is no job called “${name}”, so this link was not opened. The Job menu lists them all.`,
  (name) => `没有名为“${name}”的作业，因此没有打开这个链接。“作业”菜单里列出了全部作业。`,
);

export function notifyUnknownJob(name: string): void {
  notify((language) => unknownJob[language](clip(name)));
}
