import type { ByteSource } from "../engine/storage/disk";

/**
 * A small file that travels as its bytes. A browser asks another process about every Blob that is made, sent or read,
 * which takes longer than a tiny task does. What the user is given is always a real file.
 */
export interface HeldFile {
  held: Uint8Array<ArrayBuffer>;
  size: number;
}

export const LARGEST_HELD = 2 ** 16;
/** For all of a run's inputs, and again for a job's map outputs. Every worker may get a copy of either. */
export const HELD_BYTES = 2 ** 25;

/** `room` is the file's share of `HELD_BYTES`. */
export function mayBeHeld({ size }: { size: number }, room: number): boolean {
  return size <= Math.min(room, LARGEST_HELD);
}

export function heldFile(bytes: Uint8Array): HeldFile {
  // A view would take its whole buffer along.
  return { held: new Uint8Array(bytes), size: bytes.length };
}

export function isHeld(file: object): file is HeldFile {
  return "held" in file;
}

export function heldSource({ held, size }: HeldFile): ByteSource {
  return { size, read: async (start, end) => held.slice(start, end) };
}

/** A page's file, for a Blob that is made of several. */
export function blobPart(file: object): BlobPart {
  return isHeld(file) ? file.held : (file as Blob);
}

export function unheld<Other extends object>(file: HeldFile | Other): Blob | Other {
  return isHeld(file) ? new Blob([file.held]) : file;
}
