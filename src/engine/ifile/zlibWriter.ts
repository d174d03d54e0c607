import { Zlib, zlibSync } from "fflate";
import { Bytes } from "../storage/bytes";
import { CHECKSUM_BYTES, IFileWriter } from "./ifileWriter";
import type { IndexEntry } from "./spillIndex";

const HEAD_BYTES = 2048;
/** Sorted records pack twice as fast as at the usual level of 6, and come out 3% larger. */
const QUICK = { level: 3 } as const;

/** Writes each segment as one zlib stream, Hadoop's DefaultCodec. The checksum covers the compressed bytes. */
export class ZlibWriter extends IFileWriter {
  override readonly compresses = true;
  /** The open segment's stream and first bytes, once it has outgrown the buffer. */
  private stream: Zlib | null = null;
  private head: Uint8Array | null = null;
  private rawLength = 0;

  /** What is still in the buffer has no length on disk yet. */
  override get position(): number {
    return this.file.size;
  }

  /** The first bytes of the open segment, before compression. */
  peekRaw(): Uint8Array {
    return this.head ?? this.buffer.u8.slice(0, Math.min(this.used, HEAD_BYTES));
  }

  override endSegment(): IndexEntry {
    this.appendEndMarker();
    if (this.stream) this.stream.push(this.take(), true);
    else this.emit(zlibSync(this.take(), QUICK));
    const checksum = new Bytes(CHECKSUM_BYTES);
    checksum.view.setInt32(0, this.checksum.value);
    this.file.append(checksum.u8);
    const entry = this.addEntry(this.rawLength);
    this.stream = this.head = null;
    this.rawLength = 0;
    this.checksum.reset();
    return entry;
  }

  override flush(): void {
    if (this.used === 0) return;
    this.head = this.peekRaw();
    (this.stream ??= new Zlib(QUICK, (bytes) => this.emit(bytes))).push(this.take());
  }

  private take(): Uint8Array {
    const raw = this.buffer.u8.subarray(0, this.used);
    this.rawLength += this.used;
    this.used = 0;
    return raw;
  }

  private emit(bytes: Uint8Array): void {
    this.checksum.add(bytes);
    this.file.append(bytes);
  }
}
