import { DataOutput as EngineOutput } from "../../../../engine/writable/dataOutput";
import type { Long } from "../../core";
import { unsigned } from "../../jdk/base/codecs";
import { checkRange } from "../../jdk/base/exceptions";
import { DataOutput } from "../../jdk/io/DataOutput";

/** What a Writable's `write` is handed: Java's DataOutput, straight onto the engine's. */
export class RecordOutput extends DataOutput {
  target = new EngineOutput();

  write(byte: number): void {
    this.target.writeByte(byte);
  }

  writeRange(bytes: Int8Array, start = 0, length = bytes.length): void {
    checkRange(start, length, bytes.length);
    this.target.write(unsigned(bytes, start, length));
  }

  writeBoolean(value: boolean): void {
    this.target.writeBoolean(value);
  }

  writeByte(value: number): void {
    this.target.writeByte(value);
  }

  writeShort(value: number): void {
    this.target.writeShort(value);
  }

  writeChar(value: number): void {
    this.target.writeShort(value);
  }

  writeInt(value: number): void {
    this.target.writeInt(value);
  }

  writeLong(value: Long): void {
    this.target.writeLong(value);
  }

  writeFloat(value: number): void {
    this.target.writeFloat(value);
  }

  writeDouble(value: number): void {
    this.target.writeDouble(value);
  }

  writeBytes(text: string): void {
    for (let i = 0; i < text.length; i++) this.writeByte(text.charCodeAt(i));
  }

  writeChars(text: string): void {
    for (let i = 0; i < text.length; i++) this.writeChar(text.charCodeAt(i));
  }

  writeUTF(text: string): void {
    this.target.writeUTF(text);
  }
}
