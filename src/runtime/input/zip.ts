import type { FileEntry } from "@zip.js/zip.js";
import { Inflate } from "fflate";
import { Bytes } from "../../engine/storage/bytes";
import { crc32 } from "../../engine/storage/crc32";
import { type ByteSource, readChunks } from "../../engine/storage/disk";
import { pushInPieces } from "./gzip";
import { readerMissing } from "./refusal";
import { type Content, type Sink, wholeOf } from "./sink";

export interface ZipEntry {
  /** Its path, with forward slashes. */
  name: string;
  size: number;
  /** It has a password, or is packed by a rare method. */
  locked: boolean;
  /** Unpacks it a piece at a time. Throws if its checksum or its size is not as stated. */
  read: Content;
  bytes(): Promise<Uint8Array>;
}

const STORED = 0;
const DEFLATED = 8;
/** The header before a file's data, and where it has the lengths of the two fields that follow it. */
const HEADER = { bytes: 30, nameLength: 26, extraLength: 28 };
/** The systems that write names in a code page: FAT, NTFS and VFAT. */
const WINDOWS = [0, 10, 11, 14];

/** The files of a zip file, and its folders only if they are asked for. Throws if it is damaged. */
export async function listZip(source: ByteSource, { folders = false } = {}): Promise<ZipEntry[]> {
  const { Reader, ZipReader } = await import("./zipReader").catch(readerMissing);
  const reader = Object.assign(new Reader(null), {
    size: source.size,
    readUint8Array: (at: number, length: number) => readWithin(source, at, length),
  });
  // Names are only labels here, so one such as `../a.txt` does no harm.
  const options = { filenameValidation: "tolerant" } as const;
  const entries = await new ZipReader(reader, options).getEntries();
  // A damaged attribute must not make a folder of a file.
  const files = entries.filter(({ directory, uncompressedSize }) => folders || !directory || uncompressedSize > 0);
  return (files as FileEntry[]).map((entry) => {
    const read: Content = (sink) => unpack(source, entry, sink);
    return {
      name: nameOf(entry)
        .replaceAll("\\", "/")
        .replace(/^(\.{0,2}\/)+/, ""),
      size: entry.uncompressedSize,
      locked: entry.encrypted || ![STORED, DEFLATED].includes(entry.compressionMethod),
      read,
      bytes: () => wholeOf(read),
    };
  });
}

function readWithin(source: ByteSource, at: number, length: number): Promise<Uint8Array> {
  return source.read(Math.min(at, source.size), Math.min(at + length, source.size));
}

/** zip.js would set up a chain of streams for each file, which takes many times as long as unpacking a small one. */
async function unpack(source: ByteSource, entry: FileEntry, sink: Sink): Promise<void> {
  const header = new Bytes(await readWithin(source, entry.offset, HEADER.bytes)).view;
  const start =
    entry.offset +
    HEADER.bytes +
    header.getUint16(HEADER.nameLength, true) +
    header.getUint16(HEADER.extraLength, true);
  const end = start + entry.compressedSize;
  if (end > source.size) throw new Error("The file is cut short");
  let crc = 0;
  let size = 0;
  const checked: Sink = (bytes) => {
    crc = crc32(bytes, crc);
    if ((size += bytes.length) > entry.uncompressedSize) throw new Error("Bad size");
    sink(bytes);
  };
  const inflater = entry.compressionMethod === DEFLATED ? new Inflate(checked) : null;
  for await (const chunk of readChunks(source, start, end)) {
    if (inflater) pushInPieces(inflater, chunk);
    else checked(chunk);
  }
  if (size !== entry.uncompressedSize || crc !== (entry.crc32! | 0)) throw new Error("Bad checksum");
}

/**
 * A name with no mark of Unicode is in UTF-8 or in a code page that the file does not state. zip.js knows the Western
 * one; this adds Chinese, whose characters are pairs of high bytes, and which may pass for UTF-8 of two bytes each.
 */
function nameOf({ filename, rawFilename, bitFlag, extraFieldUnicodePath, versionMadeBy }: FileEntry): string {
  if (bitFlag?.languageEncodingFlag || extraFieldUnicodePath?.valid) return filename;
  const isUtf8 = new TextDecoder().decode(rawFilename) === filename;
  if (isUtf8 && (!WINDOWS.includes(versionMadeBy >> 8) || /[\u0800-\uffff]/.test(filename))) return filename;
  const inPairs = /^([ -~]|[\x81-\xfe][\x80-\xfe])*$/.test(String.fromCharCode(...rawFilename));
  return inPairs ? new TextDecoder("gb18030").decode(rawFilename) : filename;
}
