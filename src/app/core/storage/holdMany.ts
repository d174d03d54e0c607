import { holdTogether } from "../../../runtime/client/holdTogether";
import { HELD_BYTES } from "../../../runtime/heldFile";
import { isHidden } from "../../../runtime/input/names";
import type { UserFile } from "../../../runtime/run";

const BATCH = 200;

/**
 * The same files, with the small ones read. Chromium stops the page to ask the disk for each file's size, so it is asked
 * about one batch while it reads the one before, and can draw between them.
 */
export async function holdMany(files: UserFile[]): Promise<UserFile[]> {
  const visible = files.filter(({ name }) => !isHidden(name));
  const batches: Promise<UserFile[]>[] = [];
  for (let first = 0; first < visible.length; first += BATCH) {
    batches.push(holdTogether(visible.slice(first, first + BATCH), HELD_BYTES / visible.length));
    await batches.at(-2);
  }
  const held = (await Promise.all(batches)).flat();
  let next = 0;
  return files.map((file) => (file === visible[next] ? held[next++] : file));
}
