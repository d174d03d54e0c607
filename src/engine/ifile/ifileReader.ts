import { Checksum, crc32 } from "../storage/crc32";
import { Bytes, equalBytes } from "../storage/bytes";
import { CHECKSUM_BYTES } from "./ifileWriter";
import { damaged, type Readable, verifyChecksum } from "./checksums";
import { Inflater } from "./inflater";
import { RawRecord, type RecordStream } from "./records";
import type { IndexEntry } from "./spillIndex";
import { MAX_VINT_SIZE, readVint, vintSize } from "../writable/vint";

const BUFFER_BYTES = 2 ** 17;

/** Throws unless a whole segment ends with the checksum of the rest. */
export function verifySegment(segment: Uint8Array): void {
  const end = segment.length - CHECKSUM_BYTES;
  if (crc32(segment.subarray(0, end)) !== new Bytes(segment).view.getInt32(end)) throw damaged();
}

/** Reads one segment's records, from memory or through a small buffer from disk. */
export class IFileReader implements RecordStream {
  readonly record = new RawRecord();
  readonly keepsRuns = true;
  /** The end of the current record's run, and the number of records up to there. */
  private at = 0;
  private found = 0;
  /** Off for a preview, which wants a few records, while a run may have millions. */
  private findsRuns = true;
  private readonly checksum = new Checksum();
  private verified = false;

  private constructor(
    private buffer: Bytes,
    /** The end of the good bytes in the buffer. */
    private limit: number,
    private readonly file: Readable | null,
    private position: number,
    private readonly end: number,
    private readonly compressed = false,
  ) {
    this.record.key = this.record.value = buffer;
    this.record.framed = true;
  }

  /** Over a whole segment that has been verified. */
  static inMemory(segment: Uint8Array): IFileReader {
    return new IFileReader(new Bytes(segment), segment.length - CHECKSUM_BYTES, null, 0, 0);
  }

  static onDisk(file: Readable, entry: IndexEntry, compressed = false): IFileReader {
    const { start, rawLength } = entry;
    const buffer = new Bytes(Math.min(rawLength + CHECKSUM_BYTES, BUFFER_BYTES));
    const source = compressed ? new Inflater(file, entry) : file;
    return new IFileReader(buffer, 0, source, start, start + rawLength, compressed);
  }

  /** The buffer's size, which is the segment's if that is small. */
  get size(): number {
    return this.buffer.u8.length;
  }

  /** How many records have been read, the current one included. */
  get records(): number {
    return this.found - this.record.repeats;
  }

  next(): boolean {
    const { record } = this;
    if (record.repeats > 0) {
      record.advance(1);
      return true;
    }
    if (this.at + 2 * MAX_VINT_SIZE > this.limit) this.refill(2 * MAX_VINT_SIZE);
    const { u8 } = this.buffer;
    const keyLength = readVint(u8, this.at);
    if (keyLength < 0) return this.finish();
    const valueLength = readVint(u8, this.at + vintSize(keyLength));
    const front = vintSize(keyLength) + vintSize(valueLength) + keyLength;
    const size = front + valueLength;
    if (this.at + size > this.limit || valueLength < 0) this.loadRecord(size, valueLength);

    const valueAt = this.at + front;
    record.keyAt = valueAt - keyLength;
    record.keyLength = keyLength;
    record.valueAt = valueAt;
    record.valueLength = valueLength;
    record.stride = size;
    this.at += size;
    this.found++;
    // A quick test for a run: would a next record of the same size end its key with the same byte?
    const bytes = this.buffer.u8;
    if (this.at + size <= this.limit && bytes[valueAt - 1] === bytes[valueAt - 1 + size]) this.findRun(front, size);
    return true;
  }

  /** Up to `count` of the records from a place in the buffer, by default after the current one, as far as it holds them. */
  preview(count: number, from = this.at - this.record.repeats * this.record.stride): RawRecord[] {
    const ahead = new IFileReader(this.buffer, this.limit, null, 0, 0);
    const records: RawRecord[] = [];
    ahead.at = from;
    ahead.findsRuns = false;
    try {
      while (records.length < count && ahead.next()) records.push(Object.assign(new RawRecord(), ahead.record));
    } catch {
      // The next record is not wholly in the buffer.
    }
    return records;
  }

  /** Counts the next records whose first `front` bytes, the two lengths and the key, are the current record's. */
  private findRun(front: number, size: number): void {
    if (!this.findsRuns) return;
    const { record, buffer, limit } = this;
    const first = this.at - size;
    let { at } = this;
    let repeats = 0;
    for (; at + size <= limit && equalBytes(buffer, first, buffer, at, front); at += size) repeats++;
    record.repeats = repeats;
    this.found += repeats;
    this.at = at;
  }

  private loadRecord(size: number, valueLength: number): void {
    if (valueLength < 0 || size > this.limit - this.at + this.end - this.position) throw damaged();
    this.refill(size);
  }

  private refill(needed: number): void {
    if (!this.file || this.position === this.end) return;
    this.buffer.u8.copyWithin(0, this.at, this.limit);
    const kept = this.limit - this.at;
    const buffer = (this.buffer = this.buffer.atLeast(needed, kept));
    const fresh = buffer.u8.subarray(kept, Math.min(buffer.u8.length, kept + this.end - this.position));
    this.file.read(fresh, this.position);
    this.checksum.add(fresh);
    this.position += fresh.length;
    this.at = 0;
    this.limit = kept + fresh.length;
    this.record.key = this.record.value = buffer;
    if (this.position < this.end) return;
    // An inflater checks the compressed bytes itself.
    if (!this.compressed) verifyChecksum(this.file, this.end, this.checksum);
    this.verified = true;
  }

  private finish(): false {
    // Job code may have caught the error that a wrong checksum raised on the way here.
    if (this.file && !this.verified) throw damaged();
    return false;
  }
}
