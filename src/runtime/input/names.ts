/** Hadoop leaves out a file or folder whose name starts with `_` or `.`. */
export function isHidden(path: string): boolean {
  return /(^|\/)[._][^/]*$/.test(path);
}

/** Numbers the later ones of equal names: `a.txt`, `a (2).txt`. */
export function withUniqueNames<T extends { name: string }>(files: T[]): T[] {
  const taken = new Set(files.map(({ name }) => name));
  const copies = new Map<string, number>();
  return files.map((file) => {
    let { name } = file;
    let copy = copies.get(name) ?? 1;
    if (copies.has(name)) {
      while (taken.has(name)) name = file.name.replace(/(\.[^./]*)?$/, ` (${++copy})$1`);
      taken.add(name);
    }
    copies.set(file.name, copy);
    return { ...file, name };
  });
}
