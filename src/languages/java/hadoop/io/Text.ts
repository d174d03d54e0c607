import { compareBytes } from "../../../../engine/writable/streamed";
import { encodeText } from "../../../../engine/writable/utf8";
import { VerbatimText } from "../../../../engine/writable/verbatimText";
import { declare, nonNull } from "../../core";
import { signed, unsigned, utf8 } from "../../jdk/base/codecs";
import { checkRange } from "../../jdk/base/exceptions";
import type { DataInput } from "../../jdk/io/DataInput";
import type { DataOutput } from "../../jdk/io/DataOutput";
import { firstDifference, NOT_ASCII, packAscii, packBytes, unpackAscii } from "./packedAscii";
import { BinaryComparable } from "./BinaryComparable";
import { RecordInput } from "./RecordInput";
import { readContent, textContent, type TextContent, writeContent } from "./textContent";

const NOT_PACKED = -2;
const PACKED_CHARACTERS = 12;
const wideBytes = new Uint8Array(18);

/** It holds a string where that loses nothing, since most programs only ever ask for one. */
export class Text extends BinaryComparable {
  static override java = declare(
    this,
    `class org.apache.hadoop.io.Text extends BinaryComparable implements WritableComparable<BinaryComparable>
      Text()
      Text(String text)
      Text(Text other)
      Text(byte[] utf8)
      void set(String text)
      void set(Text other) as setText
      void set(byte[] utf8) as setBytes
      void set(byte[] utf8, int start, int length) as setBytes
      void append(byte[] utf8, int start, int length)
      void clear()
      byte[] getBytes()
      byte[] copyBytes()
      int getLength()
      int getTextLength()
      int charAt(int position)
      int find(String what)
      int find(String what, int start)
      void write(DataOutput out) throws IOException
      void readFields(DataInput in) throws IOException
      static String readString(DataInput in) throws IOException
      static int writeString(DataOutput out, String text) throws IOException
      static void skip(DataInput in) throws IOException
      static String decode(byte[] utf8) throws CharacterCodingException
      static String decode(byte[] utf8, int start, int length) throws CharacterCodingException
      static int utf8Length(String text)`,
  );

  /** Null while the text is only packed, which is all that a sort needs of a short one. */
  declare private held: TextContent | null;
  /** What `getBytes` gave last. Null if the text has since been set from a string, which replaces Hadoop's array. */
  declare private array: Int8Array | null;
  /** It was set from bytes, which Hadoop copies over those that were there. */
  declare private isCopied: boolean;
  /** Its first twelve characters, four to a number, by which a sort compares it. They are packed when first needed. */
  declare private head: number;
  declare private middle: number;
  declare private tail: number;
  /** Once they are packed: its length if they are all of it, or else -1. */
  declare private packedLength: number;

  constructor(content: string | Text | Int8Array = "") {
    super();
    this.held = typeof content === "string" ? content : contentOf(content);
    this.array = null;
    this.isCopied = typeof content !== "string";
    this.head = this.middle = this.tail = NOT_PACKED;
    this.packedLength = -1;
  }

  get value(): TextContent {
    return (this.held ??= unpackAscii(this.head, this.middle, this.tail, this.packedLength));
  }

  static readString(input: DataInput): string {
    return stringIn(readContent(input));
  }

  static writeString(out: DataOutput, text: string): number {
    writeContent(out, nonNull(text));
    return Text.utf8Length(text);
  }

  static skip(input: DataInput): void {
    readContent(input);
  }

  static decode(bytes: Int8Array, start = 0, length = bytes.length): string {
    return stringIn(rangeOf(bytes, start, length));
  }

