import { memoryStorage } from "../memoryStorage";
import { serve, type ToWorker } from "../worker/serve";
import { confine } from "./confine";
import { IN_MEMORY } from "./folders";
import { opfsStorage } from "./opfsStorage";

const opfs = opfsStorage(navigator.storage);
const post = postMessage.bind(globalThis);
confine();

const handle = serve(
  (folder) => (folder === IN_MEMORY ? memoryStorage : opfs),
  (message) => post(message),
);
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => handle(data));
