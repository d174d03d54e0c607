export type DecimalMark = "point" | "comma";

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = {
  point: /^[+-]?[1-9]\d{0,2}([,\s'’])\d{3}(\1\d{3})*(\.\d+)?$/,
  comma: /^[+-]?[1-9]\d{0,2}([.\s'’])\d{3}(\1\d{3})*(,\d+)?$/,
};
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
/** Up to here, digits and powers of ten are exact as doubles, and so their quotient is the nearest one. */
const EXACT_DIGITS = 15;

/**
 * Most numbers are short, and are quickest added up from their digits. NaN for all others, and for those with three
 * decimals in a column of whole numbers, as the point may then stand between thousands.
 */
export function shortNumber(text: string, isWhole: boolean, start = 0, end = text.length): number {
  if (end - start > EXACT_DIGITS) return NaN;
  const first = text.charCodeAt(start) === MINUS ? start + 1 : start;
  let digits = 0;
  let scale = 0;
  for (let i = first; i < end; i++) {
    const unit = text.charCodeAt(i);
    if (unit >= ZERO && unit <= ZERO + 9) {
      digits = 10 * digits + unit - ZERO;
      scale *= 10;
    } else if (unit === POINT && scale === 0 && i > first) scale = 1;
    else return NaN;
  }
  if (end === first || (isWhole && scale === 1000)) return NaN;
  const number = scale === 0 ? digits : digits / scale;
  return first > start ? -number : number;
}

/** The number as those with this decimal mark write it, or NaN. */
export function readNumber(typed: string, mark: DecimalMark): number {
  let text = typed.replace(/[＋－．，０-９]/g, (wide) => wide.normalize("NFKC")).replace(/^[−–]/, "-");
  const between = GROUPED[mark].exec(text)?.[1];
  if (between) text = text.replaceAll(between, "");
  if (mark === "comma") text = text.includes(".") ? "" : text.replace(",", ".");
  return PLAIN.test(text) ? Number(text) : NaN;
}

export function looksLikeNumber(text: string): boolean {
  return !Number.isNaN(readNumber(text, "point")) || !Number.isNaN(readNumber(text, "comma"));
}

/** Whether a decimal comma would change the number. Among fractions, 1.234 is taken as it stands. */
export function dependsOnMark(text: string, isWhole: boolean): boolean {
  const comma = readNumber(text, "comma");
  return !Number.isNaN(comma) && comma !== readNumber(text, "point") && (isWhole || !PLAIN.test(text));
}
