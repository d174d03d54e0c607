import type { ByteSource } from "../engine/storage/disk";
import { RunError } from "./problems";
import type { FileRef } from "./storage";

/** A longer range takes several streams, in case a browser reads ahead without limit. */
const LONGEST_STREAM = 2 ** 26;

export function blobSource(blob: Blob, name: string): ByteSource {
  const changed = (): never => {
    throw new RunError({ code: "fileChanged", file: name });
  };

  // A slice costs a browser as much as a small read.
  const part = (start: number, end: number) => (start === 0 && end === blob.size ? blob : blob.slice(start, end));
  const read = async (start: number, end: number) =>
    new Uint8Array(await part(start, end).arrayBuffer().catch(changed));

  async function* streamSlice(start: number, end: number): AsyncGenerator<Uint8Array> {
    const reader = part(start, end).stream().getReader();
    try {
      for (let at = start; at < end;) {
        const chunk = (await reader.read().catch(changed)).value ?? changed();
        at += chunk.length;
        // A browser notices that a file has been edited only when a read begins.
        if (at === end) await read(start, start + 1);
        yield chunk;
      }
    } finally {
      reader.cancel().catch(() => {});
    }
  }

  return {
    size: blob.size,
    read,
    async *stream(start, end) {
      for (let at = start; at < end; at += LONGEST_STREAM) yield* streamSlice(at, Math.min(end, at + LONGEST_STREAM));
    },
  };
}

/** Only workers have this, and the project is checked as a page. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export function readBlobNow(blob: FileRef, name: string, start: number, end: number): Uint8Array {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer((blob as Blob).slice(start, end)));
  } catch {
    throw new RunError({ code: "fileChanged", file: name });
  }
}
