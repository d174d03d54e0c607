import { parentPort } from "node:worker_threads";
import { crc32 } from "node:zlib";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { platform } from "../../engine/storage/crc32";
import type { Cutter } from "../../engine/text/cutters";
import type { RuntimeLibrary } from "../../languages/library";
import { saveGlobals } from "../worker/globals";
import { serve } from "../worker/serve";
import { fileStorage } from "./fileStorage";
import { heapGuard } from "./heap";

export function startWorker(loadLibrary: () => Promise<RuntimeLibrary>, quickCutter?: Cutter): void {
  // Node's own decoders misread parts of EUC-KR and Big5 in silence. These follow the standard, as browsers do.
  Object.assign(globalThis, { TextDecoder });
  platform.crc32 = crc32;

  const port = parentPort!;
  const handle = serve(
    () => fileStorage,
    (message) => port.postMessage(message),
    loadLibrary(),
    { saveGlobals, quickCutter, isHeapFull: heapGuard() },
  );
  port.on("message", handle);
}
