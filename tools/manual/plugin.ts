import type { Plugin } from "vite";
import { buildManual } from "./build.ts";
import { CONTENTS, readSources } from "./sources.ts";

const MODULE = "virtual:manual";

/** Builds docs/ into a module for each language. `virtual:manual` has the functions that import them. */
export function manualPlugin(): Plugin {
  return {
    name: "spillway-manual",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const sources = readSources("docs");
      for (const { file } of sources) this.addWatchFile(file);
      const language = id.split("-")[1];
      if (language) return `export default ${JSON.stringify(buildManual(sources, language))};`;
      const languages = sources.filter(({ name }) => name === CONTENTS).map(({ language }) => language);
      return `export default { ${languages.map((code) => `${code}: () => import("${MODULE}-${code}")`).join(", ")} };`;
    },
  };
}
