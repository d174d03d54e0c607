import { writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { Worker } from "node:worker_threads";
import type { Host } from "../client/host";
import { pathRef } from "./fileStorage";
import { createScratch, removeAbandoned, removeScratch } from "./scratchFolders";

/** The built workers, such as `typescript.worker.js`, lie beside the file `base`. */
export function nodeHost(base: string): Host {
  void removeAbandoned();
  return {
    cores: os.availableParallelism(),
    memory: Math.min(os.totalmem(), process.constrainedMemory() || Infinity),
    spawn(onMessage, onCrash, language) {
      const worker = new Worker(new URL(`${language}.worker.js`, base));
      worker.on("message", onMessage);
      worker.on("error", (error: NodeJS.ErrnoException) =>
        onCrash(
          error.code === "ERR_WORKER_OUT_OF_MEMORY"
            ? { code: "heapFull" }
            : { code: "workerCrashed", message: String(error) },
        ),
      );
      worker.on("exit", (code) => onCrash({ code: "workerCrashed", message: `exit code ${code}` }));
      return { post: (message) => worker.postMessage(message), terminate: () => void worker.terminate() };
    },
    createFolder: createScratch,
    removeFolder: removeScratch,
    async saveBlobs(given) {
      const folder = await createScratch();
      const files = given.map(async (file, i) => {
        const copy = path.join(folder, String(i));
        await writeFile(copy, new Uint8Array(await (file.data as Blob).arrayBuffer()));
        return { ...file, data: pathRef(copy) };
      });
      return { folder, files: await Promise.all(files) };
    },
  };
}
