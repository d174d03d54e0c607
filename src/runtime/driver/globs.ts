import picomatch from "picomatch/posix";

/** Hadoop's globs have neither groups nor `**`. */
export function globTest(pattern: string): (path: string) => boolean {
  const matches = picomatch(pattern.replace(/[()|]/g, "\\$&"), { dot: true, noglobstar: true, nonegate: true });
  return (path) => matches(path);
}
