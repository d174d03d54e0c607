import { createHash } from "node:crypto";
import fs from "node:fs";
import type { Plugin } from "vite";
import { packHanWords } from "../src/engine/text/hanWords.ts";
import { readIcuDictionary } from "./icuDictionary.ts";

const MODULE = "\0virtual/han-words";
const PACKAGE = "node_modules/icu4c-data";

/** The dictionary by which Intl.Segmenter cuts Chinese in Node, Chromium and Safari. */
export function hanWordsFile(): Uint8Array {
  return packHanWords(readIcuDictionary(fs.readFileSync(`${PACKAGE}/icudt67l.dat`), "brkitr/cjdict.dict"));
}

/** Puts that file and its licence beside the worker that imports `virtual:han-words`, which gives the file's name. */
export function hanWordsPlugin(host: "browser" | "node"): Plugin {
  return {
    name: "spillway-han-words",
    resolveId: { filter: { id: /^virtual:han-words$/ }, handler: () => MODULE },
    load: {
      filter: { id: /virtual\/han-words$/ },
      handler() {
        const source = hanWordsFile();
        const name = `han-words-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.bin`;
        this.emitFile({ type: "asset", fileName: host === "browser" ? `assets/${name}` : name, source });
        const licence = fs.readFileSync(`${PACKAGE}/LICENSE`);
        this.emitFile({ type: "asset", fileName: "han-words-licenses.md", source: licence });
        return `export default ${JSON.stringify(name)};`;
      },
    },
  };
}
