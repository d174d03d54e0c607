/** Not the empty one after the last line break. */
export function firstLines(text: string, count?: number): string[] {
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/, count);
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at = text.indexOf("\n", at) + 1 || text.length) count++;
  return count;
}
