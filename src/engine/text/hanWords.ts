// The file that holds a dictionary of Chinese words. The build writes it, and a worker reads it.
import { gunzipSync, gzipSync } from "fflate";

/** Nearly all Chinese, simplified or traditional, is written in this block. */
export const USUAL_HAN = /^[\u4e00-\u9fff]*$/;
export const FIRST_HAN = 0x4e00;
export const HAN_COUNT = 0xa000 - FIRST_HAN;

/** The cost of what is only the start of a word. */
export const NO_WORD = 0;

/** Each distinct start of a word, in order: its length, the two bytes of its last character, and its cost. */
export type HanWords = [lengths: Uint8Array, highBytes: Uint8Array, lowBytes: Uint8Array, costs: Uint8Array];

/** `entries` are in order, with costs from 1 to 255. Those with other characters than the usual ones are left out. */
export function packHanWords(entries: [word: string, cost: number][]): Uint8Array {
  const [lengths, highBytes, lowBytes, costs]: number[][] = [[], [], [], []];
  let previous = "";
  for (const [word, cost] of entries.filter(([word]) => USUAL_HAN.test(word))) {
    for (let length = 1; length <= word.length; length++) {
      if (previous.startsWith(word.slice(0, length))) continue;
      lengths.push(length);
      highBytes.push(word.charCodeAt(length - 1) >> 8);
      lowBytes.push(word.charCodeAt(length - 1) & 0xff);
      costs.push(length === word.length ? cost : NO_WORD);
    }
    previous = word;
  }
  return gzipSync(Uint8Array.from(lengths.concat(highBytes, lowBytes, costs)), { mtime: 0 });
}

export function unpackHanWords(file: Uint8Array): HanWords {
  const bytes = gunzipSync(file);
  const count = bytes.length / 4;
  const column = (index: number) => bytes.subarray(index * count, (index + 1) * count);
  return [column(0), column(1), column(2), column(3)];
}
