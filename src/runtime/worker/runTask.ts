import { locateRow } from "../../engine/input/lineNumbers";
import { copyFile, type LocalFile, PlainFile } from "../../engine/storage/disk";
import type { Task } from "../../engine/task/task";
import { MapTask } from "../../engine/map/mapTask";
import { taskName } from "../../engine/outline";
import { partFileName } from "../../engine/output/fileNames";
import type { TaskProgress } from "../pulse";
import type { TaskResult, UserFile } from "../run";
import type { FileRef } from "../storage";
import type { TaskSpec } from "../taskSpec";
import { ownCalls } from "./codeViewer";
import { openTask } from "./openTask";
import { placeInTask } from "./placeInTask";
import { failureIn, placeOfCalls } from "./programs";
import { reportProgress } from "./progress";
import type { Tools } from "../tools";
import { Tracer } from "./tracer";

export interface TaskRequest {
  spec: TaskSpec;
  /** Write a row file too. */
  rows: boolean;
  trace: boolean;
  brief?: boolean;
  /** How large a `file.out` may be held in memory. */
  room?: number;
  /** From this step on, say at each one where the task is. */
  tellWhereFrom?: number;
}

/** Runs an attempt at full speed and commits its output. If the job fails, the outline up to there is kept. */
export async function runTask({ spec, ...keep }: TaskRequest, tools: Tools<TaskProgress>): Promise<TaskResult> {
  const name = taskName(spec);
  const [scratch, output, rows, trace] = await Promise.all([
    tools.create(`${name}.spills`),
    tools.create(spec.writesPart ? partFileName(spec) : `${name}.file.out`),
    keep.rows && spec.writesPart ? tools.create(`${name}.rows`) : undefined,
    keep.trace ? tools.create(`${name}.trace`) : undefined,
  ]);
  const program = await tools.load(spec.program);
  const files = { scratch, output, rows, keepsRows: keep.rows, brief: keep.brief };
  const { task, instance, privateFiles, heapLimit } = openTask(program, spec, files, tools);
  reportProgress(task, tools);
  if (keep.tellWhereFrom !== undefined)
    task.steps.watch(keep.tellWhereFrom, (_, step) => (tools.tellWhere(), step + 1));
  const tracer = trace && new Tracer(task, new PlainFile(trace));
  const opened = () => privateFiles.openedBesides(spec.type === "map" ? spec.inputs : []);
  try {
    await task.run().finally(instance.endLine);
  } catch (error) {
    if (task instanceof MapTask && task.mapping) await locateRow(error, task.reader!);
    const place = placeInTask(task, task.calls.origin(error));
    const record = program.recordOf?.(error) ?? place.record;
    const fullAt = heapLimit && placeOfCalls(ownCalls(heapLimit.failedIn));
    return {
      outline: task.outline(),
      opened: opened(),
      failure: { ...failureIn(program, error), ...fullAt, ...place, record },
    };
  }
  tracer?.flush();
  const blocks = task.output.rows?.blocks;
  const { rowsInScratch, separatorBytes } = task.output;
  const rowFile = rowsInScratch ? await commitCopy(rowsInScratch, `${name}.rows`, tools) : await rows?.commit();
  const committed = await output.commit(spec.writesPart ? undefined : keep.room);
  const part = task.output.keepsPart ? [{ name: task.output.partName, data: committed }] : [];
  return {
    outline: task.outline(),
    output: committed,
    hasEveryKey: task instanceof MapTask && !spec.writesPart && (task.collector!.spiller.combiner?.keptKeys ?? true),
    files: [...part, ...(await commitOtherFiles(task, tools))],
    rows: rowFile && blocks && { file: rowFile, blocks, lines: { file: committed, separatorBytes } },
    trace: await trace?.commit(),
    opened: opened(),
    bindings: privateFiles.bindings.made,
  };
}

/** Named outputs lie in the scratch file, because a browser cannot open a file while a job's code waits. */
async function commitOtherFiles(task: Task, tools: Pick<Tools, "create">): Promise<UserFile[]> {
  const files: UserFile[] = [];
  for (const { name, file } of task.output.otherFiles()) {
    files.push({ name, data: await commitCopy(file, `${taskName(task.id)}.output${files.length}`, tools) });
  }
  return files;
}

async function commitCopy(file: LocalFile, name: string, tools: Pick<Tools, "create">): Promise<FileRef> {
  const copy = await tools.create(name);
  copyFile(file, new PlainFile(copy));
  return copy.commit();
}
