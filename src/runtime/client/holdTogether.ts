import { heldFile, mayBeHeld } from "../heldFile";
import { readTogether } from "../readTogether";
import type { UserFile } from "../run";
import type { FileRef } from "../storage";

/**
 * Reads a page's small files into `HeldFile`s before they are sent to a worker, since sending a Blob costs a browser much.
 * If the read fails they stay as they are, so that the file at fault is named.
 */
export async function holdTogether(files: UserFile[], room: number): Promise<UserFile[]> {
  const isSmall = (data: FileRef): data is Blob => data instanceof Blob && mayBeHeld(data, room);
  const blobs = files.map(({ data }) => data).filter(isSmall);
  const contents = blobs.length > 1 && (await readTogether(blobs).catch(() => undefined));
  if (!contents) return files;
  return files.map((file) => (isSmall(file.data) ? { ...file, data: heldFile(contents.shift()!) } : file));
}
