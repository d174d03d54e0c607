import type { JobOrigin, PrivateFile } from "../run";
import { globTest } from "./globs";
import { joinPath, parentOf, within } from "./paths";

/** Files and folders by their plain paths. A folder is null. */
export type Entries = JobOrigin["files"];

/** It copies its entries only before it changes them, so that many tasks can begin with the same ones. */
export class FileTree {
  private own: Map<string, PrivateFile | null> | null = null;

  constructor(private current: Entries = new Map([["", null]])) {}

  get entries(): Entries {
    return this.current;
  }

  /** The entries as they stand, which later changes leave alone. */
  snapshot(): Entries {
    this.own = null;
    return this.current;
  }

  restore(entries: Entries): void {
    this.own = null;
    this.current = entries;
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  put(path: string, file: PrivateFile | null): void {
    if (this.entries.get(path) !== file) this.changing().set(path, file);
    if (!this.has(parentOf(path))) this.put(parentOf(path), null);
  }

  /** A path and all below it, named as within it. */
  below(path: string): [string, PrivateFile | null][] {
    const file = this.entries.get(path);
    if (file !== null) return file ? [["", file]] : [];
    return [...this.entries].flatMap(([other, entry]): [string, PrivateFile | null][] => {
      const name = within(path, other);
      return name === undefined ? [] : [[name, entry]];
    });
  }

  children(folder: string): string[] {
    return [...this.entries.keys()].filter((path) => path !== "" && parentOf(path) === folder).sort();
  }

  /** A path that exists is never taken for a glob. */
  matching(pattern: string): string[] {
    if (this.has(pattern)) return [pattern];
    if (!/[*?[{]/.test(pattern)) return [];
    return [...this.entries.keys()].filter(globTest(pattern)).sort();
  }

  remove(path: string): void {
    for (const [name] of this.below(path)) this.changing().delete(joinPath(path, name));
    this.put("", null);
  }

  private changing(): Map<string, PrivateFile | null> {
    return (this.current = this.own ??= new Map(this.current));
  }
}
