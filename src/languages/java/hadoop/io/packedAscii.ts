// Four ASCII characters fit in one small integer, seven bits each. Zeros follow the text's end, so it can have no NUL.

export const NOT_ASCII = -1;

export function packAscii(text: string, start: number): number {
  let packed = 0;
  for (let at = start; at < start + 4; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (code >= 0x80 || (code === 0 && at < text.length)) return NOT_ASCII;
    packed = (packed << 7) | code;
  }
  return packed;
}

/** The same from four bytes read as an int, of which only the first `count` belong to the text. */
export function packBytes(bytes: number, count: number): number {
  const mask = count >= 4 ? -1 : count <= 0 ? 0 : -1 << (32 - 8 * count);
  const text = bytes & mask;
  // Taking one from a NUL sets its top bit too.
  if (((text | (text - (0x01010101 & mask))) & 0x80808080) !== 0) return NOT_ASCII;
  return ((text >> 3) & 0xfe00000) | ((text >> 2) & 0x1fc000) | ((text >> 1) & 0x3f80) | (text & 0x7f);
}

export function unpackAscii(head: number, middle: number, tail: number, length: number): string {
  // prettier-ignore
  return String.fromCharCode(
    head >> 21, (head >> 14) & 0x7f, (head >> 7) & 0x7f, head & 0x7f,
    middle >> 21, (middle >> 14) & 0x7f, (middle >> 7) & 0x7f, middle & 0x7f,
    tail >> 21, (tail >> 14) & 0x7f, (tail >> 7) & 0x7f, tail & 0x7f,
  ).substring(0, length);
}

/** Between the first two characters that differ. 0 if there are none, or if one text ends there. */
export function firstDifference(a: number, b: number): number {
  if (a === b || (a | b) < 0) return 0;
  const shift = 7 * (((31 - Math.clz32(a ^ b)) / 7) | 0);
  const left = (a >> shift) & 0x7f;
  const right = (b >> shift) & 0x7f;
  return left === 0 || right === 0 ? 0 : left - right;
}
