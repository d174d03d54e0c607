import { hadoopError } from "../../engine/problems";
import type { FileStatus, FileSystem, ReadableFile } from "../../languages/fileSystem";
import { DRIVER_LIMITS } from "../limits";
import { RunError } from "../problems";
import type { OpenedInput, PrivateFile, StoredInput } from "../run";
import type { Tools } from "../tools";
import { Bindings } from "./bindings";
import { type Entries, FileTree } from "./fileTree";
import { joinPath, lastName, parentOf, plainPath, within } from "./paths";

/** A driver reads its files again each time that it starts, so one up to this size is kept once it has been read. */
const KEPT_BYTES = 2 ** 16;

export function fileOfBytes(name: string, bytes: Uint8Array): PrivateFile {
  return { name, size: bytes.length, splittable: true, data: new Blob([bytes as Uint8Array<ArrayBuffer>]), bytes };
}

export class PrivateFiles implements FileSystem {
  readonly tree: FileTree;
  readonly bindings: Bindings;
  readOnly = false;
  /** The user's files that have been opened since it became a task's, by path. */
  private readonly openedByTask = new Map<string, string>();
  private writtenBytes = 0;

  constructor(
    private readonly tools: Pick<Tools, "readNow">,
    inputs: StoredInput[],
    entries?: Entries,
  ) {
    this.tree = new FileTree(entries);
    this.bindings = new Bindings(this.tree, inputs);
  }

  /** What a task has opened. A record reader opens the task's `own` inputs, under their own names. */
  openedBesides(own: StoredInput[]): OpenedInput[] {
    const isOwn = (path: string) => own.some(({ name }) => plainPath(name) === path);
    return [...this.openedByTask].filter(([path]) => !isOwn(path)).map(([path, input]) => ({ path, input }));
  }

  status(spelling: string): FileStatus | undefined {
    const path = plainPath(spelling);
    return this.tree.has(path) ? this.statusOf(path) : undefined;
  }

  list(spelling: string): FileStatus[] | undefined {
    const path = this.find(spelling);
    if (path === undefined) return undefined;
    return (this.tree.entries.get(path) ? [path] : this.tree.children(path)).map((child) => this.statusOf(child));
  }

  glob(pattern: string): FileStatus[] {
    return this.tree.matching(plainPath(pattern)).map((path) => this.statusOf(path));
  }

  open(spelling: string): ReadableFile | undefined {
    const path = this.find(spelling);
    const file = path === undefined ? undefined : this.tree.entries.get(path);
    if (!file) return undefined;
    this.bindings.use([file]);
    if (this.readOnly && file.input !== undefined) this.openedByTask.set(path!, file.input);
    const { name, data, size } = file;
    const read = (start: number, end: number) => {
      if (size <= KEPT_BYTES) file.bytes ??= this.tools.readNow(data, name, 0, size);
      return (
        file.bytes?.subarray(start, end) ?? this.tools.readNow(data, name, Math.min(start, size), Math.min(end, size))
      );
    };
    return { size, read };
  }

  write(spelling: string, bytes: Uint8Array): void {
    const path = this.changing(spelling);
    const earlier = this.tree.entries.get(path);
    if (earlier === null) throw hadoopError(`${spelling} is a directory`);
    this.writtenBytes += bytes.length - (earlier?.bytes?.length ?? 0);
    if (this.writtenBytes > DRIVER_LIMITS.writtenBytes) {
      throw new RunError({ code: "driverWroteTooMuch", limit: DRIVER_LIMITS.writtenBytes });
    }
    this.makeFolder(parentOf(path));
    this.tree.put(path, fileOfBytes(path, bytes.slice()));
  }

  makeFolder(spelling: string): void {
    const path = this.changing(spelling);
    let nearest = path;
    while (!this.tree.has(nearest)) nearest = parentOf(nearest);
    if (this.tree.entries.get(nearest)) throw hadoopError(`Parent path is not a directory: ${nearest}`);
    this.tree.put(path, null);
  }

  delete(spelling: string): boolean {
    const path = this.changing(spelling);
    const existed = this.tree.has(path);
    this.tree.remove(path);
    return existed;
  }

  rename(fromSpelling: string, toSpelling: string): boolean {
    const { tree } = this;
    const [from, wanted] = [this.changing(fromSpelling), plainPath(toSpelling)];
    const to = tree.entries.get(wanted) === null ? joinPath(wanted, lastName(from)) : wanted;
    if (!tree.has(from) || tree.has(to) || within(from, to) !== undefined) return false;
    this.makeFolder(parentOf(to));
    const moved = tree.below(from);
    tree.remove(from);
    for (const [name, file] of moved) tree.put(joinPath(to, name), file && { ...file, name: joinPath(to, name) });
    return true;
  }

  /** A path that is to be read may be one of the user's under another spelling. */
  private find(spelling: string): string | undefined {
    const path = plainPath(spelling);
    return this.tree.has(path) || this.bindings.bindByName(spelling) ? path : undefined;
  }

  private statusOf(path: string): FileStatus {
    const file = this.tree.entries.get(path);
    return { path, name: file?.name ?? path, isFolder: !file, size: file?.size ?? 0 };
  }

  private changing(spelling: string): string {
    if (this.readOnly) throw new RunError({ code: "taskChangedFiles", path: spelling });
    return plainPath(spelling);
  }
}
