import { JobError } from "../problems";
import { Bytes } from "../storage/bytes";
import type { Checksum } from "../storage/crc32";
import type { LocalFile } from "../storage/disk";
import { CHECKSUM_BYTES } from "./ifileWriter";

export type Readable = Pick<LocalFile, "read">;

export function damaged(): JobError {
  return new JobError({ code: "checksum" });
}

/** Throws unless the four bytes at `position` are this checksum. */
export function verifyChecksum(file: Readable, position: number, checksum: Checksum): void {
  const stored = new Bytes(CHECKSUM_BYTES);
  file.read(stored.u8, position);
  if (stored.view.getInt32(0) !== checksum.value) throw damaged();
}
