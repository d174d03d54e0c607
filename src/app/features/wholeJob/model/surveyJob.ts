import type { KeyId, MapSurvey, ReduceSurvey } from "../../../../engine/inspect/survey/survey";
import { marksOf } from "../../../../engine/outline";
import type { WorkerPool } from "../../../../runtime/client/pool";
import { replayOf } from "../../../../runtime/client/replayOf";
import type { JobRun, TaskResult } from "../../../../runtime/run";
import { outputIndex } from "../../../../runtime/taskSpec";
import { arrivalsAt } from "./totals";

/** The tasks that the picture shows, by their numbers. One that never ran has no survey. */
export interface JobSurvey {
  maps: Map<number, MapSurvey | null>;
  reducers: Map<number, ReduceSurvey | null>;
}

const HEAVY_KEYS = 48;

/** Three tasks, or four where that is all of them. The first candidates win. */
function pick(count: number, candidates: number[]): number[] {
  const first = Array.from({ length: Math.min(count, 4) }, (_, index) => index);
  return count <= 4 ? first : [...new Set([...candidates, ...first])].slice(0, 3).sort((a, b) => a - b);
}

const indexesOf = (tasks: TaskResult[]) => tasks.map(({ outline }) => outline.index);
const failedIn = (tasks: TaskResult[]) => indexesOf(tasks.filter(({ failure }) => failure));

/** Maps of different files come before a second map of one, so that a join shows both its sides. */
function chooseMaps({ maps, plan }: JobRun): number[] {
  const busy = indexesOf(maps.filter(({ outline }) => outline.tallies.read > 0));
  const firstOfFile = new Map(busy.toReversed().map((index) => [plan.splits[index][0].file, index]));
  return pick(plan.splits.length, [...failedIn(maps), ...[...firstOfFile.values()].sort((a, b) => a - b), ...busy]);
}

function chooseReducers({ reducers, plan }: JobRun, preferred: number[]): number[] {
  const busiest = indexesOf(reducers.toSorted((a, b) => arrivalsAt(b) - arrivalsAt(a)));
  return pick(plan.config.reducers, [...failedIn(reducers), ...preferred, ...busiest]);
}

/** What can be drawn before any task has been replayed. */
export function emptySurvey(job: JobRun): JobSurvey {
  const unsurveyed = (indexes: number[]) => new Map(indexes.map((index) => [index, null]));
  return { maps: unsurveyed(chooseMaps(job)), reducers: unsurveyed(chooseReducers(job, [])) };
}

/** Replays the tasks that the picture shows. `texts` are keys that must be among those shown. */
export async function surveyJob(
  pool: WorkerPool,
  job: JobRun,
  texts: string[],
  options: { folder: string; signal?: AbortSignal },
): Promise<JobSurvey> {
  const requestFor = ({ outline, failure }: TaskResult) => ({
    ...replayOf(job, outline),
    // A map has written its last pair by its flush.
    last: marksOf(outline, "flush")[0]?.step ?? (failure ? outline.steps - 2 : outline.steps),
  });
  async function each<T>(tasks: TaskResult[], indexes: number[], call: (task: TaskResult) => Promise<T>) {
    const survey = async (index: number) => [index, tasks[index] ? await call(tasks[index]) : null] as const;
    return new Map(await Promise.all(indexes.map(survey)));
  }

  const shownMaps = chooseMaps(job);
  const shuffles = job.plan.config.reducers > 0;
  const weights = await each(job.maps, shuffles ? shownMaps : [], (map) =>
    pool.call("weighKeys", requestFor(map), options),
  );
  const keys = heaviestFirst([...weights.values()].flatMap((some) => some ?? [])).slice(0, HEAVY_KEYS);
  const maps = await each(job.maps, shownMaps, (map) => {
    const output = shuffles && map.output ? { file: map.output, index: outputIndex(map.outline) } : undefined;
    return pool.call("surveyMap", { ...requestFor(map), keys, texts, output }, options);
  });

  const tallies = [...maps.values()].flatMap((map) => map?.written ?? []);
  const heavy = heaviestFirst(tallies.map(({ id, values }) => [id, values.count]));
  const preferred = [
    ...tallies.filter(({ key }) => texts.includes(key)),
    ...heavy.flatMap((id) => tallies.filter((tally) => tally.id === id)),
  ].map(({ partition }) => partition);
  const reducers = await each(job.reducers, chooseReducers(job, preferred), (reducer) =>
    pool.call("surveyReducer", { ...requestFor(reducer), keys: heavy, texts }, options),
  );
  return { maps, reducers };
}

function heaviestFirst(weights: [KeyId, number][]): KeyId[] {
  const sums = new Map<KeyId, number>();
  for (const [id, weight] of weights) sums.set(id, (sums.get(id) ?? 0) + weight);
  return [...sums].sort((a, b) => b[1] - a[1]).map(([id]) => id);
}
