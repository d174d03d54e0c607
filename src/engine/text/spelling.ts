import { USUAL_HAN } from "./hanWords";

/** Soft hyphens, word joiners, variation selectors, Arabic's stretching stroke, and a joiner with nothing to join. */
const INVISIBLE = /[\u00ad\u2060\u0640]|\p{Variation_Selector}|(?:\u200c|\u200d)$/gu;
/** Signs that are typed in several ways, and a power, which must not become more digits of its base. */
const SIGNS = /[’‘ʼ´׳"”]|(?<=\d)[⁰¹²³⁴-⁹]/g;

const NOT_ASCII = /[^ -~]/;

function plainSign(sign: string): string {
  return '"”'.includes(sign) ? "״" : "’‘ʼ´׳".includes(sign) ? "'" : `^${sign}`;
}

/** One spelling for every case, composed and decomposed accents, ligatures, full-width letters and apostrophes. */
export function fold(word: string, dotlessI: boolean): string {
  if (!dotlessI && !NOT_ASCII.test(word)) return word.toLowerCase();
  const plain = word.replace(SIGNS, plainSign).replace(INVISIBLE, "").normalize("NFKC");
  return (dotlessI ? plain.replaceAll("I", "ı") : plain).toLowerCase().replaceAll("i\u0307", "i");
}

/** Text copied from a PDF often has radicals for characters. NFKC on all of it would take Thai vowels apart. */
export function foldUnspaced(text: string): string {
  if (USUAL_HAN.test(text)) return text;
  return text
    .replace(INVISIBLE, "")
    .replace(/[\p{Radical}\uff66-\uff9f]+/gu, (forms) => forms.normalize("NFKC"))
    .replace(/[⁰¹²³⁴-⁹₀-₉]/g, "")
    .normalize();
}
