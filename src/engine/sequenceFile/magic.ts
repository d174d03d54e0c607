export const MAGIC = [..."SEQ\x06"].map((character) => character.charCodeAt(0));

export function isSequenceFile(start: Uint8Array): boolean {
  return MAGIC.every((byte, i) => start[i] === byte);
}
