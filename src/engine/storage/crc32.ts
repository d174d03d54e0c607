// zlib's CRC-32, sixteen bytes at a time. Every byte of a shuffle is summed up to six times, and in a
// browser the libraries, which read byte by byte, take over twice as long.

/** Table n gives what a byte adds to the sum when n more bytes follow it. */
const TABLES = new Int32Array(16 * 256);
for (let byte = 0; byte < 256; byte++) {
  let sum = byte;
  for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  TABLES[byte] = sum;
}
for (let i = 256; i < TABLES.length; i++) TABLES[i] = (TABLES[i - 256] >>> 8) ^ TABLES[TABLES[i - 256] & 0xff];

function fold(word: number, following: number): number {
  const table = 256 * following;
  return (
    TABLES[table + 768 + (word & 0xff)] ^
    TABLES[table + 512 + ((word >> 8) & 0xff)] ^
    TABLES[table + 256 + ((word >> 16) & 0xff)] ^
    TABLES[table + (word >>> 24)]
  );
}

function sumBlocks(view: DataView, end: number, sum: number): number {
  for (let at = 0; at < end; at += 16) {
    const rest =
      fold(view.getInt32(at + 4, true), 8) ^
      fold(view.getInt32(at + 8, true), 4) ^
      fold(view.getInt32(at + 12, true), 0);
    sum = fold(sum ^ view.getInt32(at, true), 12) ^ rest;
  }
  return sum;
}

function portableCrc32(bytes: Uint8Array, earlier: number): number {
  const blocks = bytes.length - (bytes.length % 16);
  let sum = sumBlocks(new DataView(bytes.buffer, bytes.byteOffset, blocks), blocks, ~earlier);
  for (let at = blocks; at < bytes.length; at++) sum = (sum >>> 8) ^ TABLES[(sum ^ bytes[at]) & 0xff];
  return ~sum;
}

/** A host that has zlib's own function puts it here. */
export const platform = { crc32: portableCrc32 };

/** A signed 32-bit number. `earlier` is the checksum of the bytes before these. */
export function crc32(bytes: Uint8Array, earlier = 0): number {
  // Node's function forgets `earlier` when it is given an array with no memory behind it.
  return bytes.length === 0 ? earlier : platform.crc32(bytes, earlier >>> 0) | 0;
}

/** The checksum of all the bytes added so far. */
export class Checksum {
  /** In a field, a number this large would change the object's shape, and the code compiled for it would be thrown away. */
  private readonly sum = new Int32Array(1);

  get value(): number {
    return this.sum[0];
  }

  add(bytes: Uint8Array): void {
    this.sum[0] = crc32(bytes, this.sum[0]);
  }

  reset(): void {
    this.sum[0] = 0;
  }
}
