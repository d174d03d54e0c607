import type { JobLanguage } from "../jobLanguage";

const IS_JAVA = /^\s*(?:import\s+(?:static\s+)?(?:java|org\.apache)\.[\w.*]+|package\s+[\w.]+)\s*;/m;
const CLASS_NAME = /^[ \t]*(?:(?:public|final|abstract)\s+)*(?:class|interface|enum|record)\s+([\p{ID_Continue}$]+)/mu;
const PUBLIC_CLASS_NAME =
  /^public\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+([\p{ID_Continue}$]+)/mu;

function claim(text: string): string | null {
  if (!IS_JAVA.test(text)) return null;
  return `${(PUBLIC_CLASS_NAME.exec(text) ?? CLASS_NAME.exec(text))?.[1] ?? "Main"}.java`;
}

export const java: JobLanguage = {
  id: "java",
  name: "Java",
  claim,
  starter: async () => [{ name: "MyJob.java", text: (await import("./MyJob.java?raw")).default }],
  compiler: () => import("./compileJob"),
  reader: () => import("./editor/reader"),
  editor: async (_textLanguage, files) => (await import("./editor/support")).editorSupport(files),
};
