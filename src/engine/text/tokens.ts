/** Space, tab, LF, form feed and CR, as bits. */
const BLANKS = (1 << 9) | (1 << 10) | (1 << 12) | (1 << 13);

function isBlank(unit: number): boolean {
  return unit <= 32 && (unit === 32 || ((BLANKS >> unit) & 1) === 1);
}

class Tokens implements IterableIterator<string> {
  private at = 0;

  constructor(private readonly text: string) {}

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<string> {
    const { text } = this;
    const { length } = text;
    let start = this.at;
    while (start < length && isBlank(text.charCodeAt(start))) start++;
    const done = start >= length;
    let end = start + 1;
    while (end < length && !isBlank(text.charCodeAt(end))) end++;
    this.at = end + 1;
    return { done, value: done ? undefined : text.substring(start, end) } as IteratorResult<string>;
  }
}

/**
 * The runs of characters between white space, as Java's StringTokenizer gives them: one at a time, so
 * that a very long line needs no list. `[...tokens(line)]` makes one.
 */
export function tokens(line: string): IterableIterator<string> {
  if (typeof line !== "string") throw new TypeError(`tokens() takes text, not ${String(line)}`);
  return new Tokens(line);
}
