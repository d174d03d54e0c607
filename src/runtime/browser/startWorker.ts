import type { Cutter } from "../../engine/text/cutters";
import type { RuntimeLibrary } from "../../languages/library";
import { memoryStorage } from "../memoryStorage";
import { saveGlobals } from "../worker/globals";
import { serve, type ToWorker } from "../worker/serve";
import { confine } from "./confine";
import { IN_MEMORY } from "./folders";
import { opfsStorage } from "./opfsStorage";

/** `loadLibrary` may still use the network. The worker is confined before any program can reach the library. */
export function startWorker(loadLibrary: () => Promise<RuntimeLibrary>, quickCutter?: Cutter): void {
  const opfs = opfsStorage(navigator.storage);
  const post = postMessage.bind(globalThis);
  const library = loadLibrary().finally(confine);
  // The pool then ends this worker, and the next call starts afresh.
  library.catch((error: unknown) => reportError(error));
  const handle = serve(
    (folder) => (folder === IN_MEMORY ? memoryStorage : opfs),
    (message) => post(message),
    library,
    { saveGlobals, quickCutter },
  );
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => handle(data));
}
