import { Checksum } from "../storage/crc32";
import { Bytes, copyBytes, repeatBytes } from "../storage/bytes";
import type { LocalFile } from "../storage/disk";
import type { RawRecord } from "./records";
import type { IndexEntry } from "./spillIndex";
import { MAX_VINT_SIZE, vintSize, writeVint } from "../writable/vint";

const BUFFER_BYTES = 2 ** 18;
export const END_MARKER_BYTES = 2;
export const CHECKSUM_BYTES = 4;

function sizeInFile({ keyLength, valueLength }: RawRecord): number {
  return vintSize(keyLength) + vintSize(valueLength) + keyLength + valueLength;
}

/** Writes segments back to back. One writer serves file after file, so that its buffer is made once. */
export class IFileWriter {
  /** The segments of the open file that are complete. */
  index: IndexEntry[] = [];
  /** The records in the open file. */
  records = 0;
  readonly compresses: boolean = false;
  protected file!: LocalFile;
  /** It grows to `BUFFER_BYTES` only as it is filled, since a job may have thousands of tiny tasks. */
  protected buffer = new Bytes(2 ** 12);
  protected used = 0;
  /** The buffer before this position is in `checksum` already, or belongs to an earlier segment. */
  private summed = 0;
  protected readonly checksum = new Checksum();
  private segmentStart = 0;

  open(file: LocalFile): void {
    this.file = file;
    this.index = [];
    this.records = 0;
    this.segmentStart = file.size;
  }

  /** The file's length so far, counting what is still in the buffer. */
  get position(): number {
    return this.file.size + this.used;
  }

  append(record: RawRecord): void {
    const { value, valueAt, valueLength, stride } = record;
    this.reserve(2 * MAX_VINT_SIZE + record.keyLength + valueLength);
    this.records++;
    if (!record.framed) return this.frame(record);
    copyBytes(value, valueAt + valueLength - stride, this.buffer, this.used, stride);
    this.used += stride;
  }

  /**
   * After `append(record)`, appends up to `most` more records of its run, advances `record` past them, and returns how
   * many. It stops where `append` would flush: a compressor's output depends on those places, and must not depend on runs.
   */
  appendRun(record: RawRecord, most: number): number {
    const { value, valueAt, valueLength, stride } = record;
    const { buffer, used } = this;
    const size = sizeInFile(record);
    const room = ((buffer.u8.length - used - 2 * MAX_VINT_SIZE) / size) | 0;
    const count = Math.min(most, record.repeats, room);
    if (count <= 0) return 0;
    if (record.framed) {
      copyBytes(value, valueAt + valueLength, buffer, used, count * size);
    } else {
      repeatBytes(buffer, used - size, size, count);
      for (let i = 1; i <= count && stride > 0; i++) {
        copyBytes(value, valueAt + i * stride, buffer, used + i * size - valueLength, valueLength);
      }
    }
    record.advance(count);
    this.used += count * size;
    this.records += count;
    return count;
  }

  endSegment(): IndexEntry {
    this.appendEndMarker();
    this.sum();
    this.buffer.view.setInt32(this.used, this.checksum.value);
    this.summed = this.used += CHECKSUM_BYTES;
    this.checksum.reset();
    return this.addEntry(this.position - this.segmentStart - CHECKSUM_BYTES);
  }

  flush(): void {
    if (this.used === 0) return;
    this.sum();
    this.file.append(this.buffer.u8.subarray(0, this.used));
    this.summed = this.used = 0;
  }

  /** Bytes of the open file, whether or not they have reached the disk. */
  peek(start: number, end: number): Uint8Array {
    const bytes = new Uint8Array(end - start);
    const flushed = Math.max(0, Math.min(end, this.file.size) - start);
    if (flushed > 0) this.file.read(bytes.subarray(0, flushed), start);
    const from = start + flushed - this.file.size;
    if (flushed < bytes.length) bytes.set(this.buffer.u8.subarray(from, end - this.file.size), flushed);
    return bytes;
  }

  protected appendEndMarker(): void {
    this.reserve(END_MARKER_BYTES + CHECKSUM_BYTES);
    this.buffer.view.setInt16(this.used, -1);
    this.used += END_MARKER_BYTES;
  }

  protected addEntry(rawLength: number): IndexEntry {
    const entry = { start: this.segmentStart, rawLength, partLength: this.position - this.segmentStart };
    this.index.push(entry);
    this.segmentStart = this.position;
    return entry;
  }

  private frame({ key, keyAt, keyLength, value, valueAt, valueLength }: RawRecord): void {
    const { buffer } = this;
    const at = writeVint(buffer.u8, writeVint(buffer.u8, this.used, keyLength), valueLength);
    copyBytes(key, keyAt, buffer, at, keyLength);
    copyBytes(value, valueAt, buffer, at + keyLength, valueLength);
    this.used = at + keyLength + valueLength;
  }

  protected reserve(size: number): void {
    if (this.used + size <= this.buffer.u8.length) return;
    if (this.used + size > BUFFER_BYTES) this.flush();
    this.buffer = this.buffer.atLeast(this.used + size, this.used);
  }

  private sum(): void {
    this.checksum.add(this.buffer.u8.subarray(this.summed, this.used));
    this.summed = this.used;
  }
}
