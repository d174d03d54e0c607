import { Unzlib } from "fflate";
import { Checksum } from "../storage/crc32";
import { damaged, type Readable, verifyChecksum } from "./checksums";
import { CHECKSUM_BYTES } from "./ifileWriter";
import type { IndexEntry } from "./spillIndex";

/** Deflate can shrink a thousandfold, so this much at a time keeps what is unpacked to a few megabytes. */
const PIECE_BYTES = 2 ** 13;

/** The bytes of a compressed segment as they were before compression. Each read goes on from the last. */
export class Inflater implements Readable {
  private readonly ready: Uint8Array[] = [];
  private readonly stream = new Unzlib((bytes) => this.ready.push(bytes));
  private position: number;
  private readonly end: number;
  private unread: number;
  private readonly checksum = new Checksum();

  constructor(
    private readonly file: Readable,
    { start, partLength, rawLength }: IndexEntry,
  ) {
    this.position = start;
    this.end = start + partLength - CHECKSUM_BYTES;
    this.unread = rawLength;
  }

  read(into: Uint8Array): void {
    const { ready } = this;
    for (let done = 0; done < into.length;) {
      while (ready.length === 0) this.inflatePiece();
      const part = ready[0].subarray(0, into.length - done);
      into.set(part, done);
      done += part.length;
      if (part.length < ready[0].length) ready[0] = ready[0].subarray(part.length);
      else ready.shift();
    }
    this.unread -= into.length;
    while (this.unread === 0 && this.position < this.end) this.inflatePiece();
  }

  private inflatePiece(): void {
    if (this.position === this.end) throw damaged();
    const piece = new Uint8Array(Math.min(PIECE_BYTES, this.end - this.position));
    this.file.read(piece, this.position);
    this.position += piece.length;
    this.checksum.add(piece);
    if (this.position === this.end) verifyChecksum(this.file, this.end, this.checksum);
    try {
      this.stream.push(piece, this.position === this.end);
    } catch {
      throw damaged();
    }
  }
}

/** A whole compressed segment, unpacked. It ends with room for a checksum, as a plain one does. */
export function inflateSegment(segment: Uint8Array, entry: IndexEntry): Uint8Array {
  const raw = new Uint8Array(entry.rawLength + CHECKSUM_BYTES);
  const file: Readable = { read: (into, at) => into.set(segment.subarray(at, at + into.length)) };
  new Inflater(file, { ...entry, start: 0 }).read(raw.subarray(0, entry.rawLength));
  return raw;
}
