import hanWords from "virtual:han-words";
import { dictionaryCutter } from "../../engine/text/cutters";
import { typescriptLibrary } from "../../languages/typescript/runtime/library";
import { ownFile } from "./ownFile";
import { startWorker } from "./startWorker";

startWorker(async () => typescriptLibrary, dictionaryCutter(ownFile(hanWords)));
