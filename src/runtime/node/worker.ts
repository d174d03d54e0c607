import { parentPort } from "node:worker_threads";
import { serve } from "../worker/serve";
import { fileStorage } from "./fileStorage";

const port = parentPort!;
port.on(
  "message",
  serve(
    () => fileStorage,
    (message) => port.postMessage(message),
  ),
);
