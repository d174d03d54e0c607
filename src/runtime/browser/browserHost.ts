import { LANGUAGE_IDS, type LanguageId } from "../../languages/program";
import type { Host } from "../client/host";
import type { FromWorker } from "../worker/serve";
import { IN_MEMORY, RunFolders } from "./folders";

const WORKER_URLS = import.meta.glob<string>("./*.worker.ts", { query: "?worker&url", import: "default", eager: true });

/** A worker made from a URL would ignore the page's content security policy. One made from a blob inherits it. */
function confinedWorkerUrl(language: LanguageId): string {
  const address = JSON.stringify(new URL(WORKER_URLS[`./${language}.worker.ts`], location.href).href);
  return URL.createObjectURL(
    new Blob([`importScripts(self.workerAddress = ${address});`], { type: "text/javascript" }),
  );
}

export function browserHost(): Host {
  const folders = new RunFolders();
  const urls = Object.fromEntries(LANGUAGE_IDS.map((language) => [language, confinedWorkerUrl(language)]));
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory;
  return {
    cores: navigator.hardwareConcurrency || 2,
    memory: gigabytes && gigabytes * 2 ** 30,
    spawn(onMessage, onCrash, language) {
      const worker = new Worker(urls[language]);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => onMessage(data);
      worker.onerror = (event) =>
        onCrash({ code: "workerCrashed", message: event.message ?? "its script did not load" });
      return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
    },
    createFolder: () => folders.create(),
    memoryFolder: IN_MEMORY,
    removeFolder: (folder) => folders.remove(folder),
  };
}
