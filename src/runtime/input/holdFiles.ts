import { heldFile, LARGEST_HELD } from "../heldFile";
import type { UserFile } from "../run";
import type { FileRef } from "../storage";
import type { Tools } from "../tools";

/** The files, with each of no more than `room` bytes read into a `HeldFile` if it is small. */
export async function holdFiles(files: UserFile[], room: number, tools: Pick<Tools, "open">): Promise<UserFile[]> {
  const isSmall = ({ size }: FileRef) => size <= Math.min(room, LARGEST_HELD);
  const read = await readTogether(files.map(({ data }) => data).filter(isSmall));
  return Promise.all(
    files.map(async ({ name, data }) => {
      if (!isSmall(data)) return { name, data };
      return { name, data: heldFile(read.get(data) ?? (await tools.open(data, name).read(0, data.size))) };
    }),
  );
}

/** Each read has a fixed cost in a browser. If this one fails it gives nothing, so that the file at fault is named. */
async function readTogether(files: FileRef[]): Promise<Map<FileRef, Uint8Array>> {
  const blobs = files.filter((file) => file instanceof Blob);
  if (blobs.length < 2) return new Map();
  const joined = new Blob(blobs);
  const buffer = await joined.arrayBuffer().catch(() => undefined);
  if (buffer?.byteLength !== joined.size) return new Map();
  let end = 0;
  return new Map(blobs.map((blob) => [blob, new Uint8Array(buffer, (end += blob.size) - blob.size, blob.size)]));
}
