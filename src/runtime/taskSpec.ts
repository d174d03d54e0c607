import type { Split } from "../engine/input/splits";
import type { IndexEntry } from "../engine/ifile/spillIndex";
import type { Settings } from "../engine/config/settings";
import { LIMITS } from "../engine/limits";
import { marksOf, type TaskId, type TaskOutline } from "../engine/outline";
import { fetchOrder } from "../engine/reduce/fetchOrder";
import type { CompiledProgram } from "../languages/program";
import type { JobOrigin, JobRun, SideFile, StoredInput } from "./run";
import type { FileRef } from "./storage";

interface CommonSpec {
  program: CompiledProgram;
  round: number;
  origin: JobOrigin;
  settings: Settings;
  index: number;
  writesPart: boolean;
  sideFiles: SideFile[];
  cuts: Uint8Array[];
  isWorthADictionary: boolean;
  /** How many lines of `console.log` it keeps. */
  logLines: number;
}

/** A task is a pure function of this. The same spec runs it and replays it. */
export type TaskSpec =
  | (CommonSpec & { type: "map"; split: Split; inputs: StoredInput[] })
  | (CommonSpec & { type: "reduce"; segments: { map: number; file: FileRef; entry: IndexEntry }[]; records: number });

/** What a job's tasks have in common that is slow to send. An origin lists every input. */
export type SharedSpec = Pick<TaskSpec, "program" | "origin">;

/** The index of a finished map's `file.out`. */
export function outputIndex({ marks }: TaskOutline): IndexEntry[] {
  const last = marks.at(-1);
  return last?.kind === "mapDone" ? last.index : [];
}

/** A reducer's spec needs every map to have finished. */
export function taskSpec(job: JobRun, { type, index }: TaskId): TaskSpec {
  const { program, round, origin, plan, maps } = job;
  const { reducers, seed } = plan.config;
  const { settings, sideFiles, cuts, isWorthADictionary } = plan;
  const writesPart = type === "reduce" || reducers === 0;
  const logLines = Math.min(LIMITS.logLines, Math.ceil(LIMITS.jobLogLines / (plan.splits.length + reducers)));
  const common = { program, round, origin, settings, index, writesPart, sideFiles, cuts, isWorthADictionary, logLines };
  if (type === "map") {
    const split = plan.splits[index];
    return { ...common, type, split, inputs: split.map(({ file }) => job.inputs[file]) };
  }
  const segments = fetchOrder(maps.length, index, seed).map((map) => {
    return { map, file: maps[map].output!, entry: outputIndex(maps[map].outline)[index] };
  });
  const records = maps.reduce((sum, { outline }) => sum + estimateRecords(outline, index), 0);
  return { ...common, type, segments, records };
}

/** An index holds bytes, not records, so a partition's records are taken to be its share of the map's. */
function estimateRecords(map: TaskOutline, partition: number): number {
  const merged = marksOf(map, "mergeEnd").findLast((mark) => mark.partition === partition);
  if (merged) return merged.records;
  const written = marksOf(map, "spillEnd")[0]?.written ?? 0;
  return (written * outputIndex(map)[partition].partLength) / map.counters.framework.MAP_OUTPUT_MATERIALIZED_BYTES!;
}
