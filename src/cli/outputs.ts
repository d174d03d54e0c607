import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { splitLength } from "../engine/input/splits";
import { encodeIndex } from "../engine/ifile/spillIndex";
import { marksOf, taskName } from "../engine/outline";
import { isHeld } from "../runtime/heldFile";
import { withUniqueNames } from "../runtime/input/names";
import type { PathRef } from "../runtime/node/fileStorage";
import { countersOf, type JobRun, type Run, tasksOf } from "../runtime/run";
import type { FileRef } from "../runtime/storage";
import { outputIndex } from "../runtime/taskSpec";
import type { Targets } from "./targets";

const MARKER = "_SUCCESS";

function pathOf(file: FileRef | undefined): string {
  return (file as PathRef).path;
}

function move(file: FileRef, target: string): void {
  try {
    fs.renameSync(pathOf(file), target);
  } catch {
    // The temporary folder is on another disk.
    fs.copyFileSync(pathOf(file), target);
  }
}

/** `_SUCCESS` comes last, so that a folder that has it is whole. After an error or an abort there is no folder. */
export async function deliver(run: Run, targets: Targets, signal: AbortSignal): Promise<void> {
  const { output, report, keep, trace, text } = targets;
  const last = run.jobs.at(-1)!;
  const folder = path.resolve(output);
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  fs.mkdirSync(folder);
  try {
    await placeOutput(run, folder);
    if (keep) keepMapOutputs(last, keep);
    if (text) keepExtractedText(run, text);
    if (report) writeReport(last, report);
    if (trace) await writeTrace(run, trace, signal);
    // Waiting for the disk lets a Ctrl-C that came during the moves be heard.
    await fs.promises.access(folder);
    signal.throwIfAborted();
    if (run.output.some(({ name }) => name === MARKER)) fs.writeFileSync(path.join(folder, MARKER), "");
  } catch (error) {
    fs.rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

async function placeOutput({ output, folder: scratch }: Run, folder: string): Promise<void> {
  for (const { name, data } of output.filter(({ name }) => name !== MARKER)) {
    const target = path.join(folder, name);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    // A driver may have moved an input to its output, and the real file must stay where it is.
    if (data instanceof Blob) fs.writeFileSync(target, new Uint8Array(await data.arrayBuffer()));
    else if (path.dirname(pathOf(data)) === scratch) move(data, target);
    else fs.copyFileSync(pathOf(data), target);
  }
}

function keepMapOutputs(job: JobRun, folder: string): void {
  fs.mkdirSync(folder, { recursive: true });
  if (job.plan.config.reducers === 0) return;
  for (const { outline, output } of job.maps) {
    const taskFolder = path.join(folder, taskName(outline));
    fs.mkdirSync(taskFolder, { recursive: true });
    const target = path.join(taskFolder, "file.out");
    if (isHeld(output!)) fs.writeFileSync(target, output.held);
    else move(output!, target);
    fs.writeFileSync(path.join(taskFolder, "file.out.index"), encodeIndex(outputIndex(outline)));
  }
}

function keepExtractedText({ notes }: Run, folder: string): void {
  fs.mkdirSync(folder, { recursive: true });
  // A name from an archive must not lead out of the folder.
  const files = notes!.extracted.map(({ name, data }) => ({ name: `${name.split("/").at(-1)}.txt`, data }));
  for (const { name, data } of withUniqueNames(files)) move(data, path.join(folder, name.replace(/[\\:]/g, "_")));
}

function writeReport(job: JobRun, file: string): void {
  const maps = job.plan.splits.map((split, index) => ({
    file: path.posix.basename(job.inputs[split[0].file].name),
    start: split[0].start,
    length: splitLength(split),
    spills: marksOf(job.maps[index].outline, "spillEnd").map(({ records }) => records),
  }));
  const { framework: counters, user: userCounters } = countersOf(job);
  fs.writeFileSync(file, `${JSON.stringify({ settings: job.plan.settings, maps, counters, userCounters }, null, 2)}\n`);
}

async function writeTrace(run: Run, file: string, signal: AbortSignal): Promise<void> {
  async function* steps() {
    for (const { trace } of run.jobs.flatMap(tasksOf)) yield* fs.createReadStream(pathOf(trace));
  }
  await pipeline(steps, fs.createWriteStream(file), { signal });
}
