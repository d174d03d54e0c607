import { cellText, type Row } from "./rows";

export interface RowFilter {
  search: string;
  /** Whether the search looks in values as well as in keys. */
  inValues: boolean;
  /** Keys to leave out. */
  hidden: string[];
}

const NOT_ASCII = /[^\0-\x7f]/;
const OUTER_PUNCTUATION = /^\p{P}+|\p{P}+$/gu;
/** No listed word is longer, which saves decoding long keys. */
const LONGEST_WORD_BYTES = 32;

/** Upper case, because it has one form for ς and σ, and for ß and ss. */
function fold(text: string): string {
  return (NOT_ASCII.test(text) ? text.normalize("NFKC").replace(/[’‘ʼ]/g, "'") : text).toUpperCase();
}

/** Tests whether a row's key is one of these words. Hadoop's WordCount leaves "The" and "the," as they are. */
export function keyIsAmong(words: string[]): (row: Row) => boolean {
  const listed = new Set(words.map(fold));
  return ({ key, keyAt, keyLength }) =>
    listed.size > 0 &&
    keyLength <= LONGEST_WORD_BYTES &&
    listed.has(fold(cellText(key, keyAt, keyLength)).replace(OUTER_PUNCTUATION, ""));
}

export function passes({ search, inValues, hidden }: RowFilter): (row: Row) => boolean {
  const wanted = fold(search);
  const isHidden = keyIsAmong(hidden);
  const isFound = (row: Row) =>
    fold(cellText(row.key, row.keyAt, row.keyLength)).includes(wanted) ||
    (inValues && fold(cellText(row.value, row.valueAt, row.valueLength)).includes(wanted));
  return (row) => (wanted === "" || isFound(row)) && !isHidden(row);
}
