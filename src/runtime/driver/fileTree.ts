import type { PrivateFile } from "../run";
import { globTest } from "./globs";
import { joinPath, parentOf, within } from "./paths";

/** Files and folders by their plain paths. A folder is null. */
export class FileTree {
  constructor(readonly entries = new Map<string, PrivateFile | null>([["", null]])) {}

  has(path: string): boolean {
    return this.entries.has(path);
  }

  put(path: string, file: PrivateFile | null): void {
    this.entries.set(path, file);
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
    for (const [name] of this.below(path)) this.entries.delete(joinPath(path, name));
    this.entries.set("", null);
  }
}
