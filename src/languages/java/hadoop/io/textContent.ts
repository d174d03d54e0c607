import { decodeText, spells } from "../../../../engine/writable/utf8";
import { VerbatimText } from "../../../../engine/writable/verbatimText";
import { newArray, primitiveClasses } from "../../core";
import { signed, unsigned, utf8 } from "../../jdk/base/codecs";
import type { DataInput } from "../../jdk/io/DataInput";
import type { DataOutput } from "../../jdk/io/DataOutput";
import { RecordInput } from "./RecordInput";
import { RecordOutput } from "./RecordOutput";
import { readVInt, writeVLong } from "./vints";

/** A string, or bytes that may not be UTF-8. Those are never changed. */
export type TextContent = string | Uint8Array;

export function textContent(bytes: Uint8Array, start: number, length: number): TextContent {
  const text = decodeText(bytes, start, length);
  return text.includes("\ufffd") ? new Uint8Array(bytes.subarray(start, start + length)) : text;
}

export function writeContent(out: DataOutput, content: TextContent): void {
  if (out instanceof RecordOutput) return VerbatimText.writeTo(content, out.target);
  const bytes = typeof content === "string" ? utf8.encode(content) : content;
  writeVLong(out, bytes.length);
  out.writeRange(signed(bytes), 0, bytes.length);
}

export function readContent(input: DataInput, previous?: TextContent | null): TextContent {
  const length = readVInt(input);
  if (!(input instanceof RecordInput)) return textContent(unsigned(readBytes(input, length)), 0, length);
  const at = input.take(length);
  const { u8 } = input.source.bytes;
  // Sorted records repeat their text.
  return typeof previous === "string" && spells(u8, at, length, previous) ? previous : textContent(u8, at, length);
}

export function readBytes(input: DataInput, length: number): Int8Array {
  const bytes = newArray(primitiveClasses.byte, length) as Int8Array;
  input.readFully(bytes, 0, length);
  return bytes;
}
