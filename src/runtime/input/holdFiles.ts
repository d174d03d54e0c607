import { heldFile, isHeld, LARGEST_HELD } from "../heldFile";
import type { UserFile } from "../run";
import type { FileRef } from "../storage";
import type { Tools } from "../tools";

const fits = ({ size }: FileRef, room: number) => size <= Math.min(room, LARGEST_HELD);

/** The file, read into a `HeldFile` if it is small and has no more than `room` bytes. */
export async function holdFile({ name, data }: UserFile, room: number, tools: Pick<Tools, "open">): Promise<UserFile> {
  if (isHeld(data) || !fits(data, room)) return { name, data };
  return { name, data: heldFile(await tools.open(data, name).read(0, data.size)) };
}

/**
 * The same for a page's files, in one read and before they are sent to a worker, since both cost a browser much for each
 * file. If the read fails they stay as they are, so that the file at fault is named.
 */
export async function holdTogether(files: UserFile[], room: number): Promise<UserFile[]> {
  const isSmall = (data: FileRef): data is Blob => data instanceof Blob && fits(data, room);
  const blobs = files.map(({ data }) => data).filter(isSmall);
  if (blobs.length < 2) return files;
  const joined = new Blob(blobs);
  const buffer = await joined.arrayBuffer().catch(() => undefined);
  if (buffer?.byteLength !== joined.size) return files;
  let end = 0;
  const take = ({ size }: Blob) => heldFile(new Uint8Array(buffer, (end += size) - size, size));
  return files.map((file) => (isSmall(file.data) ? { ...file, data: take(file.data) } : file));
}
