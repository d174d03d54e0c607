import { type Codec, codecNamed } from "../storage/codecs";
import { hadoopError } from "../problems";
import type { DataInput } from "../writable/dataInput";
import type { DataOutput } from "../writable/dataOutput";
import { Text } from "../writable/text";
import { isSequenceFile, MAGIC } from "./magic";

// A SequenceFile is a header and then records, each a length, a key's length, the key and the value. In place of a
// length there may be SYNC_ESCAPE and the header's sync marker, from which a split's reader can begin. With block
// compression, each marker is followed by a count and four compressed lists: key lengths, keys, value lengths, values.

export const SYNC_ESCAPE = -1;
export const SYNC_BYTES = 16;

export interface Header {
  keyClass: string;
  valueClass: string;
  /** It compresses each value, or else whole blocks. */
  codec: Codec | null;
  inBlocks: boolean;
  sync: Uint8Array;
}

export function writeHeader({ keyClass, valueClass, codec, inBlocks, sync }: Header, out: DataOutput): void {
  out.write(Uint8Array.from(MAGIC));
  Text.writeTo(keyClass, out);
  Text.writeTo(valueClass, out);
  out.writeBoolean(codec !== null);
  out.writeBoolean(inBlocks);
  if (codec) Text.writeTo(codec.className, out);
  const metadataEntries = 0;
  out.writeInt(metadataEntries);
  out.write(sync);
}

export function readHeader(input: DataInput, fileName: string): Header {
  if (!isSequenceFile(input.bytes.u8)) throw hadoopError(`${fileName} not a SequenceFile`);
  input.skip(MAGIC.length);
  const [keyClass, valueClass] = [Text.readFrom(input), Text.readFrom(input)];
  const [compressed, inBlocks] = [input.readBoolean(), input.readBoolean()];
  const codecName = compressed ? Text.readFrom(input) : null;
  const codec = codecName === null ? null : codecNamed(codecName);
  if (codec === undefined) throw hadoopError(`Unknown codec: ${codecName}`);
  for (let metadataTexts = 2 * input.readInt(); metadataTexts > 0; metadataTexts--) Text.readFrom(input);
  return { keyClass, valueClass, codec, inBlocks, sync: input.read(SYNC_BYTES) };
}
