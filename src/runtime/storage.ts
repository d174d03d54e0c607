import type { ByteSource, Disk } from "../engine/storage/disk";
import type { HeldFile } from "./heldFile";

export type PathRef = { path: string; size: number; modified: number };

/** A finished file, in a form that can be posted to a worker. */
export type FileRef = Blob | PathRef | HeldFile;

/** A file that one worker is writing. It ends with exactly one of `commit` and `discard`. */
export interface OpenFile extends Disk {
  commit(): Promise<FileRef>;
  discard(): Promise<void>;
}

/** A worker's view of the disk. */
export interface Storage {
  /** `name` is for error messages. */
  open(file: FileRef, name: string): ByteSource;
  /** For a program, which cannot wait. */
  readNow(file: FileRef, name: string, start: number, end: number): Uint8Array;
  /** `name` must be new in the folder. */
  create(folder: string, name: string): Promise<OpenFile>;
}
