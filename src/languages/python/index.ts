import type { JobLanguage } from "../jobLanguage";

export const python: JobLanguage = {
  id: "python",
  name: "Python",
  claim(text) {
    if (/^(from|import) +mrjob\b/m.test(text)) return "job.py";
    return /^import +(\w+, *)*sys\b/m.test(text) && text.includes("stdin") ? "mapper.py" : null;
  },
  starter: async () => [
    { name: "mapper.py", text: (await import("./starter/mapper.py?raw")).default },
    { name: "reducer.py", text: (await import("./starter/reducer.py?raw")).default },
  ],
  compiler: () => import("./compile"),
  reader: () => import("./editor/reader"),
  editor: async () => (await import("./editor/support")).editorSupport(),
};
