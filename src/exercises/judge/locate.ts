import type { TaskId } from "../../engine/outline";
import type { StepKind } from "../../engine/steps";
import { readOutcome } from "../../runtime/check/reruns";
import { Replayer } from "../../runtime/client/replayer";
import type { Run } from "../../runtime/run";
import type { Sitting } from "./attempt";
import { keyOf, readingsOf, shortened } from "./rows";
import type { Reason } from "./verdict";

/** The nth event of a kind in a task, and the key that it is about. */
export interface Spot {
  job: number;
  task: TaskId;
  kind: StepKind;
  ordinal: number;
  key: string | null;
}

/** Where a run went wrong: where a task failed, or where the first wrong key was written. Null if no step shows that. */
export async function locate(sitting: Sitting, run: Run, reason: Reason, expected: string[]): Promise<Spot | null> {
  const task = run.failure?.task;
  if (task) return { job: run.jobs.length - 1, task, kind: "fail", ordinal: 0, key: null };
  if (run.failure || (reason.kind !== "rows" && reason.kind !== "order")) return null;

  const [row] = reason.unexpected.rows;
  if (row === undefined) {
    const key = keyOf(reason.missing.rows[0]);
    return (await collecting(sitting, run, key)) ?? collecting(sitting, run, JSON.stringify(key));
  }
  const { lines } = await readOutcome(sitting.pool, run, sitting.signal);
  const isRow = (line: string) => readingsOf([line], run.program.source).flat().map(shortened).includes(row);
  const position = lines.findLastIndex(isRow);
  if (position < 0) return null;
  const key = lines[position].split("\t", 1)[0];
  // A key that should not exist at all is more likely the mapper's doing.
  const isForeign = !expected.some((right) => keyOf(right) === keyOf(row));
  return (isForeign ? await collecting(sitting, run, key) : null) ?? writing(run, position, key);
}

/** Where a map of the last job first wrote a key. */
async function collecting({ pool, signal }: Sitting, run: Run, key: string): Promise<Spot | null> {
  const job = run.jobs.at(-1)!;
  const replayer = new Replayer(pool, run.folder, job);
  for (const { outline } of job.maps) {
    const task = { type: outline.type, index: outline.index };
    const step = await replayer.find(task, { kinds: ["collect"], key }, 0, outline.steps - 1, 1, { signal });
    if (step === null) continue;
    const { ordinal } = await replayer.frame(task, step, { signal });
    return { job: job.round, task, kind: "collect", ordinal, key };
  }
  return null;
}

/** Where the output's line of this number was written. */
function writing({ jobs }: Run, position: number, key: string): Spot | null {
  const { round, maps, reducers } = jobs.at(-1)!;
  for (const { outline } of reducers.length > 0 ? reducers : maps) {
    const { type, index, tallies } = outline;
    if (position < tallies.write) return { job: round, task: { type, index }, kind: "write", ordinal: position, key };
    position -= tallies.write;
  }
  return null;
}
