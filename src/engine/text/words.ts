import { addressEnd } from "./addresses";
import { ADDRESS_SIGN, classOf, DIGIT, JOINER, LETTER, MARK, UNSPACED } from "./characters";
import { builtInCutter, type Cutter } from "./cutters.ts";
import { joins } from "./joiners";
import { fold, foldUnspaced } from "./spelling";
import { ANY_LANGUAGE, type TextLanguage } from "./textLanguage.ts";

/** The built-in segmenter is quadratic in some engines, so a cutter gets this many characters at a time. */
const PIECE = 256;

const ESCAPE = 0x1b;

/** A saved terminal log has colour codes, whose digits and letter would stick to the next word. */
function escapeLength(text: string, at: number): number {
  return 1 + (text.slice(at + 1, at + 64).match(/^\[[\d;:]*[mK]/)?.[0].length ?? 0);
}

class Words implements IterableIterator<string> {
  private at = 0;
  /** Words that have been cut and are still to be handed out, last first. */
  private queued: string[] | null = null;
  /** The last word of a piece, which the next piece may complete. */
  private carried = "";

  constructor(
    private readonly text: string,
    private readonly language: TextLanguage,
    private readonly cutter: Cutter,
  ) {}

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<string> {
    const value = this.queued?.pop() ?? this.scan();
    return { done: value === undefined, value } as IteratorResult<string>;
  }

  private scan(): string | undefined {
    const { text } = this;
    for (let at = this.at; at < text.length;) {
      const point = text.codePointAt(at)!;
      const kind = classOf(point);
      if (kind <= DIGIT) return this.spacedWord(at);
      if (kind === UNSPACED) return this.unspacedWord(at);
      at += point > 0xffff ? 2 : point === ESCAPE ? escapeLength(text, at) : 1;
    }
    this.at = text.length;
    return undefined;
  }

  private spacedWord(start: number): string {
    const { text, language } = this;
    let end = start;
    let kind = LETTER;
    let previous = LETTER;
    let bits = 0;
    let hasCapital = false;
    while (end < text.length) {
      const point = text.codePointAt(end)!;
      kind = classOf(point);
      if (kind <= DIGIT) previous = kind;
      else if (kind > JOINER || (kind === JOINER && !joins(text, start, end, previous, language))) break;
      bits |= point;
      hasCapital ||= point <= 0x5a;
      end += point > 0xffff ? 2 : 1;
    }
    this.at = end;
    if (bits >= 0x80 || kind === ADDRESS_SIGN || language.dotlessI || language.elision !== null)
      return this.unusualWord(start, end, kind);
    const word = text.substring(start, end);
    return hasCapital ? word.toLowerCase() : word;
  }

  /** Kept apart from the scan, which is then small enough to be compiled into the mapper. `next` follows the word. */
  private unusualWord(start: number, end: number, next: number): string {
    const { text, language } = this;
    if (next === ADDRESS_SIGN) this.at = Math.max(end, addressEnd(text, start));
    const isAddress = this.at > end;
    const word = fold(text.substring(start, this.at), language.dotlessI && !isAddress);
    if (language.elision === null || !word.includes("'")) return word;
    this.queued = word.split(language.elision).reverse();
    return this.queued.pop()!;
  }

  private unspacedWord(start: number): string {
    const { text } = this;
    let end = start;
    let goesOn = false;
    while (end < text.length) {
      const point = text.codePointAt(end)!;
      const kind = classOf(point);
      goesOn = kind === UNSPACED && end - start >= PIECE;
      if (goesOn || (kind !== UNSPACED && kind !== MARK)) break;
      end += point > 0xffff ? 2 : 1;
    }
    const cut = this.cutter(this.carried + foldUnspaced(text.substring(start, end)));
    // A full piece may end inside a word, so its last one is cut again with what follows.
    this.carried = goesOn && cut.length > 1 ? cut.shift()! : "";
    this.at = end;
    this.queued = cut;
    return this.queued.pop()!;
  }
}

/**
 * The words of a line as a person counts them: in lower case, without the punctuation around them,
 * with "don't" whole, and with Chinese, Japanese and Thai cut into words.
 */
export function words(line: string): IterableIterator<string> {
  return wordsIn(ANY_LANGUAGE, line);
}

export function wordsIn(language: TextLanguage, line: string, cutter = builtInCutter): IterableIterator<string> {
  if (typeof line !== "string") throw new TypeError(`words() takes text, not ${String(line)}`);
  return new Words(line, language, cutter);
}
