import type { OpenInput } from "../input/splits";
import { validLength } from "../input/utf8";
import { JobError } from "../problems";
import { isSequenceFile } from "../sequenceFile/magic";

/** A side file, which every task holds whole. */
export class LoadedSideFile {
  private decoded: string | undefined;

  private constructor(
    private readonly name: string,
    readonly bytes: Uint8Array,
    private readonly replaceBadBytes: boolean,
  ) {}

  /** Throws unless the file is text or a SequenceFile. */
  static async read({ name, source }: OpenInput, replaceBadBytes: boolean): Promise<LoadedSideFile> {
    const file = new LoadedSideFile(name, await source.read(0, source.size), replaceBadBytes);
    if (!isSequenceFile(file.bytes)) file.text();
    return file;
  }

  text(): string {
    try {
      return (this.decoded ??= new TextDecoder("utf-8", { fatal: !this.replaceBadBytes }).decode(this.bytes));
    } catch {
      throw new JobError({ code: "notUtf8", file: this.name, offset: validLength(this.bytes) });
    }
  }
}
