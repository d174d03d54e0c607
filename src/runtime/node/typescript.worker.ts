import { readFileSync } from "node:fs";
import hanWords from "virtual:han-words";
import { dictionaryCutter } from "../../engine/text/cutters";
import { typescriptLibrary } from "../../languages/typescript/runtime/library";
import { startWorker } from "./startWorker";

const here = import.meta.url;

startWorker(
  async () => typescriptLibrary,
  dictionaryCutter(() => readFileSync(new URL(hanWords, here))),
);
