import path from "node:path";
import type { Plugin, Rolldown } from "vite";
import { LANGUAGES } from "../src/wording/language.ts";

const CATALOGUE_CALL = /\bcatalogue<.*>\(import\.meta\.glob\(.*\)\)/;

const LOADER = "virtual:texts";
/** These are followed by a language and by a folder. */
const TEXTS_IN = "virtual:texts-in/";
const CATALOGUE_OF = "virtual:catalogue-of/";

const loaderSource = `
  const LOADERS = { ${LANGUAGES.map((language) => `${language}: () => import("${TEXTS_IN}${language}")`)} };
  const loaded = {};
  export async function loadTexts(language) {
    loaded[language] = (await LOADERS[language]()).default;
  }
  export function lateCatalogue(position) {
    const texts = {};
    for (const language in LOADERS) {
      const get = () => (loaded[language] ?? Object.values(loaded)[0])[position];
      Object.defineProperty(texts, language, { get, enumerable: true });
    }
    return texts;
  }`;

/** The folders of the catalogues that a module imports, by any path without an `import()`. */
async function cataloguesBelow(context: Rolldown.PluginContext, entry: string): Promise<string[]> {
  const seen = new Set([entry]);
  for (const id of seen) {
    if (id.startsWith("\0") || id.includes("node_modules")) continue;
    await context.load({ id, resolveDependencies: true });
    for (const imported of context.getModuleInfo(id)!.importedIds) seen.add(imported);
  }
  const prefix = `\0${CATALOGUE_OF}`;
  return [...seen].flatMap((id) => (id.startsWith(prefix) ? id.slice(prefix.length) : [])).sort();
}

/**
 * Takes the catalogues that `entry` needs out of its script, and makes a chunk of them for each language, which
 * `loadTexts` of "virtual:texts" fetches. Other catalogues, and all if there is no entry, keep every language.
 */
export function languageChunks(entry?: string): Plugin {
  let finding: Promise<string[]> | undefined;
  const fileIn = (folder: string, language: string) => JSON.stringify(`${folder}/${language}.ts`);
  return {
    name: "spillway-language-chunks",
    enforce: "pre",
    transform: {
      filter: { id: /\/index\.ts$/, code: "catalogue<" },
      handler(code, id) {
        if (!entry) return null;
        const imported = `import builtCatalogue from ${JSON.stringify(CATALOGUE_OF + path.dirname(id))};`;
        return { code: `${code.replace(CATALOGUE_CALL, "builtCatalogue")}\n${imported}`, map: null };
      },
    },
    resolveId: { filter: { id: /^virtual:(texts|catalogue)/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:(texts|catalogue)/ },
      async handler(marked) {
        const id = marked.slice(1);
        if (id === LOADER) return loaderSource;
        const folders = entry ? await (finding ??= cataloguesBelow(this, path.resolve(entry))) : [];
        if (id.startsWith(TEXTS_IN)) {
          const imports = folders.map((folder, i) => `import t${i} from ${fileIn(folder, id.slice(TEXTS_IN.length))};`);
          return `${imports.join("")} export default [${folders.map((_, i) => `t${i}`)}];`;
        }
        const folder = id.slice(CATALOGUE_OF.length);
        if (folders.includes(folder)) {
          return `import { lateCatalogue } from "${LOADER}"; export default lateCatalogue(${folders.indexOf(folder)});`;
        }
        const imports = LANGUAGES.map((language) => `import ${language} from ${fileIn(folder, language)};`);
        return `${imports.join("")} export default { ${LANGUAGES} };`;
      },
    },
  };
}
