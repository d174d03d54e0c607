import { type Codec, codecNamed } from "../../../../engine/storage/codecs";
import { declare, JavaObject, Unsupported } from "../../core";
import { signed, unsigned } from "../../jdk/base/codecs";
import { ByteArrayInputStream, FilterInputStream, type InputStream } from "../../jdk/io/InputStream";
import { OutputStream } from "../../jdk/io/OutputStream";
import { checkRange } from "../../jdk/base/exceptions";

const PACKAGE = "org.apache.hadoop.io.compress";

export class CompressionInputStream extends FilterInputStream {
  static override java = declare(this, `abstract class ${PACKAGE}.CompressionInputStream extends InputStream`);
}

export class CompressionOutputStream extends OutputStream {
  static override java = declare(
    this,
    `abstract class ${PACKAGE}.CompressionOutputStream extends OutputStream
      void finish() throws IOException`,
  );
  private packer: ReturnType<Codec["stream"]> | null;

  constructor(
    private readonly out: OutputStream,
    codec: Codec,
  ) {
    super();
    this.packer = codec.stream((bytes) => out.writeAll(signed(bytes)));
  }

  write(byte: number): void {
    this.writeAll(Int8Array.of(byte));
  }

  override writeRange(bytes: Int8Array, offset: number, length: number): void {
    checkRange(offset, length, bytes.length);
    this.packer!.push(unsigned(bytes, offset, length));
  }

  finish(): void {
    this.packer?.push(new Uint8Array(0), true);
    this.packer = null;
  }

  override close(): void {
    this.finish();
    this.out.close();
  }
}

export abstract class CompressionCodec extends JavaObject {
  static override java = declare(
    this,
    `interface ${PACKAGE}.CompressionCodec
      String getDefaultExtension()
      CompressionInputStream createInputStream(InputStream in) throws IOException
      CompressionOutputStream createOutputStream(OutputStream out) throws IOException`,
  );
  abstract getDefaultExtension(): string;

  /** A user's gzip file has been unpacked before any program sees it. */
  createInputStream(input: InputStream): CompressionInputStream {
    const bytes = unsigned(input.readAllBytes());
    const isUnpacked = this instanceof GzipCodec && (bytes[0] !== 0x1f || bytes[1] !== 0x8b);
    return new CompressionInputStream(
      new ByteArrayInputStream(signed(isUnpacked ? bytes : engineCodecOf(this).decompress(bytes))),
    );
  }

  createOutputStream(out: OutputStream): CompressionOutputStream {
    return new CompressionOutputStream(out, engineCodecOf(this));
  }
}

function engineCodecOf(codec: CompressionCodec): Codec {
  const found = codecNamed(codec.getClass().name);
  if (!found) throw new Unsupported(codec.getClass().name);
  return found;
}

function codec(name: string, extension: string): new () => CompressionCodec {
  return class extends CompressionCodec {
    static override java = declare(this, `final class ${PACKAGE}.${name} implements CompressionCodec\n${name}()`);

    getDefaultExtension(): string {
      return extension;
    }
  };
}

export const DefaultCodec = codec("DefaultCodec", ".deflate");
export const GzipCodec = codec("GzipCodec", ".gz");
// These may be named for a map's output, which no program sees. Any other use of them is refused.
export const DeflateCodec = codec("DeflateCodec", ".deflate");
export const BZip2Codec = codec("BZip2Codec", ".bz2");
export const SnappyCodec = codec("SnappyCodec", ".snappy");
export const Lz4Codec = codec("Lz4Codec", ".lz4");
