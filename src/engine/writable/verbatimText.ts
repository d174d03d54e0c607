import type { Bytes } from "../storage/bytes";
import type { DataOutput } from "./dataOutput";
import { printUntyped } from "./format";
import { hashBytes, Text } from "./text";
import { MAX_VINT_SIZE, readVint, vintSize, writeVint } from "./vint";
import { type EncodedText, Writable } from "./writable";

type Content = string | Uint8Array;

/**
 * Text for the languages that can see its bytes. Hadoop's Text keeps bytes that are not UTF-8, which a string cannot
 * hold. So this type also takes bytes, and gives bytes back wherever a string might lose some.
 */
class VerbatimTextType extends Writable<Content> {
  readonly className = Text.className;
  override readonly hasSortKey = true;

  accepts(value: unknown): boolean {
    return typeof value === "string" || value instanceof Uint8Array;
  }

  writeTo(value: Content, out: DataOutput): void {
    if (typeof value === "string") return Text.writeTo(value, out);
    out.writeVLong(value.length);
    out.write(value);
  }

  read(bytes: Bytes, at: number, previous?: Content): Content {
    const text = Text.read(bytes, at, typeof previous === "string" ? previous : undefined);
    return text.includes("\ufffd") ? new Uint8Array(contentAt(bytes, at)) : text;
  }

  sizeAt(bytes: Bytes, at: number): number {
    return Text.sizeAt(bytes, at);
  }

  compare(a: Bytes, aAt: number, b: Bytes, bAt: number): number {
    return Text.compare(a, aAt, b, bAt);
  }

  hashCode(value: Content): number {
    return typeof value === "string" ? Text.hashCode(value) : hashBytes(value, 0, value.length);
  }

  override format(value: Content): string {
    return printUntyped(value);
  }

  override copy(value: Content): Content {
    return typeof value === "string" ? value : value.slice();
  }

  override maxSize(value: Content): number {
    return typeof value === "string" ? Text.maxSize(value) : MAX_VINT_SIZE + value.length;
  }

  override write(value: Content, bytes: Bytes, at: number, known?: EncodedText): number {
    if (typeof value === "string") return Text.write(value, bytes, at, known);
    const start = writeVint(bytes.u8, at, value.length);
    bytes.u8.set(value, start);
    return start + value.length;
  }

  override writeHashed(value: Content, bytes: Bytes, at: number, hash: Int32Array, known?: EncodedText): number {
    if (typeof value === "string") return Text.writeHashed(value, bytes, at, hash, known);
    return super.writeHashed(value, bytes, at, hash);
  }

  override writeSortKey(bytes: Bytes, at: number, key: Bytes, keyAt: number): number {
    return Text.writeSortKey(bytes, at, key, keyAt);
  }
}

function contentAt({ u8 }: Bytes, at: number): Uint8Array {
  const length = readVint(u8, at);
  return u8.subarray(at + vintSize(length), at + vintSize(length) + length);
}

export const VerbatimText: Writable<Content> = new VerbatimTextType();
