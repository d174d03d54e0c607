import type { ByteSource } from "../../engine/io/disk";
import { taskName } from "../../engine/outline";
import type { MapSegment } from "../../engine/reduce/mergeManager";
import type { TaskSpec } from "../taskSpec";
import type { Tools } from "./tools";

// A browser takes most of a millisecond over any read, however small. So where many reducers share small
// map outputs, a worker reads each file whole for its first reducer and keeps it for the rest.
const KEPT_BYTES = 2 ** 25;
const SEGMENTS_PER_FILE = 8;

let kept = new Map<string, Uint8Array>();

/** The segments that a reducer fetches, in its order. */
export function openSegments({ segments }: TaskSpec & { type: "reduce" }, tools: Pick<Tools, "open">): MapSegment[] {
  const total = segments.reduce((sum, { file }) => sum + file.size, 0);
  const own = segments.reduce((sum, { entry }) => sum + entry.partLength, 0);
  const worthKeeping = total <= KEPT_BYTES && total >= SEGMENTS_PER_FILE * own;
  const before = kept;
  const files = (kept = new Map<string, Uint8Array>());

  return segments.map(({ map, file, entry }) => {
    const source = tools.open(file, `${taskName({ type: "map", index: map })}/file.out`);
    // The name has the number of the call that wrote the file, so no two runs share one.
    if (!(file instanceof File)) return { map, entry, source };
    if (before.has(file.name)) files.set(file.name, before.get(file.name)!);
    else if (!worthKeeping) return { map, entry, source };
    const read: ByteSource["read"] = async (start, end) => {
      if (!files.has(file.name)) files.set(file.name, await source.read(0, source.size));
      return files.get(file.name)!.subarray(start, end);
    };
    return { map, entry, source: { size: source.size, read } };
  });
}
