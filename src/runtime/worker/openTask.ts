import type { OpenInput } from "../../engine/input/splits";
import { parseSettings } from "../../engine/config/settings";
import { seededRandom } from "../../engine/random";
import type { Task, TaskSetup } from "../../engine/task/task";
import { TaskLog } from "../../engine/task/taskLog";
import { MapTask } from "../../engine/map/mapTask";
import { Workspace } from "../../engine/map/workspace";
import { taskName } from "../../engine/outline";
import type { MapSegment } from "../../engine/reduce/mergeManager";
import { ReduceTask } from "../../engine/reduce/reduceTask";
import type { LoadedProgram, ProgramInstance, Surroundings } from "../../languages/library";
import { Watch } from "../../languages/watch/Watch";
import type { PrivateFiles } from "../driver/privateFiles";
import type { StoredInput } from "../run";
import type { TaskSpec } from "../taskSpec";
import { HeapLimit } from "./heapLimit";
import { openJob } from "./programs";
import type { Tools } from "../tools";

const workspace = new Workspace();

export function openInput(input: StoredInput, tools: Pick<Tools, "open">): OpenInput {
  return { ...input, source: tools.open(input.data, input.name) };
}

function openSegments({ segments }: TaskSpec & { type: "reduce" }, tools: Pick<Tools, "open">): MapSegment[] {
  return segments.map(({ map, file, entry }) => {
    return { map, entry, source: tools.open(file, `${taskName({ type: "map", index: map })}/file.out`) };
  });
}

/** Builds an attempt. A first run and a replay differ only in who watches it and what is kept. */
export function openTask(
  program: LoadedProgram,
  spec: TaskSpec,
  files: Pick<TaskSetup, "scratch" | "output" | "rows" | "keepsRows" | "brief">,
  tools: Pick<Tools, "open" | "readNow" | "lookIn" | "quickCutter">,
  given?: Watch,
): { task: Task; instance: ProgramInstance; privateFiles: PrivateFiles; heapLimit: HeapLimit | null } {
  const { round, settings, type, index, cuts } = spec;
  const log = new TaskLog(spec.logLines);
  const { seed, heapBytes } = parseSettings(settings);
  const watch = given ?? (heapBytes === null ? undefined : new Watch());
  const instantiate = (surroundings: Surroundings) => program.instantiate({ ...surroundings, watch });
  const random = seededRandom(seed, round, type === "map" ? 0 : 1, index);
  const {
    job,
    instance,
    files: privateFiles,
    reading,
  } = openJob({ ...program, instantiate }, spec.origin, { random, console: log.console() }, tools);
  if (tools.quickCutter && spec.isWorthADictionary) reading.cutter = tools.quickCutter;
  const sideFiles = new Map(spec.sideFiles.map(({ name, file }) => [name, openInput(file, tools)]));
  const setup = { job, settings, sideFiles, cuts, log, reading, workspace, ...files };
  const task =
    spec.type === "map"
      ? new MapTask(
          index,
          setup,
          spec.split,
          spec.inputs.map((input) => openInput(input, tools)),
        )
      : new ReduceTask(index, setup, openSegments(spec, tools), spec.records);
  const heapLimit = heapBytes === null ? null : new HeapLimit(task, watch!, heapBytes);
  if (heapLimit) watch!.listeners.push(heapLimit);
  return { task, instance, privateFiles, heapLimit };
}
