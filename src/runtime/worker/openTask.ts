import { parseSettings } from "../../engine/job/settings";
import type { Task, TaskSetup } from "../../engine/job/task";
import { MapTask } from "../../engine/map/mapTask";
import { Workspace } from "../../engine/map/workspace";
import { taskName } from "../../engine/outline";
import { ReduceTask } from "../../engine/reduce/reduceTask";
import type { TaskSpec } from "../taskSpec";
import { loadJobs } from "./loadJob";
import type { Tools } from "./tools";

const workspace = new Workspace();

/** Builds an attempt. A first run and a replay differ only in who watches it and what is kept. */
export function openTask(
  spec: TaskSpec,
  files: Pick<TaskSetup, "scratch" | "output" | "rows">,
  tools: Pick<Tools, "open">,
): Task {
  const { code, stage, settings, type, index } = spec;
  const job = loadJobs(code, parseSettings(settings).seed, stage, type === "map" ? 0 : 1, index)[stage];
  const setup = { job, settings, sideFiles: new Map<string, string>(), workspace, ...files };
  if (spec.type === "map") {
    const inputs = spec.inputs.map((input) => ({ ...input, source: tools.open(input.data, input.name) }));
    return new MapTask(index, setup, spec.split, inputs);
  }
  const segments = spec.segments.map(({ map, file, entry }) => {
    const source = tools.open(file, `${taskName({ type: "map", index: map })}/file.out`);
    return { map, entry, source };
  });
  return new ReduceTask(index, setup, segments, spec.records);
}
