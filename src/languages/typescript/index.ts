import type { JobLanguage } from "../jobLanguage";
import { FILE_NAME } from "./oneFile";

export { typescriptProgram } from "./oneFile";

export const typescript: JobLanguage = {
  id: "typescript",
  name: "TypeScript",
  claim: (text) => (/\bfrom\s*["']spillway["']/.test(text) ? FILE_NAME : null),
  starter: async () => [{ name: FILE_NAME, text: (await import("./starter.job.ts?raw")).default }],
  compiler: () => import("./compiler/compile"),
  reader: () => import("./editor/reader"),
  editor: async (textLanguage) => (await import("./editor/support")).editorSupport(textLanguage),
};
