import { blobSource, readBlobNow } from "../blobSource";
import { LARGEST_HELD } from "../heldFile";
import { MemoryFile } from "../memoryStorage";
import { RunError } from "../problems";
import type { OpenFile, Storage } from "../storage";

/** TypeScript declares these for workers only, and this project is checked as a page. */
interface SyncAccessHandle {
  read(into: Uint8Array, options: { at: number }): number;
  write(bytes: Uint8Array, options: { at: number }): number;
  close(): void;
}
type FileHandle = FileSystemFileHandle & { createSyncAccessHandle(): Promise<SyncAccessHandle> };

interface Opened {
  file: FileHandle;
  handle: SyncAccessHandle;
}

/**
 * Making a file costs milliseconds, which is most of a tiny task. So a file begins in memory, and one that stays small
 * leaves its place on disk to the next. It ends as a Blob, up to a budget.
 */
const SMALL = { fileBytes: LARGEST_HELD, budgetBytes: 2 ** 25, millisecondsKept: 500 };

class Folder {
  private readonly spares: Opened[] = [];
  private blobBytes = 0;
  private closing?: ReturnType<typeof setTimeout>;

  constructor(
    readonly path: string,
    private readonly directory: Promise<FileSystemDirectoryHandle>,
  ) {}

  async create(name: string): Promise<OpenFile> {
    // A task cannot wait for a file to open at the moment when it outgrows the memory.
    const opened = this.spares.pop() ?? (await this.open(name));
    const { file, handle } = opened;
    let memory: MemoryFile | null = new MemoryFile();
    function moveToDisk(): void {
      if (!memory) return;
      const bytes = new Uint8Array(memory.size);
      memory.read(bytes, 0);
      memory = null;
      if (bytes.length > 0) writeFully(handle, bytes, 0);
    }
    return {
      read(into, at) {
        if (memory) memory.read(into, at);
        else if (handle.read(into, { at }) !== into.length) throw new Error("A read fell short");
      },
      write(bytes, at) {
        if (at + bytes.length > SMALL.fileBytes) moveToDisk();
        if (memory) memory.write(bytes, at);
        else writeFully(handle, bytes, at);
      },
      commit: async () => {
        if (memory && (this.blobBytes += memory.size) <= SMALL.budgetBytes) {
          this.keep(opened);
          return memory.commit();
        }
        try {
          moveToDisk();
        } finally {
          handle.close();
        }
        return file.getFile();
      },
      discard: async () => (memory ? this.keep(opened) : this.remove(opened)),
    };
  }

  private async open(name: string): Promise<Opened> {
    const file = (await (await this.directory).getFileHandle(name, { create: true })) as FileHandle;
    return { file, handle: await file.createSyncAccessHandle() };
  }

  /** Not for long, because an open file would keep its folder from being removed. */
  private keep(opened: Opened): void {
    this.spares.push(opened);
    this.closing ??= setTimeout(() => {
      this.closing = undefined;
      void Promise.allSettled(this.spares.splice(0).map((spare) => this.remove(spare)));
    }, SMALL.millisecondsKept);
  }

  private async remove({ file, handle }: Opened): Promise<void> {
    handle.close();
    await (await this.directory).removeEntry(file.name);
  }
}

function writeFully(handle: SyncAccessHandle, bytes: Uint8Array, at: number): void {
  let written = -1;
  try {
    written = handle.write(bytes, { at });
  } catch {
    // Reported below.
  }
  // On a full disk, Firefox returns a short count and Chromium an error code that looks like a huge one.
  if (written !== bytes.length) throw new RunError({ code: "diskFull" });
}

/** Files in the origin private file system. A folder is a path from its root. */
export function opfsStorage(manager: StorageManager): Storage {
  let latest: Folder | undefined;
  const descend = async (parent: Promise<FileSystemDirectoryHandle>, name: string) =>
    (await parent).getDirectoryHandle(name);
  return {
    open: (file, name) => blobSource(file as Blob, name),
    readNow: readBlobNow,
    async create(path, name) {
      if (latest?.path !== path) latest = new Folder(path, path.split("/").reduce(descend, manager.getDirectory()));
      return latest.create(name);
    },
  };
}