  static utf8Length(text: string): number {
    for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) >= 0x80) return utf8.encode(text).length;
    return text.length;
  }

  set(text: string): void {
    this.held = nonNull(text);
    this.array = null;
    this.isCopied = false;
    this.head = NOT_PACKED;
  }

  /** As when a line or a record is read into it. */
  load(content: TextContent): void {
    this.held = content;
    this.isCopied = true;
    this.head = NOT_PACKED;
  }

  setText(other: Text): void {
    this.load(other.value);
  }

  setBytes(bytes: Int8Array, start = 0, length = bytes.length): void {
    this.load(rangeOf(bytes, start, length));
  }

  append(bytes: Int8Array, start: number, length: number): void {
    checkRange(start, length, bytes.length);
    const before = this.content();
    const joined = new Uint8Array(before.length + length);
    joined.set(before);
    joined.set(bytes.subarray(start, start + length), before.length);
    this.load(textContent(joined, 0, joined.length));
  }

  clear(): void {
    this.load("");
  }

  override content(): Uint8Array {
    return typeof this.value === "string" ? utf8.encode(this.value) : this.value;
  }

  /** As in Hadoop, the array may be longer than the text, and then ends with what a longer text left in it. */
  getBytes(): Int8Array {
    const content = this.content();
    const capacity = this.array?.length ?? 0;
    if (this.array === null || capacity < content.length) {
      const size = this.isCopied
        ? Math.max(content.length, capacity + (capacity >> 1))
        : encoderCapacity(this.value, content);
      this.array = new Int8Array(size);
    }
    this.array.set(signed(content));
    return this.array;
  }

  getLength(): number {
    return typeof this.value === "string" ? Text.utf8Length(this.value) : this.value.length;
  }

  getTextLength(): number {
    return this.toString().length;
  }

  /** The code point that starts at this byte, or -1. */
  charAt(position: number): number {
    const content = this.content();
    if (position < 0 || position >= content.length || (content[position] & 0xc0) === 0x80) return -1;
    return utf8.decode(content.subarray(position, position + 4)).codePointAt(0)!;
  }

  find(what: string, start = 0): number {
    const [content, wanted] = [this.content(), utf8.encode(what)];
    for (let at = start; at + wanted.length <= content.length; at++) {
      if (wanted.every((byte, i) => content[at + i] === byte)) return at;
    }
    return -1;
  }

  write(out: DataOutput): void {
    writeContent(out, this.value);
  }

  readFields(input: DataInput): void {
    if (!(input instanceof RecordInput && this.readPacked(input))) this.load(readContent(input, this.held));
  }

  /** False, with nothing read, unless the text is short and ASCII. */
  private readPacked({ source }: RecordInput): boolean {
    const { bytes, position } = source;
    const { view } = bytes;
    const length = bytes.u8[position];
    const start = position + 1;
    if (!(length <= PACKED_CHARACTERS) || start + length > source.end) return false;
    if (start + PACKED_CHARACTERS > bytes.u8.length) return false;
    const head = packBytes(view.getInt32(start), length);
    const middle = packBytes(view.getInt32(start + 4), length - 4);
    const tail = packBytes(view.getInt32(start + 8), length - 8);
    if ((head | middle | tail) < 0) return false;
    source.position = start + length;
    // The text before is kept if it is the same, as in sorted records it often is.
    if (head !== this.head || middle !== this.middle || tail !== this.tail || this.packedLength < 0) this.held = null;
    this.head = head;
    this.middle = middle;
    this.tail = tail;
    this.packedLength = length;
    return (this.isCopied = true);
  }

  override compareTo(other: BinaryComparable): number {
    if (!(other instanceof Text)) return super.compareTo(other);
    if (this.head === NOT_PACKED) this.pack();
    if (other.head === NOT_PACKED) other.pack();
    let order: number;
    if (this.head !== other.head) order = firstDifference(this.head, other.head);
    else if (this.middle !== other.middle) order = firstDifference(this.middle, other.middle);
    else order = firstDifference(this.tail, other.tail);
    if (order !== 0) return order;
    if ((this.packedLength | other.packedLength) >= 0) return this.packedLength - other.packedLength;
    const agree = this.head === other.head && this.middle === other.middle && this.tail === other.tail;
    return this.compareFrom(agree && this.tail !== NOT_ASCII ? PACKED_CHARACTERS : 0, other);
  }

  private pack(): void {
    const { value } = this;
    this.head = typeof value === "string" ? packAscii(value, 0) : NOT_ASCII;
    this.middle = this.head === NOT_ASCII ? NOT_ASCII : packAscii(value as string, 4);
    this.tail = this.middle === NOT_ASCII ? NOT_ASCII : packAscii(value as string, 8);
    this.packedLength = this.tail !== NOT_ASCII && value.length <= PACKED_CHARACTERS ? value.length : -1;
  }

  /** For texts that agree before `start`. */
  private compareFrom(start: number, other: Text): number {
    const a = this.value;
    const b = other.value;
    if (typeof a !== "string" || typeof b !== "string") return super.compareTo(other);
    const shared = a.length < b.length ? a.length : b.length;
    for (let at = start; at < shared; at++) {
      const left = a.charCodeAt(at);
      const right = b.charCodeAt(at);
      if (left !== right) return (left | right) < 0x80 ? left - right : compareWide(a, b, at);
    }
    return a.length === b.length ? 0 : Text.utf8Length(a) - Text.utf8Length(b);
  }

  override equals(other: unknown): boolean {
    return other instanceof Text && this.compareTo(other) === 0;
  }

  override hashCode(): number {
    return VerbatimText.hashCode(this.value);
  }

  override toString(): string {
    const { value } = this;
    return typeof value === "string" && value.isWellFormed() ? value : utf8.decode(this.content());
  }
}

/** By the bytes of the first characters that differ. The one before `at` may be the first half of each. */
function compareWide(a: string, b: string, at: number): number {
  const [left, right] = [a, b].map((text) => text.slice(Math.max(0, at - 1), at + 2));
  const middle = encodeText(left, wideBytes, 0);
  return compareBytes(wideBytes, 0, middle, wideBytes, middle, encodeText(right, wideBytes, middle) - middle);
}

function contentOf(source: Text | Int8Array): TextContent {
  return source instanceof Text ? source.value : rangeOf(source, 0, source.length);
}

function rangeOf(bytes: Int8Array, start: number, length: number): TextContent {
  checkRange(start, length, bytes.length);
  return textContent(unsigned(bytes), start, length);
}

function stringIn(content: TextContent): string {
  return typeof content === "string" ? content : utf8.decode(content);
}

/** Java's encoder starts with a tenth to spare, and doubles. */
function encoderCapacity(text: TextContent, encoded: Uint8Array): number {
  let capacity = Math.trunc(Math.fround(text.length * Math.fround(1.1)));
  while (capacity < encoded.length) capacity = 2 * capacity + 1;
  return capacity;
}
