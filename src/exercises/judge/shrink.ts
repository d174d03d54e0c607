import type { TestFile } from "../exercise";

interface Line {
  file: TestFile;
  text: string;
}

function filesOf(all: TestFile[], lines: Line[]): TestFile[] {
  const files = all.map((whole) => {
    const own = lines.filter(({ file }) => file === whole);
    return { name: whole.name, text: own.map(({ text }) => text).join("") };
  });
  // A file that is not in a folder is one of the driver's arguments, so it has to stay.
  return files.filter(({ name, text }) => text !== "" || !name.includes("/"));
}

/** Leaves out ever shorter runs of lines for as long as the input still `fails`, in at most `tries` tries. */
export async function shrink(
  files: TestFile[],
  fails: (files: TestFile[]) => Promise<boolean>,
  tries: number,
): Promise<TestFile[]> {
  let lines = files.flatMap((file) => (file.text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((text) => ({ file, text })));
  let smallest = files;
  for (let length = Math.ceil(lines.length / 2); length > 0 && tries > 0;) {
    const before = lines.length;
    for (let start = 0; start < lines.length && length < lines.length && tries-- > 0;) {
      const rest = lines.toSpliced(start, length);
      const candidate = filesOf(files, rest);
      if (await fails(candidate)) [lines, smallest] = [rest, candidate];
      else start += length;
      if (lines === rest && length > 1) length = Math.min(length, Math.ceil(lines.length / 2));
    }
    // Once one line has gone, another that was needed with it may be spare.
    if (length > 1 || lines.length === before) length = Math.floor(length / 2);
  }
  return smallest;
}
