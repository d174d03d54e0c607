import { isHidden } from "../../../runtime/input/names";
import type { UserFile } from "../../../runtime/run";
import { newId } from "../workspace/ids";
import { OPENING, OPENING_FILES } from "../workspace/opening";
import type { Input } from "../workspace/workspace";
import type { PackedFiles } from "./packedFiles";
import { Shelf } from "./shelf";

/** Larger files do not outlast a reload. A tab's storage holds five million characters, and base64 adds a third. */
export const KEPT_BYTES = 3 * 2 ** 20;
/** Leaves room for a lesson's files beside the user's. */
const ROOM = KEPT_BYTES + 2 ** 17;
const NAMES_KEPT = 3;
const INPUTS_NAMED = 20;

const atHand = new Map<string, UserFile[]>([[OPENING.id, OPENING_FILES]]);

// Computers in a lab are shared, so contents go only where the browser clears them when the tab closes.
const copies = new Shelf<{ bytes: number; files: PackedFiles }>("sessionStorage", "spillway.files.");
const descriptions = new Shelf<Input>("localStorage", "spillway.input.");

const loadPacking = () => import("./packedFiles");
let packing: Awaited<ReturnType<typeof loadPacking>> | undefined;

/** To be awaited as the page opens. A reload needs the code that reads the copies, and a first visit does not. */
export async function prepareKeptFiles(): Promise<void> {
  if (copies.keys().length > 0) packing = await loadPacking().catch(() => undefined);
}

export function bytesIn(files: UserFile[]): number {
  return files.reduce((sum, { data }) => sum + data.size, 0);
}

/** Takes charge of some files, and gives what stands for them in a workspace. */
export function keepFiles(files: UserFile[], id = newId()): Input {
  if (!atHand.has(id)) {
    atHand.set(id, files);
    // A file that cannot be read is reported by its run.
    if (bytesIn(files) <= KEPT_BYTES) copy(id, files).catch(() => {});
  }
  const visible = files.filter(({ name }) => !isHidden(name));
  const named = visible.length > 0 ? visible : files;
  const names = named.slice(0, NAMES_KEPT).map(({ name }) => name);
  return { id, names, count: named.length, bytes: bytesIn(named), choices: {} };
}

async function copy(id: string, files: UserFile[]): Promise<void> {
  const copied = { bytes: bytesIn(files), files: await (await loadPacking()).pack(files) };
  if (!atHand.has(id)) return;
  let used = copied.bytes;
  for (const earlier of copies.keys().reverse()) {
    used += copies.get(earlier)?.bytes ?? 0;
    if (used > ROOM) copies.remove(earlier);
  }
  copies.put(id, copied);
}

/** For another form of the same files. */
export function replaceFiles({ id }: Input, files: UserFile[]): void {
  if (atHand.has(id)) atHand.set(id, files);
}

/** For files that nothing can come back to. */
export function forgetFiles({ id }: Input): void {
  atHand.delete(id);
  copies.remove(id);
  descriptions.remove(id);
}

/** Undefined once the files are gone, and must be chosen again. */
export function filesOf({ id }: Input): UserFile[] | undefined {
  const copied = atHand.has(id) ? undefined : copies.get(id);
  if (copied && packing) atHand.set(id, packing.unpack(copied.files));
  return atHand.get(id);
}

/** Remembers the files' names, and nothing in them, so that an address can ask for them after its tab has closed. */
export function rememberInput(input: Input): void {
  descriptions.put(input.id, input);
  descriptions.keepNewest(INPUTS_NAMED);
}

export function rememberedInput(id: string): Input | undefined {
  return id === OPENING.id ? OPENING : descriptions.get(id);
}
