import type { ByteSource } from "../engine/storage/disk";
import type { Cutter } from "../engine/text/cutters";
import type { LoadedProgram, Surroundings } from "../languages/library";
import type { CompiledProgram } from "../languages/program";
import type { Followed } from "./pulse";
import type { FileRef, OpenFile } from "./storage";

export interface NewFile extends OpenFile {
  /** With no more than `room` bytes, a small one becomes a `HeldFile`. */
  commit(room?: number): Promise<FileRef>;
}

/** What a worker gives each call that it serves. */
export interface Tools<Event = never> {
  open(file: FileRef, name: string): ByteSource;
  readNow(file: FileRef, name: string, start: number, end: number): Uint8Array;
  /** A new file in the run's folder. It is removed when the call ends, unless it was committed. */
  create(name: string): Promise<NewFile>;
  load(program: CompiledProgram): Promise<LoadedProgram>;
  /** For a program's loops to call. */
  lookIn: Surroundings["lookIn"];
  /** The quick way to cut Chinese, where the worker has one. It loads a dictionary when it is first needed. */
  quickCutter?: Cutter;
  /** From now on, pulses tell of this work. */
  follow(work: Followed): void;
  /** Sends a pulse now that says where the program is. */
  tellWhere(): void;
  /** Sends news to the caller before the result. */
  emit(event: Event): void;
}
