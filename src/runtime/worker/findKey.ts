import { rawKeyTest } from "../../engine/inspect/keyTest";
import { TaskLog } from "../../engine/task/taskLog";
import type { TaskSpec } from "../taskSpec";
import type { Tools } from "../tools";
import { type MapOutput, partitionReaders } from "./mapOutput";
import { openJob } from "./programs";

/** The partitions of a map's `file.out` that have a key. */
export async function partitionsWithKey(
  { spec, output, key }: { spec: TaskSpec; output: MapOutput; key: string },
  tools: Tools,
): Promise<number[]> {
  const silent = { random: () => 0, console: new TaskLog(0).console() };
  const { job } = openJob(await tools.load(spec.program), spec.origin, silent, tools);
  const isKey = rawKeyTest(job.mapOutput.key, key);
  return Array.from(partitionReaders(output, spec, tools), (reader, partition) => {
    for (const { record } = reader; reader.next(); record.advance(record.repeats))
      if (isKey(record)) return [partition];
    return [];
  }).flat();
}
