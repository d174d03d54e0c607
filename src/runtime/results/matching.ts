import type { Row } from "../../engine/output/rows";
import { keyText, valueText } from "./rows";

export interface RowFilter {
  search: string;
  /** Whether the search looks in values as well as in keys. */
  inValues: boolean;
  /** Keys to leave out. */
  hidden: string[];
}

const NOT_ASCII = /[^\0-\x7f]/;
const NOT_PLAIN = /[^a-z0-9]/;
const OUTER_PUNCTUATION = /^\p{P}+|\p{P}+$/gu;
/** No listed word is longer, which saves decoding long keys. */
const LONGEST_WORD_BYTES = 32;

/** One spelling for every case and form of a text. The way through upper case makes ß equal ss. */
function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.normalize("NFKC").replace(/[’‘ʼ]/g, "'").toUpperCase().toLowerCase().replaceAll("ς", "σ");
}

function withoutPunctuation(word: string): string {
  return NOT_PLAIN.test(word) ? word.replace(OUTER_PUNCTUATION, "") : word;
}

/** Tests whether a row's key is one of these words. Hadoop's WordCount leaves "The" and "the," as they are. */
export function keyIsAmong(words: string[]): (row: Row) => boolean {
  const listed = new Set(words.map(fold));
  return (row) =>
    listed.size > 0 && row.keyLength <= LONGEST_WORD_BYTES && listed.has(withoutPunctuation(fold(keyText(row))));
}

export function passes({ search, inValues, hidden }: RowFilter): (row: Row) => boolean {
  const wanted = fold(search);
  const isHidden = keyIsAmong(hidden);
  const isFound = (row: Row) =>
    fold(keyText(row)).includes(wanted) || (inValues && fold(valueText(row)).includes(wanted));
  return (row) => (wanted === "" || isFound(row)) && !isHidden(row);
}
