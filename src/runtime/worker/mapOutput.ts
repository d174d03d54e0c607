import { parseSettings } from "../../engine/config/settings";
import { IFileReader } from "../../engine/ifile/ifileReader";
import type { IndexEntry } from "../../engine/ifile/spillIndex";
import { CHUNK_BYTES } from "../../engine/storage/disk";
import type { FileRef } from "../storage";
import type { TaskSpec } from "../taskSpec";
import type { Tools } from "../tools";

/** The `file.out` that a map committed. Reading it takes a fraction of the time of a replay. */
export interface MapOutput {
  file: FileRef;
  index: IndexEntry[];
}

/** Each reader is made only when its turn comes, since it holds a buffer. */
export function* partitionReaders(
  { file, index }: MapOutput,
  { settings }: TaskSpec,
  tools: Pick<Tools, "readNow">,
): Generator<IFileReader> {
  const { compressMapOutput } = parseSettings(settings);
  // A browser takes long over each read, and a thousand partitions may lie in one chunk.
  let chunk: Uint8Array = new Uint8Array(0);
  let chunkAt = 0;
  function read(into: Uint8Array, at: number): void {
    if (at < chunkAt || at + into.length > chunkAt + chunk.length) {
      chunk = tools.readNow(file, "file.out", at, Math.min(file.size, at + Math.max(into.length, CHUNK_BYTES)));
      chunkAt = at;
    }
    into.set(chunk.subarray(at - chunkAt, at - chunkAt + into.length));
  }
  for (const entry of index) yield IFileReader.onDisk({ read }, entry, compressMapOutput);
}
