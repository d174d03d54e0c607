import { isAsciiLine } from "../../../../engine/text/tokens";
import { declare, JavaObject, type Jvm } from "../../core";
import { toCharCodes } from "../base/codecs";
import { noSuchElement } from "../base/exceptions";
import { remembering } from "../base/remembering";

const WHITE_SPACE = " \t\n\r\f";

export class StringTokenizer extends JavaObject {
  static override java = declare(
    this,
    `class java.util.StringTokenizer implements Enumeration<Object>
      native StringTokenizer(String text)
      native StringTokenizer(String text, String delimiters)
      native StringTokenizer(String text, String delimiters, boolean returnDelimiters)
      boolean hasMoreTokens()
      String nextToken()
      String nextToken(String delimiters) as nextTokenBy
      int countTokens()`,
  );
  private at = 0;
  /** Where the next token starts, if `hasMoreTokens` has looked. */
  private start = -1;
  private readonly end: number;
  private marks: Uint8Array;
  /** The text's characters from `offset` on, if it is the input line. */
  private readonly bytes: Uint8Array | null;
  private readonly offset: number;

  constructor(
    jvm: Jvm,
    private readonly text: string,
    private delimiters = WHITE_SPACE,
    private readonly returnDelimiters = false,
  ) {
    super();
    this.end = text.length;
    this.marks = marksOf(delimiters);
    const line = jvm.environment.reading?.line;
    const isKnown = isAsciiLine(text, line);
    this.bytes = isKnown ? line.bytes.u8 : null;
    this.offset = isKnown ? line.at : 0;
  }

  hasMoreTokens(): boolean {
    return (this.start = this.tokenStart(this.at)) < this.end;
  }

  nextToken(): string {
    const start = this.start >= this.at ? this.start : this.tokenStart(this.at);
    this.at = start;
    if (start >= this.end) noSuchElement();
    this.at = this.tokenEnd(start);
    return this.text.slice(start, this.at);
  }

  nextTokenBy(delimiters: string): string {
    this.delimiters = delimiters;
    this.marks = marksOf(delimiters);
    this.start = -1;
    return this.nextToken();
  }

  hasMoreElements(): boolean {
    return this.hasMoreTokens();
  }

  nextElement(): string {
    return this.nextToken();
  }

  countTokens(): number {
    let count = 0;
    for (let at = this.tokenStart(this.at); at < this.end; at = this.tokenStart(this.tokenEnd(at))) count++;
    return count;
  }

  private tokenStart(at: number): number {
    if (!this.returnDelimiters) while (at < this.end && this.isDelimiter(at)) at++;
    return at;
  }

  private tokenEnd(start: number): number {
    let at = start;
    while (at < this.end && !this.isDelimiter(at)) at++;
    return at > start ? at : at + (this.text.codePointAt(at)! > 0xffff ? 2 : 1);
  }

  private isDelimiter(at: number): boolean {
    if (this.bytes !== null) return this.marks[this.bytes[this.offset + at]] === 1;
    const code = this.text.charCodeAt(at);
    return code < this.marks.length && this.marks[code] === 1 && (code < 0xd800 || this.isWholeDelimiter(at));
  }

  /** Half of a surrogate pair counts only with its other half. */
  private isWholeDelimiter(at: number): boolean {
    const start = at > 0 && this.text.codePointAt(at - 1)! > 0xffff ? at - 1 : at;
    return this.delimiters.includes(String.fromCodePoint(this.text.codePointAt(start)!));
  }
}

/** A 1 at the code of each delimiter. */
const marksOf = remembering((delimiters) => {
  const codes = toCharCodes(delimiters);
  const marks = new Uint8Array(Math.max(127, ...codes) + 1);
  for (const code of codes) marks[code] = 1;
  return marks;
});
