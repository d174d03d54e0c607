const LF = 0x0a;
const CR = 0x0d;

/** Finds where records end, in decoded text for speed and in bytes for Hadoop's offsets. */
export interface Terminators {
  /** The most bytes that one terminator can have. */
  readonly longest: number;
  /** The size of the terminator last found, in the units searched. */
  readonly length: number;
  /** Starts on new text. */
  reset(): void;
  /** The position of the first terminator at or after `from`, or -1. `from` never goes back. */
  inText(text: string, from: number): number;
  inBytes(bytes: Uint8Array, from: number): number;
}

/** LF, CR, or CR LF as one. */
export class LineEnds implements Terminators {
  readonly longest = 2;
  length = 1;
  // Remembered, so that a file without one of the two is not searched to its end for every line.
  private nextLf = -1;
  private nextCr = -1;

  reset(): void {
    this.nextLf = this.nextCr = -1;
  }

  inText(text: string, from: number): number {
    if (this.nextLf < from) this.nextLf = indexOrEnd(text, "\n", from);
    if (this.nextCr < from) this.nextCr = indexOrEnd(text, "\r", from);
    const at = this.nextLf < this.nextCr ? this.nextLf : this.nextCr;
    this.length = this.nextLf === this.nextCr + 1 && this.nextLf < text.length ? 2 : 1;
    return at < text.length ? at : -1;
  }

  inBytes(bytes: Uint8Array, from: number): number {
    for (let at = from; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte !== LF && byte !== CR) continue;
      this.length = byte === CR && bytes[at + 1] === LF ? 2 : 1;
      return at;
    }
    return -1;
  }
}

function indexOrEnd(text: string, search: string, from: number): number {
  const at = text.indexOf(search, from);
  return at < 0 ? text.length : at;
}

/** `textinputformat.record.delimiter`. */
export class Delimiter implements Terminators {
  readonly longest: number;
  length = 0;
  private readonly pattern: Uint8Array;

  constructor(private readonly delimiter: string) {
    this.pattern = new TextEncoder().encode(delimiter);
    this.longest = this.pattern.length;
  }

  reset(): void {}

  inText(text: string, from: number): number {
    this.length = this.delimiter.length;
    return text.indexOf(this.delimiter, from);
  }

  inBytes(bytes: Uint8Array, from: number): number {
    const { pattern } = this;
    this.length = pattern.length;
    let at = bytes.indexOf(pattern[0], from);
    while (at >= 0 && !pattern.every((byte, i) => bytes[at + i] === byte)) at = bytes.indexOf(pattern[0], at + 1);
    return at;
  }
}
