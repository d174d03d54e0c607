import { blobSource } from "../../../runtime/blobSource";
import { listZip } from "../../../runtime/input/zip";
import type { UserFile } from "../../../runtime/run";

/** Whether a zip lists a file that a student has handed in. Any zip may be asked, so nothing is unpacked. */
export async function holdsAnswers({ name, data }: UserFile): Promise<boolean> {
  const entries = await listZip(blobSource(data as Blob, name)).catch(() => []);
  return entries.some((entry) => /\.answer\b[^/]*\.spillway/i.test(entry.name));
}
