import fs from "node:fs";
import path from "node:path";
import { type ByteSource, readPieces } from "../../engine/storage/disk";
import { blobSource } from "../blobSource";
import { RunError } from "../problems";
import type { FileRef, OpenFile, PathRef, Storage } from "../storage";

export type { PathRef };

export function pathRef(file: string): PathRef {
  const { size, mtimeMs } = fs.statSync(file);
  return { path: file, size, modified: mtimeMs };
}

function readFully(descriptor: number, into: Uint8Array, position: number): void {
  for (let done = 0; done < into.length;) {
    const count = fs.readSync(descriptor, into, done, into.length - done, position + done);
    if (count === 0) throw new Error("Unexpected end of file");
    done += count;
  }
}

function readUnchanged(file: PathRef, into: Uint8Array, position: number): void {
  const descriptor = fs.openSync(file.path, "r");
  try {
    readFully(descriptor, into, position);
    const { size, mtimeMs } = fs.fstatSync(descriptor);
    if (size !== file.size || mtimeMs !== file.modified) throw new Error("The file has changed");
  } finally {
    fs.closeSync(descriptor);
  }
}

/** An array this small is garbage before the collector has had to move it. */
const PIECE_BYTES = 2 ** 18;

function readNow(file: FileRef, name: string, start: number, end: number): Uint8Array {
  const bytes = new Uint8Array(Buffer.allocUnsafeSlow(end - start).buffer);
  try {
    readUnchanged(file as PathRef, bytes, start);
  } catch {
    throw new RunError({ code: "fileChanged", file: name });
  }
  return bytes;
}

function fileSource(file: PathRef, name: string): ByteSource {
  const read = async (start: number, end: number) => readNow(file, name, start, end);
  return { size: file.size, read, stream: (start, end) => readPieces({ read }, start, end, PIECE_BYTES) };
}

export const fileStorage: Storage = {
  // What a driver writes itself is a Blob.
  open: (file, name) => (file instanceof Blob ? blobSource(file, name) : fileSource(file as PathRef, name)),
  readNow,

  async create(folder, name): Promise<OpenFile> {
    const file = path.join(folder, name);
    const descriptor = fs.openSync(file, "wx+");
    return {
      read: (into, position) => readFully(descriptor, into, position),
      write(bytes, position) {
        for (let done = 0; done < bytes.length;) {
          done += fs.writeSync(descriptor, bytes, done, bytes.length - done, position + done);
        }
      },
      async commit() {
        fs.closeSync(descriptor);
        return pathRef(file);
      },
      async discard() {
        fs.closeSync(descriptor);
        fs.rmSync(file, { force: true });
      },
    };
  },
};
