import { toFailure } from "../failure";
import type { Failure } from "../problems";
import type { OpenFile, Storage } from "../storage";
import { type Method, service } from "./service";
import type { Tools } from "./tools";

export type ToWorker =
  { type: "call"; id: number; method: Method; folder: string; request: unknown } | { type: "cancel" };

export type FromWorker =
  { type: "event"; event: unknown } | { type: "result"; result: unknown } | { type: "failure"; failure: Failure };

/** Returns the handler of a worker's messages. A worker serves one call at a time. */
export function serve(storageFor: (folder: string) => Storage, post: (message: FromWorker) => void) {
  let cancelled = false;

  async function call({ id, method, folder, request }: ToWorker & { type: "call" }): Promise<unknown> {
    const storage = storageFor(folder);
    const unfinished = new Set<OpenFile>();
    const tools: Tools<unknown> = {
      open(file, name) {
        const source = storage.open(file, name);
        // A busy worker sees no messages, so a read is where it learns of a cancel.
        const read = (start: number, end: number) =>
          cancelled ? Promise.reject(new Error("Cancelled")) : source.read(start, end);
        return { size: source.size, read };
      },
      async create(name) {
        // The id keeps a retry clear of the lock that a killed worker still holds.
        const file = await storage.create(folder, `${id}-${name}`);
        unfinished.add(file);
        return {
          read: (into, position) => file.read(into, position),
          write: (bytes, position) => file.write(bytes, position),
          commit: () => (unfinished.delete(file), file.commit()),
          discard: () => (unfinished.delete(file), file.discard()),
        };
      },
      emit: (event) => post({ type: "event", event }),
    };
    try {
      return await (service[method] as (request: unknown, tools: Tools<unknown>) => Promise<unknown>)(request, tools);
    } finally {
      await Promise.allSettled([...unfinished].map((file) => file.discard()));
    }
  }

  return (message: ToWorker): void => {
    cancelled = message.type === "cancel";
    if (message.type !== "call") return;
    call(message)
      .then((result) => post({ type: "result", result }))
      .catch((error: unknown) => post({ type: "failure", failure: toFailure(error) }));
  };
}
