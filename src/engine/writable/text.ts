import { type Bytes, copyBytes } from "../storage/bytes";
import type { DataOutput } from "./dataOutput.ts";
import { decodeText, encodeText, spells } from "./utf8";
import { MAX_VINT_SIZE, readVint, vintSize, writeVint } from "./vint";
import { type EncodedText, NO_SORT_KEY, Writable } from "./writable.ts";

/** Most keys are shorter than this. A longer text may be a whole input line. */
const SHORT_TEXT = 20;
const ONES = 0x01010101;

class TextType extends Writable<string> {
  readonly className = "org.apache.hadoop.io.Text";
  override readonly hasSortKey = true;

  accepts(value: unknown): boolean {
    return typeof value === "string";
  }

  /** Java writes the length a byte at a time, and then the text at once. */
  writeTo(value: string, out: DataOutput): void {
    out.reserve(this.maxSize(value));
    this.write(value, out.bytes, out.length);
    const length = readVint(out.bytes.u8, out.length);
    for (let i = vintSize(length); i > 0; i--) out.claim(1);
    out.claim(length);
  }

  /** Sorted records repeat their text, so the one read before is returned again if it fits. */
  read({ u8 }: Bytes, at: number, previous?: string): string {
    const length = readVint(u8, at);
    const start = at + vintSize(length);
    return typeof previous === "string" && spells(u8, start, length, previous)
      ? previous
      : decodeText(u8, start, length);
  }

  sizeAt({ u8 }: Bytes, at: number): number {
    const length = readVint(u8, at);
    return vintSize(length) + length;
  }

  compare(a: Bytes, aAt: number, b: Bytes, bAt: number): number {
    const aLength = readVint(a.u8, aAt);
    const bLength = readVint(b.u8, bAt);
    aAt += vintSize(aLength);
    bAt += vintSize(bLength);
    const shared = aLength < bLength ? aLength : bLength;
    let i = 0;
    while (i + 4 <= shared && a.view.getInt32(aAt + i, true) === b.view.getInt32(bAt + i, true)) i += 4;
    for (; i < shared; i++) {
      const difference = a.u8[aAt + i] - b.u8[bAt + i];
      if (difference !== 0) return difference;
    }
    return aLength - bLength;
  }

  hashCode(value: string): number {
    let hash = 1;
    for (let i = 0; i < value.length; i++) {
      const unit = value.charCodeAt(i);
      if (unit >= 0x80) return hashOfWideText(value, i, hash);
      hash = (Math.imul(hash, 31) + unit) | 0;
    }
    return hash;
  }

  override maxSize(value: string): number {
    return MAX_VINT_SIZE + 3 * value.length;
  }

  override write(value: string, bytes: Bytes, at: number, known?: EncodedText): number {
    const { length } = value;
    if (length >= SHORT_TEXT) return writeAnyText(value, bytes, at, known);
    // Short ASCII has one byte for its length and one for each character.
    const { u8 } = bytes;
    const start = at + 1;
    for (let i = 0; i < length; i++) {
      const unit = value.charCodeAt(i);
      if (unit >= 0x80) return writeAnyText(value, bytes, at, known);
      u8[start + i] = unit;
    }
    u8[at] = length;
    return start + length;
  }

  override writeHashed(value: string, bytes: Bytes, at: number, result: Int32Array, known?: EncodedText): number {
    const { length } = value;
    if (length >= SHORT_TEXT) return writeAndHash(value, bytes, at, result, known);
    const { u8 } = bytes;
    const start = at + 1;
    let hash = 1;
    for (let i = 0; i < length; i++) {
      const unit = value.charCodeAt(i);
      if (unit >= 0x80) return writeAndHash(value, bytes, at, result, known);
      hash = (Math.imul(hash, 31) + unit) | 0;
      u8[start + i] = unit;
    }
    u8[at] = length;
    result[0] = hash;
    return start + length;
  }

  // UTF-8 has no byte 0xff, so adding one to each byte frees 0 to end the key. Other bytes may have no sort key.
  override writeSortKey({ u8, view }: Bytes, at: number, { view: key }: Bytes, keyAt: number): number {
    const length = readVint(u8, at);
    at += vintSize(length);
    const whole = length & ~3;
    let carried = 0;
    for (let i = 0; i < whole; i += 4) {
      const word = view.getInt32(at + i, true);
      key.setInt32(keyAt + i, word + ONES, true);
      carried |= word & ~(word + ONES);
    }
    const rest = (1 << (8 * (length - whole))) - 1;
    const last = view.getInt32(at + whole, true);
    key.setInt32(keyAt + whole, (last + ONES) & rest, true);
    carried |= last & ~(last + ONES) & rest;
    return (carried & (ONES << 7)) === 0 ? keyAt + length + 1 : NO_SORT_KEY;
  }
}

function writeAnyText(value: string, bytes: Bytes, at: number, known: EncodedText | undefined): number {
  const { u8 } = bytes;
  if (known !== undefined && known.length >= 0 && value === known.text) {
    const start = writeVint(u8, at, known.length);
    copyBytes(known.bytes, known.at, bytes, start, known.length);
    return start + known.length;
  }
  // The size of the length in front is only a guess until the text has been encoded.
  const guessedStart = at + vintSize(value.length);
  const end = encodeText(value, u8, guessedStart);
  const length = end - guessedStart;
  const start = at + vintSize(length);
  if (start !== guessedStart) u8.copyWithin(start, guessedStart, end);
  return writeVint(u8, at, length) + length;
}

function writeAndHash(
  value: string,
  bytes: Bytes,
  at: number,
  hash: Int32Array,
  known: EncodedText | undefined,
): number {
  const end = writeAnyText(value, bytes, at, known);
  const length = readVint(bytes.u8, at);
  hash[0] = hashBytes(bytes.u8, end - length, length);
  return end;
}

/** Hadoop's WritableComparator.hashBytes. It takes bytes as signed. */
export function hashBytes(bytes: Uint8Array, at: number, length: number, hash = 1): number {
  for (const end = at + length; at < end; at++) hash = (Math.imul(hash, 31) + ((bytes[at] << 24) >> 24)) | 0;
  return hash;
}

function hashOfWideText(text: string, from: number, hash: number): number {
  const character = new Uint8Array(6);
  for (const point of text.slice(from)) hash = hashBytes(character, 0, encodeText(point, character, 0), hash);
  return hash;
}

export const Text: Writable<string> = new TextType();
