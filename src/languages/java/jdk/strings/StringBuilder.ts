import { compareStrings, declare, IndexOutOfBoundsException, NegativeArraySizeException } from "../../core";
import { StringIndexOutOfBoundsException } from "../base/exceptions";
import { textOf, type Characters } from "../base/interfaces";
import { doubleToString } from "../../../../engine/writable/digits";
import { CharSequence } from "./CharSequence";
import { addTypedForms, forEveryType, plainText } from "./printable";
import { JavaString } from "./String";

function builderDeclaration(name: string): string {
  return `final class java.lang.${name} implements CharSequence, Appendable, Comparable<${name}>, Serializable
    ${name}()
    ${name}(int capacity)
    ${name}(String text)
    ${name}(CharSequence text)
    ${forEveryType((value, suffix) => `${name} append(${value}) as append${suffix}`)}
    ${name} append(CharSequence text)
    ${name} append(CharSequence text, int start, int end) as appendPart
    ${name} append(char[] chars, int offset, int count) as appendSomeChars
    ${name} appendCodePoint(int codePoint)
    ${forEveryType((value, suffix) => `${name} insert(int offset, ${value}) as insert${suffix}`)}
    ${name} delete(int start, int end)
    ${name} deleteCharAt(int index)
    ${name} replace(int start, int end, String text)
    ${name} reverse()
    void setCharAt(int index, char c)
    void setLength(int length)
    String substring(int start)
    String substring(int start, int end)
    int indexOf(String part)
    int indexOf(String part, int from)
    int lastIndexOf(String part)
    int lastIndexOf(String part, int from)
    int compareTo(${name} other)`;
}

/** The tail keeps so many characters before the latest one that was read or changed. */
const MARGIN = 128;

/**
 * JavaScript engines make adding to a string cheap, but copy all of it when it is next read. Programs mostly read and
 * cut the end, as in dropping a last comma, so that is a short string of its own.
 */
abstract class Builder extends CharSequence {
  private head = "";
  private tail: string;

  constructor(start: number | Characters = "") {
    super();
    if (typeof start === "number" && start < 0) throw new NegativeArraySizeException(String(start));
    this.tail = typeof start === "number" ? "" : textOf(start);
  }

  length(): number {
    return this.head.length + this.tail.length;
  }

  charAt(index: number): number {
    const inTail = this.placeInTail(this.checkIndex(index));
    return inTail < 0 ? this.head.charCodeAt(index) : this.tail.charCodeAt(inTail);
  }

  subSequence(start: number, end: number): string {
    return this.substring(start, end);
  }

  substring(start: number, end = this.length()): string {
    this.checkRange(start, end);
    const inTail = this.placeInTail(start);
    return inTail < 0 ? this.toString().slice(start, end) : this.tail.slice(inTail, inTail + end - start);
  }

  append(value: unknown): this {
    const text = plainText(value);
    this.tail += text;
    return this;
  }

  appendChar(code: number): this {
    this.tail += String.fromCharCode(code);
    return this;
  }

  appendDouble(value: number): this {
    return this.append(doubleToString(value));
  }

  appendPart(value: unknown, start: number, end: number): this {
    const text = plainText(value);
    this.checkRange(start, end, text.length, IndexOutOfBoundsException);
    return this.append(text.slice(start, end));
  }

  appendSomeChars(chars: Uint16Array, offset: number, count: number): this {
    this.checkRange(offset, offset + count, chars.length, IndexOutOfBoundsException);
    return this.append(JavaString.fromChars(chars, offset, count));
  }

  appendCodePoint(code: number): this {
    return this.append(String.fromCodePoint(code));
  }

  insert(offset: number, value: unknown): this {
    const length = this.length();
    if (offset < 0 || offset > length) throw new StringIndexOutOfBoundsException(`offset ${offset}, length ${length}`);
    return this.replace(offset, offset, plainText(value));
  }

  delete(start: number, end: number): this {
    return this.replace(start, end, "");
  }

  deleteCharAt(index: number): this {
    return this.replace(this.checkIndex(index), index + 1, "");
  }

  replace(start: number, end: number, text: string): this {
    this.checkRange(start, Math.min(end, this.length()));
    if (start < this.head.length) this.divideAt(Math.max(0, start - MARGIN));
    const inTail = this.placeInTail(start);
    const { tail } = this;
    this.tail = tail.slice(0, inTail) + textOf(text) + tail.slice(inTail + end - start);
    return this;
  }

  reverse(): this {
    this.head = [...this.toString()].reverse().join("");
    return this;
  }

  setCharAt(index: number, code: number): void {
    this.replace(this.checkIndex(index), index + 1, String.fromCharCode(code));
  }

  setLength(length: number): void {
    if (length < 0) throw new StringIndexOutOfBoundsException(`String index out of range: ${length}`);
    if (length === 0) this.head = this.tail = "";
    else if (length < this.length()) this.delete(length, this.length());
    else this.tail += "\0".repeat(length - this.length());
  }

  indexOf(part: string, from?: number): number {
    return JavaString.indexOf(this.toString(), part, from);
  }

  lastIndexOf(part: string, from?: number): number {
    return JavaString.lastIndexOf(this.toString(), part, from);
  }

  compareTo(other: Builder): number {
    return compareStrings(this.toString(), other.toString());
  }

  override toString(): string {
    this.head += this.tail;
    this.tail = "";
    return this.head;
  }

  /** Negative for a character of the head. */
  private placeInTail(index: number): number {
    if (index - this.head.length > 2 * MARGIN) this.divideAt(index - MARGIN);
    return index - this.head.length;
  }

  private divideAt(index: number): void {
    const { head, tail } = this;
    const inTail = index - head.length;
    this.head = inTail < 0 ? head.slice(0, index) : head + tail.slice(0, inTail);
    this.tail = inTail < 0 ? head.slice(index) + tail : tail.slice(inTail);
  }

  private checkIndex(index: number): number {
    if (index >>> 0 < this.length()) return index;
    throw new StringIndexOutOfBoundsException(`index ${index}, length ${this.length()}`);
  }

  private checkRange(start: number, end: number, length = this.length(), Failure = StringIndexOutOfBoundsException) {
    if (start < 0 || start > end || end > length) throw new Failure(`start ${start}, end ${end}, length ${length}`);
  }
}
addTypedForms(Builder.prototype, "append");
addTypedForms(Builder.prototype, "insert");

export class StringBuilder extends Builder {
  static override java = declare(this, builderDeclaration("StringBuilder"));
}

export class StringBuffer extends Builder {
  static override java = declare(this, builderDeclaration("StringBuffer"));
}
