import { blobSource } from "../blobSource";
import { RunError } from "../problems";
import type { OpenFile, Storage } from "../storage";

/** TypeScript declares these for workers only, and this project is checked as a page. */
interface SyncAccessHandle {
  read(into: Uint8Array, options: { at: number }): number;
  write(bytes: Uint8Array, options: { at: number }): number;
  close(): void;
}
type FileHandle = FileSystemFileHandle & { createSyncAccessHandle(): Promise<SyncAccessHandle> };

/** Files in the origin private file system. A folder is a path from its root. */
export function opfsStorage(manager: StorageManager): Storage {
  let latest: { folder: string; directory: Promise<FileSystemDirectoryHandle> } | undefined;

  function directoryOf(folder: string): Promise<FileSystemDirectoryHandle> {
    if (latest?.folder !== folder) {
      const descend = async (parent: Promise<FileSystemDirectoryHandle>, name: string) =>
        (await parent).getDirectoryHandle(name);
      latest = { folder, directory: folder.split("/").reduce(descend, manager.getDirectory()) };
    }
    return latest.directory;
  }

  return {
    open: (file, name) => blobSource(file as Blob, name),

    async create(folder, name): Promise<OpenFile> {
      const directory = await directoryOf(folder);
      const file = (await directory.getFileHandle(name, { create: true })) as FileHandle;
      const handle = await file.createSyncAccessHandle();
      return {
        read(into, at) {
          if (handle.read(into, { at }) !== into.length) throw new Error("A read fell short");
        },
        write(bytes, at) {
          let written = -1;
          try {
            written = handle.write(bytes, { at });
          } catch {
            // Reported below.
          }
          // On a full disk, Firefox returns a short count and Chromium an error code that looks like a huge one.
          if (written !== bytes.length) throw new RunError({ code: "diskFull" });
        },
        commit() {
          handle.close();
          return file.getFile();
        },
        discard() {
          handle.close();
          return directory.removeEntry(name);
        },
      };
    },
  };
}
