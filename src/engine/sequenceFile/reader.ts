import type { FileSplit, OwnInputFormat } from "../input/formats.ts";
import { hadoopError } from "../problems";
import { Bytes, equalBytes, NO_BYTES } from "../storage/bytes";
import { SIMPLE_TYPES } from "../writable/classNames";
import { DataInput, EOFException } from "../writable/dataInput";
import type { PairTypes, Writable } from "../writable/writable.ts";
import { type Header, readHeader, SYNC_BYTES, SYNC_ESCAPE } from "./header";

const WINDOW_BYTES = 2 ** 18;
const MARKER_BYTES = 4 + SYNC_BYTES;
const MAX_VLONG_BYTES = 9;

/** The part of a SequenceFile to read. */
export type SequenceSplit = Pick<FileSplit, "fileName" | "fileSize" | "start" | "length" | "bytesSync">;

/** The types of a file's pairs, or a function that finds them from the class names in its header. */
export type SequenceTypes<K, V> = PairTypes<K, V> | ((keyClass: string, valueClass: string) => PairTypes<K, V>);

interface RawPair {
  key: DataInput;
  value: DataInput;
}

/** Goes forward through a file, holding a window of it. */
class Cursor {
  position = 0;
  private window = NO_BYTES;
  private windowStart = 0;

  constructor(private readonly split: SequenceSplit) {}

  /** Brings up to `size` bytes from the position into the window, and returns where they begin there. */
  private load(size: number): number {
    const { position, split } = this;
    const end = Math.min(split.fileSize, position + size);
    if (end > this.windowStart + this.window.u8.length) {
      this.window = new Bytes(split.bytesSync(position, Math.max(end, position + WINDOW_BYTES)));
      this.windowStart = position;
    }
    return (position - this.windowStart) | 0;
  }

  /** Passes `size` bytes, and returns where they are in the window. */
  private pass(size: number): number {
    if (size < 0 || this.position + size > this.split.fileSize)
      throw new EOFException(`${this.split.fileName} is cut short`);
    const at = this.load(size);
    this.position += size;
    return at;
  }

  take(size: number): DataInput {
    const at = this.pass(size);
    return new DataInput(this.window, at, at + size);
  }

  takeInt(): number {
    const at = this.pass(4);
    return this.window.view.getInt32(at);
  }

  /** Reads something of at most `size` bytes, and passes just those that it has. */
  read<T>(size: number, parse: (input: DataInput) => T): T {
    const start = this.load(size);
    const input = new DataInput(this.window, start, start + Math.min(size, this.split.fileSize - this.position));
    const result = parse(input);
    this.position += input.position - start;
    return result;
  }

  isAtMarker(sync: Bytes): boolean {
    if (this.position + MARKER_BYTES > this.split.fileSize) return false;
    const at = this.load(MARKER_BYTES);
    return this.window.view.getInt32(at) === SYNC_ESCAPE && equalBytes(this.window, at + 4, sync, 0, SYNC_BYTES);
  }
}

/**
 * Hadoop's SequenceFileRecordReader. A split owns the records that follow each sync marker that begins in it, and the
 * first split also owns those that follow the header. As in Hadoop, key and value objects are reused.
 */
export function* readSequenceFile<K, V>(split: SequenceSplit, given?: SequenceTypes<K, V>): Generator<[K, V]> {
  const cursor = new Cursor(split);
  const header = cursor.read(WINDOW_BYTES, (input) => readHeader(input, split.fileName));
  const types = typesOf(header, given);
  const sync = new Bytes(header.sync);
  const end = split.start + split.length;
  if (split.start > 0) {
    cursor.position = Math.max(cursor.position, split.start);
    while (cursor.position < end && !cursor.isAtMarker(sync)) cursor.position++;
    if (cursor.position >= end) return;
  }
  let key: K | undefined;
  let value: V | undefined;
  const pairOf = (record: RawPair): [K, V] => [
    (key = types.key.readFrom(record.key, key)),
    (value = types.value.readFrom(record.value, value)),
  ];
  while (cursor.position < split.fileSize) {
    if (cursor.isAtMarker(sync)) {
      if (cursor.position >= end) return;
      cursor.position += MARKER_BYTES;
      continue;
    }
    if (header.inBlocks) for (const record of readBlock(cursor, header)) yield pairOf(record);
    else yield pairOf(readRecord(cursor, header));
  }
}

function readRecord(cursor: Cursor, header: Header): RawPair {
  const recordLength = cursor.takeInt();
  const keyLength = cursor.takeInt();
  const key = cursor.take(keyLength);
  const value = cursor.take(recordLength - keyLength);
  return { key, value: header.codec ? unpack(value, header) : value };
}

function* readBlock(cursor: Cursor, header: Header): Generator<RawPair> {
  const readNumber = () => cursor.read(MAX_VLONG_BYTES, (input) => input.readVLong());
  const count = readNumber();
  const [keyLengths, keys, valueLengths, values] = Array.from({ length: 4 }, () =>
    unpack(cursor.take(readNumber()), header),
  );
  const cut = (list: DataInput, length: number) => new DataInput(list.bytes, list.skip(length), list.position);
  for (let i = 0; i < count; i++) {
    yield { key: cut(keys, keyLengths.readVLong()), value: cut(values, valueLengths.readVLong()) };
  }
}

function unpack({ bytes, position, end }: DataInput, { codec }: Header): DataInput {
  // Hadoop writes nothing at all for no bytes.
  return new DataInput(position === end ? NO_BYTES : new Bytes(codec!.decompress(bytes.u8.subarray(position, end))));
}

function typesOf<K, V>({ keyClass, valueClass }: Header, given: SequenceTypes<K, V> | undefined): PairTypes<K, V> {
  if (typeof given === "function") return given(keyClass, valueClass);
  return { key: typeNamed("key", keyClass, given?.key), value: typeNamed("value", valueClass, given?.value) };
}

function typeNamed<T>(side: string, className: string, given: Writable<T> | undefined): Writable<T> {
  const simple = SIMPLE_TYPES.find((type) => type.className === className) as Writable<T> | undefined;
  if (!given && !simple) throw hadoopError(`WritableName can't load class: ${className}`);
  // A struct may stand for a class of any name, but not for one of Hadoop's own.
  const isMismatch =
    given && given.className !== className && (simple || SIMPLE_TYPES.includes(given as Writable<unknown>));
  if (isMismatch) throw hadoopError(`wrong ${side} class: ${given.className} is not class ${className}`);
  return given ?? simple!;
}

/** An `inputFormat` for SequenceFiles. Without `types`, it reads any file whose classes are Hadoop's simple ones. */
export function SequenceFileInputFormat<K = unknown, V = unknown>(types?: SequenceTypes<K, V>): OwnInputFormat<K, V> {
  return { read: (split) => readSequenceFile(split, types) };
}
