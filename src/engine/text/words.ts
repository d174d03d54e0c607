// What a character does in a word. The rules are Unicode's word boundaries, cut down to one scan.
const UNKNOWN = 0;
const LETTER = 1;
const DIGIT = 2;
/** An accent or an invisible joiner: it goes on with a word but starts none. */
const MARK = 3;
/** Stays within a word between two letters, or between two digits: don't, e.g, 3.14. */
const INNER = 4;
const COMMA = 5;
const UNDERSCORE = 6;
/** Of a script written without spaces, which takes a dictionary to cut. */
const UNSPACED = 7;
const GAP = 8;

const CLASSES: [number, RegExp][] = [
  [INNER, /['’‘ʼ＇´.·״׳]/],
  [
    UNSPACED,
    /(?=[\p{L}\p{Nl}\p{Radical}])[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u,
  ],
  [LETTER, /[\p{L}\p{Nl}]/u],
  [DIGIT, /\p{Nd}/u],
  [MARK, /\p{M}|\u00ad|\u200c|\u200d|\u2060/u],
  [COMMA, /,/],
  [UNDERSCORE, /_/],
];

const classes = new Uint8Array(0x110000);

function classOf(point: number): number {
  if (classes[point] !== UNKNOWN) return classes[point];
  const character = String.fromCodePoint(point);
  return (classes[point] = CLASSES.find(([, pattern]) => pattern.test(character))?.[0] ?? GAP);
}

/** The segmenter is slow, and quadratic in some engines, so it gets this many characters at a time. */
const PIECE = 256;
let segmenter: Intl.Segmenter | undefined;

/** Soft hyphens, word joiners and variation selectors, and a joiner with nothing after it to join. */
const INVISIBLE = /\u00ad|\u2060|\p{Variation_Selector}|(?:\u200c|\u200d)$/gu;

/** One spelling for composed and decomposed accents, ligatures, full-width letters, apostrophes, and İ and i. */
function fold(word: string): string {
  return word
    .replace(/[’‘ʼ´]/g, "'")
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("i\u0307", "i");
}

/** Text copied from a PDF often has radicals for characters. NFKC on all of it would take Thai vowels apart. */
function foldUnspaced(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(/[\p{Radical}\uff66-\uff9f]+/gu, (forms) => forms.normalize("NFKC"))
    .normalize();
}

const ESCAPE = 0x1b;

/** A saved terminal log has colour codes, whose digits and letter would stick to the next word. */
function escapeLength(text: string, at: number): number {
  return 1 + (text.slice(at + 1, at + 64).match(/^\[[\d;:]*[mK]/)?.[0].length ?? 0);
}

class Words implements IterableIterator<string> {
  private at = 0;
  /** Words that the segmenter has cut and that are still to be handed out, last first. */
  private queued: string[] | null = null;
  /** The last word of a piece, which the next piece may complete. */
  private carried = "";

  constructor(private readonly text: string) {}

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
    const { text } = this;
    let end = start;
    let previous = LETTER;
    let bits = 0;
    let hasCapital = false;
    while (end < text.length) {
      const point = text.codePointAt(end)!;
      const kind = classOf(point);
      if (kind <= DIGIT) previous = kind;
      else if (kind >= UNSPACED || (kind !== MARK && !this.joins(previous, kind, end + 1))) break;
      bits |= point;
      hasCapital ||= point <= 0x5a;
      end += point > 0xffff ? 2 : 1;
    }
    this.at = end;
    const word = text.substring(start, end);
    return bits >= 0x80 ? fold(word) : hasCapital ? word.toLowerCase() : word;
  }

  private joins(before: number, joiner: number, afterAt: number): boolean {
    const after = afterAt < this.text.length ? classOf(this.text.codePointAt(afterAt)!) : GAP;
    if (joiner === UNDERSCORE) return after <= DIGIT;
    if (joiner === COMMA) return before === DIGIT && after === DIGIT;
    // An apostrophe also joins a digit to a letter: 1990's.
    return after === before || (after === LETTER && this.text[afterAt - 1] !== ".");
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
    segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
    const piece = this.carried + foldUnspaced(text.substring(start, end));
    const cut = Array.from(segmenter.segment(piece), ({ segment }) => segment);
    // A full piece may end inside a word, so its last one is cut again with what follows.
    this.carried = goesOn && cut.length > 1 ? cut.pop()! : "";
    this.at = end;
    this.queued = cut.reverse();
    return this.queued.pop()!;
  }
}

/**
 * The words of a line as a person counts them: in lower case, without the punctuation around them,
 * with "don't" whole, and with Chinese, Japanese and Thai cut into words.
 */
export function words(line: string): IterableIterator<string> {
  if (typeof line !== "string") throw new TypeError(`words() takes text, not ${String(line)}`);
  return new Words(line);
}
