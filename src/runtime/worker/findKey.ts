import { parseSettings } from "../../engine/config/settings";
import { IFileReader } from "../../engine/ifile/ifileReader";
import type { IndexEntry } from "../../engine/ifile/spillIndex";
import { rawKeyTest } from "../../engine/inspect/keyTest";
import { TaskLog } from "../../engine/task/taskLog";
import type { FileRef } from "../storage";
import type { TaskSpec } from "../taskSpec";
import type { Tools } from "../tools";
import { openJob } from "./programs";

/** The partitions of a map's `file.out` that have a key. Reading it takes a fraction of the time of a replay. */
export async function partitionsWithKey(
  { spec, file, index, key }: { spec: TaskSpec; file: FileRef; index: IndexEntry[]; key: string },
  tools: Tools,
): Promise<number[]> {
  const silent = { random: () => 0, console: new TaskLog(0).console() };
  const { job } = openJob(await tools.load(spec.program), spec.origin, silent, tools);
  const isKey = rawKeyTest(job.mapOutput.key, key);
  const { compressMapOutput } = parseSettings(spec.settings);
  const read = (into: Uint8Array, at: number) => into.set(tools.readNow(file, "file.out", at, at + into.length));
  function hasKey(entry: IndexEntry): boolean {
    const reader = IFileReader.onDisk({ read }, entry, compressMapOutput);
    for (const { record } = reader; reader.next(); record.advance(record.repeats)) if (isKey(record)) return true;
    return false;
  }
  return index.flatMap((entry, partition) => (hasKey(entry) ? [partition] : []));
}
