import { HanDictionary } from "./hanDictionary";
import { USUAL_HAN } from "./hanWords";

/** Cuts a piece of a script that has no spaces into its words, and gives them last first. */
export type Cutter = (piece: string) => string[];

let segmenter: Intl.Segmenter | undefined;

export const builtInCutter: Cutter = (piece) => {
  if (piece.length === 1) return [piece];
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const segments = segmenter.segment(piece);
  const cut: string[] = [];
  // An iterator over the segments would make a second copy of the segmenter, which costs more than cutting a phrase.
  for (let at = 0; at < piece.length; at += cut[cut.length - 1].length) cut.push(segments.containing(at)!.segment);
  return cut.reverse();
};

/**
 * Cuts Chinese as ICU's segmenter does, but many times faster. `readHanWords` is called when Chinese is first met, and
 * gives null if the file cannot be had, as when a browser is offline.
 */
export function dictionaryCutter(readHanWords: () => Uint8Array | null): Cutter {
  let dictionary: HanDictionary | null | undefined;
  return (piece) => {
    if (!USUAL_HAN.test(piece)) return builtInCutter(piece);
    if (dictionary === undefined) {
      const file = readHanWords();
      dictionary = file && new HanDictionary(file);
    }
    return dictionary === null ? builtInCutter(piece) : dictionary.cut(piece);
  };
}
