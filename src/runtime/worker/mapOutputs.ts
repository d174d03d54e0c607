import type { ByteSource } from "../../engine/io/disk";
import { taskName } from "../../engine/outline";
import type { MapSegment } from "../../engine/reduce/mergeManager";
import type { TaskSpec } from "../taskSpec";
import type { Tools } from "./tools";

// A browser takes most of a millisecond over any read, however small. So many tiny map outputs are read as one. And
// where many reducers share small ones, a worker reads each whole for its first reducer and keeps it for the rest.
const KEPT_BYTES = 2 ** 25;
const SEGMENTS_PER_FILE = 8;
const TINY = { files: 64, averageBytes: 2 ** 14 };

type Segments = (TaskSpec & { type: "reduce" })["segments"];
type Opener = Pick<Tools, "open">;

let kept = new Map<string, Uint8Array>();

/** The segments that a reducer fetches, in its order. */
export function openSegments({ segments }: TaskSpec & { type: "reduce" }, tools: Opener): MapSegment[] {
  const total = segments.reduce((sum, { file }) => sum + file.size, 0);
  const own = segments.reduce((sum, { entry }) => sum + entry.partLength, 0);
  const fits = total <= KEPT_BYTES;
  const areTiny = segments.length >= TINY.files && total <= segments.length * TINY.averageBytes;
  if (fits && areTiny && segments[0].file instanceof Blob) return openAsOne(segments, tools);
  return openEach(segments, fits && total >= SEGMENTS_PER_FILE * own, tools);
}

function openAsOne(segments: Segments, tools: Opener): MapSegment[] {
  const joined = tools.open(new Blob(segments.map(({ file }) => file as Blob)), "file.out");
  let bytes: Promise<Uint8Array> | undefined;
  let size = 0;
  return segments.map(({ map, file, entry }) => {
    const offset = (size += file.size) - file.size;
    const read: ByteSource["read"] = async (start, end) =>
      (await (bytes ??= joined.read(0, joined.size))).subarray(offset + start, offset + end);
    return { map, entry, source: { size: file.size, read } };
  });
}

function openEach(segments: Segments, worthKeeping: boolean, tools: Opener): MapSegment[] {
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
