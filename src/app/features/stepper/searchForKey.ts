import type { Journey, Stop } from "../../../engine/inspect/journey";
import type { TaskId, TaskOutline } from "../../../engine/outline";
import type { Replayer } from "../../../runtime/client/replayer";

export interface Leg {
  task: TaskId;
  stops: (Stop | { place: "transfer"; at: number; step: number; partition: number })[];
  /** Stops that there are, but that are not listed. */
  unlisted: number;
}

export interface KeyJourney {
  legs: Leg[];
  /** Tasks that met the key, but that are not listed. */
  unlisted: number;
  /** The share of the job's maps and reducers that have been searched. */
  searched: number;
}

const TRANSFERS = 6;
/** The first maps, and the first reducers, stand for the rest when a key is in very many. */
const LEGS = 12;
const MILLISECONDS_BETWEEN_REPORTS = 200;

/** Searches a job's tasks for a key, and reports as it goes. Only a replay finds stops, so a map that will not be listed is spared one. */
export async function searchForKey(
  replayer: Replayer,
  key: string,
  signal: AbortSignal,
  report: (journey: KeyJourney) => void,
): Promise<void> {
  const [maps, reducers] = [replayer.job.maps, replayer.job.reducers].map((all) => all.map(({ outline }) => outline));
  const journeys = new Map<TaskOutline, Journey>();
  const withKey = new Set<TaskOutline>();
  /** The maps that wrote the key for each partition. */
  const senders = new Map<number, Set<number>>();
  const waiting = [...maps, ...reducers];
  const total = waiting.length;
  let searched = 0;
  let reportedAt = -Infinity;

  const listed = (tasks: TaskOutline[]) => tasks.filter((task) => withKey.has(task)).slice(0, LEGS);

  function legOf(task: TaskOutline): Leg[] {
    const journey = journeys.get(task);
    if (!journey) return [];
    const transfers = task.marks.flatMap((mark) =>
      mark.kind === "fetch" && senders.get(task.index)?.has(mark.map)
        ? [{ place: "transfer" as const, at: mark.map, step: mark.step, partition: task.index }]
        : [],
    );
    const stops = [...transfers.slice(0, TRANSFERS), ...journey.stops].sort((a, b) => a.step - b.step);
    const all = Object.values(journey.totals).reduce((sum, total) => sum + total, transfers.length);
    return [{ task: { type: task.type, index: task.index }, stops, unlisted: all - stops.length }];
  }

  function reportSoFar(): void {
    const shown = [...listed(maps), ...listed(reducers)];
    reportedAt = performance.now();
    report({
      legs: shown.flatMap(legOf),
      unlisted: withKey.size - shown.length,
      searched: total ? searched / total : 1,
    });
  }

  async function replay(task: TaskOutline): Promise<Stop[]> {
    const journey = await replayer.journey(task, key, { signal });
    journeys.set(task, journey);
    if (journey.stops.length > 0) withKey.add(task);
    return journey.stops;
  }

  async function searchMap(map: TaskOutline): Promise<void> {
    const inOutput = await replayer.partitionsWithKey(map.index, key, { signal });
    if (inOutput?.length) withKey.add(map);
    for (const partition of inOutput ?? (await replay(map)).map(({ partition }) => partition)) {
      senders.set(partition, (senders.get(partition) ?? new Set<number>()).add(map.index));
    }
    if (inOutput?.length && listed(maps).includes(map)) await replay(map);
  }

  async function lane(): Promise<void> {
    while (waiting.length > 0) {
      // A reducer that is known to get the key comes first, so that a long search soon has a whole journey to show.
      const urgent = waiting.findIndex(({ type, index }) => type === "reduce" && senders.has(index));
      const [task] = waiting.splice(Math.max(0, urgent), 1);
      await (task.type === "map" ? searchMap(task) : replay(task));
      searched++;
      const hasStops = journeys.has(task) && withKey.has(task);
      if (hasStops || performance.now() - reportedAt >= MILLISECONDS_BETWEEN_REPORTS) reportSoFar();
    }
  }
  await Promise.all(Array.from({ length: replayer.lanes }, lane));
  reportSoFar();
}
