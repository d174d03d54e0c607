import os from "node:os";
import { type Settings, unreadKeys } from "../engine/config/settings";
import type { CompiledProgram } from "../languages/program";
import { type PoolOptions, WorkerPool } from "../runtime/client/pool";
import { runJob, type RunRequest } from "../runtime/client/runJob";
import { nodeHost } from "../runtime/node/nodeHost";
import { FailureError } from "../runtime/problems";
import type { Run } from "../runtime/run";
import { settingNotes } from "../wording/settingNotes";
import { UsageError } from "./errors";
import { type InputFlags, inputName, readInputFlags } from "./inputOptions";
import { type InputPath, listInputs, saveStreams } from "./inputPaths";
import { printBindings, printDriver, printLines, printLogs, printNotes, showProgress, stallPrinter } from "./print";

export interface JobFlags extends InputFlags {
  define: string[];
  bind?: string[];
}

/** A request but for its program, with inputs that have yet to be opened. */
export type Given = Omit<RunRequest, "program" | "files"> & { files: InputPath[] };

/** A run that has succeeded, whose files are still there. */
export interface Session {
  pool: WorkerPool;
  signal: AbortSignal;
  request: RunRequest;
  run: Run;
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export async function readJobFlags(paths: string[], flags: JobFlags): Promise<Given> {
  const defined = definedSettings(flags);
  const bound = (flags.bind ?? []).map((bind) => pairOf(bind, "--bind takes PATH=FILE"));
  const files = await listInputs(paths);
  await addFiles(
    { files },
    bound.map(([, file]) => file),
  );
  const { choices, settings: fromFlags } = readInputFlags(flags, files);
  const settings = { ...defined, ...fromFlags };
  printUnread(unreadKeys(settings));
  return {
    files,
    choices,
    settings,
    bindings: Object.fromEntries(bound.map(([path, file]) => [path, inputName(file)])),
  };
}

export function printUnread(keys: string[]): void {
  for (const key of keys) printLines([settingNotes.en.unread(key)]);
}

export function definedSettings({ define }: Pick<JobFlags, "define">): Settings {
  return Object.fromEntries(define.map((pair) => pairOf(pair, "-D takes KEY=VALUE")));
}

/** Adds those that are not there yet. */
export async function addFiles({ files }: Pick<Given, "files">, paths: string[]): Promise<void> {
  const names = new Set(files.map(({ name }) => name));
  files.push(...(await listInputs([...new Set(paths)])).filter(({ name }) => !names.has(name)));
}

function pairOf(text: string, rule: string): [string, string] {
  const equals = text.indexOf("=");
  if (equals < 1) throw new UsageError(`${rule}, not "${text}".`);
  return [text.slice(0, equals).trim(), text.slice(equals + 1)];
}

/** However `work` ends, no worker stays, nor any scratch folder that it adds to `folders`. */
export async function withPool<T>(
  options: PoolOptions,
  work: (pool: WorkerPool, signal: AbortSignal, folders: string[]) => Promise<T>,
): Promise<T> {
  const pool = new WorkerPool(nodeHost(import.meta.url), options);
  const interrupt = new AbortController();
  const { signal } = interrupt;
  for (const name of STOP_SIGNALS) process.on(name, () => interrupt.abort(name));
  const folders: string[] = [];
  try {
    return await work(pool, signal, folders);
  } finally {
    pool.reset();
    for (const folder of folders) await pool.host.removeFolder(folder);
    for (const name of STOP_SIGNALS) process.removeAllListeners(name);
    if (signal.aborted) dieOf(signal.reason as NodeJS.Signals);
  }
}

/** Runs a program, prints what it says and hands it to `finish`. */
export function runAndFinish(
  load: () => Promise<CompiledProgram>,
  given: Given,
  finish: (session: Session) => Promise<void>,
): Promise<void> {
  return withPool({ onStall: stallPrinter() }, async (pool, signal, folders) => {
    const program = await load();
    pool.warmUp(2, program.source.language);
    folders.push(await pool.host.createFolder());
    const request = { ...given, program, files: await saveStreams(given.files, folders[0], signal) };
    const options = { signal, onProgress: showProgress, onPrint: printDriver };
    const run = await runJob(pool, request, options).finally(() => showProgress(null));
    folders.push(run.folder);
    printBindings(run);
    printNotes(run, given.choices);
    printLogs(run);
    if (run.failure) throw new FailureError(run.failure);
    await finish({ pool, signal, request, run });
  });
}

/** Dying of the signal tells a shell script to stop too. Windows cannot send one, so there the status has to say it. */
function dieOf(name: NodeJS.Signals): void {
  if (process.platform === "win32") process.exit(128 + os.constants.signals[name]);
  else process.kill(process.pid, name);
}
