import { type Context, defineJob, Text, tokens } from "spillway";

// A stripe counts all of a word's neighbours: "bear:2 car:1".
function add(
  word: string,
  stripes: Iterable<string>,
  context: Context<string, string>,
) {
  const counts = new Map<string, number>();
  for (const stripe of stripes) {
    for (const entry of tokens(stripe)) {
      const colon = entry.lastIndexOf(":");
      const neighbour = entry.slice(0, colon);
      const count = Number(entry.slice(colon + 1));
      counts.set(neighbour, (counts.get(neighbour) ?? 0) + count);
    }
  }
  const entries: string[] = [];
  for (const [near, count] of counts)
    entries.push(`${near}:${count}`);
  context.write(word, entries.sort().join(" "));
}

// Fewer, larger records than the pairs job, but a word's whole
// stripe has to fit in memory.
export default defineJob({
  mapOutput: { key: Text, value: Text },
  map(offset, line, context) {
    const words = [...tokens(line)];
    const last = words.length - 1;
    if (last < 1) return;
    words.forEach((word, i) => {
      const before = i > 0 ? `${words[i - 1]}:1` : "";
      const after = i < last ? `${words[i + 1]}:1` : "";
      const gap = before && after ? " " : "";
      context.write(word, before + gap + after);
    });
  },
  combine: add,
  reduce: add,
});
