import { Bytes } from "../engine/storage/bytes";
import { blobSource, readBlobNow } from "./blobSource";
import { RunError } from "./problems";
import type { OpenFile, Storage } from "./storage";

export class MemoryFile implements OpenFile {
  private bytes = new Bytes(0);
  size = 0;

  read(into: Uint8Array, position: number): void {
    into.set(this.bytes.u8.subarray(position, position + into.length));
  }

  write(bytes: Uint8Array, position: number): void {
    try {
      this.bytes = this.bytes.atLeast(position + bytes.length, this.size);
    } catch {
      throw new RunError({ code: "memoryFull" });
    }
    this.bytes.u8.set(bytes, position);
    this.size = Math.max(this.size, position + bytes.length);
  }

  async commit(): Promise<Blob> {
    return new Blob([this.bytes.u8.subarray(0, this.size) as Uint8Array<ArrayBuffer>]);
  }

  async discard(): Promise<void> {}
}

/** For browsers without OPFS, and for tests. Finished files are Blobs, which last while someone holds them. */
export const memoryStorage: Storage = {
  open: (file, name) => blobSource(file as Blob, name),
  readNow: readBlobNow,
  create: async () => new MemoryFile(),
};
