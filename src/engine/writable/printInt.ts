/** The most characters that an int has, with its sign. */
export const MAX_DIGITS = 11;
const MINUS = 0x2d;
const ZERO = 0x30;

/** The two digits of each number below 100. */
const PAIRS = Uint8Array.from({ length: 200 }, (_, i) => ZERO + (i % 2 === 0 ? Math.floor(i / 20) : (i >> 1) % 10));
const POWERS = Uint32Array.from({ length: 10 }, (_, exponent) => 10 ** exponent);

/** Writes an int in decimal, and returns the position after it. */
export function printInt(value: number, bytes: Uint8Array, at: number): number {
  // The sign is written either way, since a branch on it would be guessed wrong half the time.
  bytes[at] = MINUS;
  at += value >>> 31;
  let rest = Math.abs(value) >>> 0;
  // A bit is worth 1233/4096 of a digit.
  const exponent = ((32 - Math.clz32(rest)) * 1233) >> 12;
  const end = at + exponent + +((rest | 1) >>> 0 >= POWERS[exponent]);
  let next = end;
  for (; rest >= 10; next -= 2) {
    const hundreds = (rest / 100) >>> 0;
    const pair = 2 * (rest - 100 * hundreds);
    bytes[next - 2] = PAIRS[pair];
    bytes[next - 1] = PAIRS[pair + 1];
    rest = hundreds;
  }
  if (next > at) bytes[at] = ZERO + rest;
  return end;
}
