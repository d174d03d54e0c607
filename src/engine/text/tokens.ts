import { describe } from "../writable/describe";
import type { EncodedText } from "../writable/writable.ts";

/** Space, tab, LF, form feed and CR. */
const BLANKS = Uint8Array.from({ length: 256 }, (_, unit) => +" \t\n\f\r".includes(String.fromCharCode(unit)));

/** Whether the text's characters are the known bytes. A line's own are slower to read, as it is a slice. */
export function isAsciiLine(text: string, known: EncodedText | undefined): known is EncodedText {
  return known !== undefined && known.length === text.length && known.text === text;
}

class Tokens implements IterableIterator<string> {
  private at = 0;
  /** The text's characters from `offset` on, if they are known as bytes. */
  private readonly bytes: Uint8Array | null;
  private readonly offset: number;

  constructor(
    private readonly text: string,
    known: EncodedText | undefined,
  ) {
    const isKnown = isAsciiLine(text, known);
    this.bytes = isKnown ? known.bytes.u8 : null;
    this.offset = isKnown ? known.at : 0;
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<string> {
    const { text } = this;
    const { length } = text;
    let start = this.at;
    while (start < length && this.isBlankAt(start)) start++;
    const done = start >= length;
    let end = start + 1;
    while (end < length && !this.isBlankAt(end)) end++;
    this.at = end + 1;
    return { done, value: done ? undefined : text.substring(start, end) } as IteratorResult<string>;
  }

  private isBlankAt(at: number): boolean {
    const unit = this.bytes === null ? this.text.charCodeAt(at) : this.bytes[this.offset + at];
    return unit <= 32 && BLANKS[unit] === 1;
  }
}

/**
 * The runs of characters between white space, as Java's StringTokenizer gives them: one at a time, so
 * that a very long line needs no list. `[...tokens(line)]` makes one.
 */
export function tokens(line: string): IterableIterator<string> {
  return tokensOf(line, undefined);
}

/** `known` is the input line that a reader stands at, which `line` usually is. */
export function tokensOf(line: string, known: EncodedText | undefined): IterableIterator<string> {
  if (typeof line !== "string") throw new TypeError(`tokens() takes text, not ${describe(line)}`);
  return new Tokens(line, known);
}
