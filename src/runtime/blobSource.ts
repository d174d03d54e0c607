import type { ByteSource } from "../engine/io/disk";
import { RunError } from "./problems";

export function blobSource(blob: Blob, name: string): ByteSource {
  return {
    size: blob.size,
    async read(start, end) {
      try {
        return new Uint8Array(await blob.slice(start, end).arrayBuffer());
      } catch {
        throw new RunError({ code: "fileChanged", file: name });
      }
    },
  };
}
