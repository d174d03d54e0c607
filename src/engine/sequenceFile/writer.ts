import { resolveConfig } from "../config/config";
import { SETTINGS } from "../config/settings";
import type { Context, OutputFile } from "../job/context.ts";
import type { RecordWriter } from "../job/defineJob.ts";
import { hadoopError } from "../problems";
import { copyBytes } from "../storage/bytes";
import { type Codec, codecNamed } from "../storage/codecs.ts";
import { classNameOf } from "../writable/classNames";
import { DataOutput } from "../writable/dataOutput";
import { describe } from "../writable/describe";
import { type PairTypes, Writable } from "../writable/writable.ts";
import { SYNC_ESCAPE, writeHeader } from "./header";

const SYNC_INTERVAL = 102_400;
const BLOCK_BYTES = 1_000_000;
/** Hadoop draws a marker at random. A fixed one makes runs repeat. */
const SYNC = Uint8Array.from([
  0x9d, 0x41, 0xe7, 0x0c, 0x5b, 0xf2, 0x86, 0x3a, 0xc4, 0x17, 0xa9, 0x6e, 0xd3, 0x28, 0xb5, 0x7f,
]);

export interface Compression {
  codec: Codec;
  inBlocks: boolean;
}

/** Hadoop's SequenceFile.Writer. */
export class SequenceFileWriter<K, V> {
  private readonly out = new DataOutput();
  private position = 0;
  private lastSync = 0;
  /** The records that have not been written yet: one, or those of a block. */
  private pending = 0;
  private readonly keyLengths = new DataOutput();
  private readonly keys = new DataOutput();
  private readonly valueLengths = new DataOutput();
  private readonly values = new DataOutput();

  constructor(
    private readonly file: OutputFile,
    private readonly types: PairTypes<K, V>,
    private readonly compression: Compression | null = null,
  ) {
    const { codec = null, inBlocks = false } = compression ?? {};
    writeHeader(
      { keyClass: types.key.className, valueClass: types.value.className, codec, inBlocks, sync: SYNC },
      this.out,
    );
    this.send();
  }

  append(key: K, value: V): void {
    const { types, keys, values } = this;
    check("key", key, types.key);
    check("value", value, types.value);
    const [keyAt, valueAt] = [keys.length, values.length];
    types.key.writeTo(key, keys);
    types.value.writeTo(value, values);
    this.pending++;
    if (!this.compression?.inBlocks) return this.writeRecord();
    this.keyLengths.writeVLong(keys.length - keyAt);
    this.valueLengths.writeVLong(values.length - valueAt);
    if (keys.length + values.length >= BLOCK_BYTES) this.writeBlock();
  }

  close(): void {
    if (this.pending > 0) this.writeBlock();
  }

  private writeRecord(): void {
    const { out, keys, values, compression } = this;
    if (this.position >= this.lastSync + SYNC_INTERVAL) this.writeSync();
    if (compression) {
      const packed = compression.codec.compress(values.written());
      values.reset();
      values.write(packed);
    }
    out.writeInt(keys.length + values.length);
    out.writeInt(keys.length);
    copyWritten(keys, out);
    copyWritten(values, out);
    this.send();
  }

  private writeBlock(): void {
    const { out } = this;
    this.writeSync();
    out.writeVLong(this.pending);
    for (const list of [this.keyLengths, this.keys, this.valueLengths, this.values]) {
      const packed = this.compression!.codec.compress(list.written());
      out.writeVLong(packed.length);
      out.write(packed);
    }
    this.send();
  }

  private writeSync(): void {
    this.out.writeInt(SYNC_ESCAPE);
    this.out.write(SYNC);
    this.lastSync = this.position + this.out.length;
  }

  private send(): void {
    this.file.write(this.out.written());
    this.position += this.out.length;
    this.pending = 0;
    this.out.reset();
    this.keyLengths.reset();
    this.keys.reset();
    this.valueLengths.reset();
    this.values.reset();
  }
}

/** For a few bytes, this is quicker than making a view of them. */
function copyWritten({ bytes, length }: DataOutput, out: DataOutput): void {
  const at = out.claim(length);
  copyBytes(bytes, 0, out.bytes, at, length);
}

function check<T>(side: string, value: T, type: Writable<T>): void {
  if (type.accepts(value)) return;
  throw hadoopError(`wrong ${side} class: ${classNameOf(value)} is not class ${type.className}`, describe(value));
}

function compressionOf(context: Context): Compression | null {
  const keys = [SETTINGS.compressOutput, SETTINGS.outputCodecName, SETTINGS.outputCompressionType].map(
    ({ key }) => key,
  );
  const config = resolveConfig(Object.fromEntries(keys.map((key) => [key, context.setting(key)!])));
  const codec = codecNamed(config.outputCodecName);
  const type = config.outputCompressionType;
  return config.compressOutput && codec && type !== "none" ? { codec, inBlocks: type === "block" } : null;
}

/** An `outputFormat` that writes the pairs' own bytes, for another job or for Hadoop to read. */
export function SequenceFileOutputFormat<K, V>(types: PairTypes<K, V>): new () => RecordWriter<K, V> {
  if (!(types?.key instanceof Writable && types.value instanceof Writable)) {
    throw new TypeError(
      "SequenceFileOutputFormat is called with its types: SequenceFileOutputFormat({ key: Text, value: IntWritable })",
    );
  }
  return class {
    private writer!: SequenceFileWriter<K, V>;

    setup(file: OutputFile, context: Context): void {
      this.writer = new SequenceFileWriter(file, types, compressionOf(context));
    }

    write(key: K, value: V): void {
      this.writer.append(key, value);
    }

    cleanup(): void {
      this.writer.close();
    }
  };
}
