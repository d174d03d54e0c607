// Bytes to text and back, with Java's treatment of what does not fit: U+FFFD in text, and ? in bytes.

export interface Codec {
  decode(bytes: Uint8Array): string;
  encode(text: string): Uint8Array;
}

const QUESTION_MARK = 63;
const REPLACEMENT = 0xfffd;

export function fromCharCodes(codes: Uint8Array | Uint16Array): string {
  let text = "";
  for (let at = 0; at < codes.length; at += 8192) {
    text += String.fromCharCode.apply(null, codes.subarray(at, at + 8192) as unknown as number[]);
  }
  return text;
}

export function toCharCodes(text: string): Uint16Array {
  const codes = new Uint16Array(text.length);
  for (let i = 0; i < text.length; i++) codes[i] = text.charCodeAt(i);
  return codes;
}

/** The range must have been checked. */
export const unsigned = (bytes: Int8Array, offset = 0, length = bytes.length) =>
  new Uint8Array(bytes.buffer, bytes.byteOffset + offset, length);
export const signed = (bytes: Uint8Array) => new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);

const utf8Decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const utf8Encoder = new TextEncoder();

export const utf8: Codec = {
  decode(bytes) {
    const text = utf8Decoder.decode(bytes);
    if (!text.includes("\ufffd")) return text;
    // Java replaces an encoded surrogate once, not once for each of its bytes.
    const parts = fromCharCodes(bytes).split(/\xed[\xa0-\xbf][\x80-\xbf]?/);
    return parts.map((part) => utf8Decoder.decode(new Uint8Array(toCharCodes(part)))).join("\ufffd");
  },
  encode: (text) => utf8Encoder.encode(text.isWellFormed() ? text : text.replace(/\p{Cs}/gu, "?")),
};

export function singleByte(highest: number): Codec {
  return {
    decode: (bytes) => fromCharCodes(Uint16Array.from(bytes, (byte) => (byte > highest ? REPLACEMENT : byte))),
    encode: (text) => Uint8Array.from(text, (c) => (c.charCodeAt(0) > highest ? QUESTION_MARK : c.charCodeAt(0))),
  };
}

/** Without an order, it reads a byte order mark if there is one, and writes one. */
export function utf16(order?: "be" | "le"): Codec {
  return {
    decode(bytes) {
      const marked = bytes[0] === 0xff && bytes[1] === 0xfe ? "le" : "be";
      return new TextDecoder(`utf-16${order ?? marked}`, { ignoreBOM: Boolean(order) }).decode(bytes);
    },
    encode(text) {
      const codes = toCharCodes((order || !text ? "" : "\ufeff") + text.toWellFormed());
      const view = new DataView(codes.buffer);
      codes.forEach((code, i) => view.setUint16(2 * i, code, order === "le"));
      return new Uint8Array(codes.buffer);
    },
  };
}
