import { blobPart } from "./heldFile";
import type { FileRef } from "./storage";

/** Each file's bytes, from one read: a browser takes longer over a read than over a small file's bytes. */
export async function readTogether(files: FileRef[]): Promise<Uint8Array[]> {
  const joined = new Blob(files.map(blobPart));
  const buffer = await joined.arrayBuffer();
  if (buffer.byteLength !== joined.size) throw new Error("A read fell short");
  let end = 0;
  return files.map(({ size }) => new Uint8Array(buffer, (end += size) - size, size));
}
