// Hadoop's variable-length integer. Only lengths are written with it here, so values are 0 to 2^31 - 1.

export const MAX_VINT_SIZE = 5;

export function vintSize(value: number): number {
  return value < 128 ? 1 : 5 - (Math.clz32(value) >> 3);
}

/** Returns the position after the number. */
export function writeVint(bytes: Uint8Array, at: number, value: number): number {
  if (value < 128) {
    bytes[at] = value;
    return at + 1;
  }
  const digits = vintSize(value) - 1;
  bytes[at++] = -112 - digits;
  for (let shift = 8 * (digits - 1); shift >= 0; shift -= 8) bytes[at++] = value >>> shift;
  return at;
}

/** Also reads the one-byte negative numbers, of which IFile uses -1. */
export function readVint(bytes: Uint8Array, at: number): number {
  const first = (bytes[at] << 24) >> 24;
  if (first >= -112) return first;
  let value = 0;
  for (let digits = -112 - first; digits > 0; digits--) value = (value << 8) | bytes[++at];
  return value;
}
