import type { ByteSource } from "../../engine/io/disk";
import { RunError } from "../problems";
import type { FileRef, OpenFile, Storage } from "../storage";

const FULL = ["QuotaExceededError", "ENOSPC", "EDQUOT", "EFBIG"];

/** The files of one call. It counts their traffic and remembers their first fault, which job code might catch. */
export class CallFiles {
  readBytes = 0;
  largestRead = 0;
  writtenBytes = 0;
  cancelled = false;
  fault: RunError | undefined;
  private readonly unfinished = new Set<OpenFile>();

  constructor(
    private readonly storage: Storage,
    private readonly onRead: (length: number) => void,
  ) {}

  open(file: FileRef, name: string): ByteSource {
    const source = this.storage.open(file, name);
    const read = async (start: number, end: number) => {
      // A busy worker sees no messages, so a read is where it learns of a cancel.
      if (this.cancelled) throw new Error("Cancelled");
      const bytes = await source.read(start, end).catch(this.fail);
      this.countRead(bytes.length);
      return bytes;
    };
    return { size: source.size, read };
  }

  async create(folder: string, name: string): Promise<OpenFile> {
    const file = await this.storage.create(folder, name).catch(this.fail);
    this.unfinished.add(file);
    return {
      read: (into, position) => {
        this.guard(() => file.read(into, position));
        this.countRead(into.length);
      },
      write: (bytes, position) => {
        this.guard(() => file.write(bytes, position));
        this.writtenBytes += bytes.length;
      },
      commit: async () => {
        if (this.fault) throw this.fault;
        this.unfinished.delete(file);
        return file.commit().catch(this.fail);
      },
      discard: () => (this.unfinished.delete(file), file.discard()),
    };
  }

  async discardUnfinished(): Promise<void> {
    await Promise.allSettled([...this.unfinished].map(async (file) => file.discard()));
  }

  private countRead(length: number): void {
    this.readBytes += length;
    this.largestRead = Math.max(this.largestRead, length);
    this.onRead(length);
  }

  private guard(transfer: () => void): void {
    if (this.fault) throw this.fault;
    try {
      transfer();
    } catch (error) {
      this.fail(error);
    }
  }

  private readonly fail = (error: unknown): never => {
    if (error instanceof RunError) throw (this.fault ??= error);
    const { name, code, message } = error as Error & { code?: string };
    const full = FULL.includes(name) || FULL.includes(code!);
    throw (this.fault ??= new RunError(full ? { code: "diskFull" } : { code: "scratchFailed", message }));
  };
}
