import type { ByteSource } from "../../engine/storage/disk";
import { heldSource, isHeld, mayBeHeld } from "../heldFile";
import { RunError } from "../problems";
import type { FileRef, OpenFile, Storage } from "../storage";
import type { NewFile } from "../tools";

const FULL = ["QuotaExceededError", "ENOSPC", "EDQUOT", "EFBIG"];
const MILLISECONDS_BETWEEN_TURNS = 50;

/** The files of one call. It counts their traffic and remembers their first fault, which job code might catch. */
export class CallFiles {
  readBytes = 0;
  largestRead = 0;
  writtenBytes = 0;
  cancelled = false;
  /** How many things it is waiting for. */
  pending = 0;
  fault: RunError | undefined;
  private readonly unfinished = new Set<OpenFile>();
  private readonly streams = new Set<AsyncGenerator<Uint8Array>>();

  constructor(
    private readonly storage: Storage,
    private readonly onRead: (length: number) => void,
  ) {}

  open(file: FileRef, name: string): ByteSource {
    const source = isHeld(file) ? heldSource(file) : this.storage.open(file, name);
    const read = (start: number, end: number) => this.counted(() => source.read(start, end));
    const stream = (start: number, end: number) => this.watched(source.stream!(start, end));
    const readSync = (start: number, end: number) => this.readNow(file, name, start, end);
    return { size: source.size, read, readSync, stream: source.stream && stream };
  }

  readNow(file: FileRef, name: string, start: number, end: number): Uint8Array {
    const bytes = this.guard(() =>
      isHeld(file) ? file.held.slice(start, end) : this.storage.readNow(file, name, start, end),
    );
    this.countRead(bytes.length);
    return bytes;
  }

  async create(folder: string, name: string): Promise<NewFile> {
    const file = await this.awaited(this.storage.create(folder, name)).catch(this.fail);
    this.unfinished.add(file);
    let size = 0;
    return {
      read: (into, position) => {
        this.guard(() => file.read(into, position));
        this.countRead(into.length);
      },
      write: (bytes, position) => {
        this.guard(() => file.write(bytes, position));
        this.writtenBytes += bytes.length;
        size = Math.max(size, position + bytes.length);
      },
      commit: async (room = -1) => {
        if (this.fault) throw this.fault;
        this.unfinished.delete(file);
        if (mayBeHeld({ size }, room)) {
          const held = new Uint8Array(size);
          this.guard(() => file.read(held, 0));
          await this.awaited(file.discard()).catch(this.fail);
          return { held, size };
        }
        return this.awaited(file.commit()).catch(this.fail);
      },
      discard: () => (this.unfinished.delete(file), file.discard()),
    };
  }

  /** Marks a wait that is the runtime's, and no fault of the program's however long it takes. */
  awaited<T>(promise: Promise<T>): Promise<T> {
    this.pending++;
    return promise.finally(() => this.pending--);
  }

  async discardUnfinished(): Promise<void> {
    for (const stream of this.streams) void stream.return(undefined);
    await Promise.allSettled([...this.unfinished].map(async (file) => file.discard()));
  }

  private async counted(read: () => Promise<Uint8Array>): Promise<Uint8Array> {
    // A busy worker sees no messages, so a read is where it learns of a cancel.
    if (this.cancelled) throw new Error("Cancelled");
    const bytes = await this.awaited(read()).catch(this.fail);
    this.countRead(bytes.length);
    return bytes;
  }

  private async *watched(stream: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
    this.streams.add(stream);
    try {
      for (let turned = Date.now(); ;) {
        // A stream that has data ready would never let a message in.
        if (Math.abs(Date.now() - turned) >= MILLISECONDS_BETWEEN_TURNS) turned = await nextTurn().then(Date.now);
        const chunk = await this.counted(async () => (await stream.next()).value ?? new Uint8Array(0));
        if (chunk.length === 0) return;
        yield chunk;
      }
    } finally {
      this.streams.delete(stream);
      void stream.return(undefined);
    }
  }

  private countRead(length: number): void {
    this.readBytes += length;
    this.largestRead = Math.max(this.largestRead, length);
    this.onRead(length);
  }

  private guard<T>(transfer: () => T): T {
    if (this.fault) throw this.fault;
    try {
      return transfer();
    } catch (error) {
      return this.fail(error);
    }
  }

  private readonly fail = (error: unknown): never => {
    if (error instanceof RunError) throw (this.fault ??= error);
    const { name, code, message } = error as Error & { code?: string };
    const full = FULL.includes(name) || FULL.includes(code!);
    throw (this.fault ??= new RunError(full ? { code: "diskFull" } : { code: "scratchFailed", message }));
  };
}

/** Lets waiting messages in. A timer would too, but browsers delay those. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
