import fs from "node:fs";
import type { Settings } from "../engine/job/settings";
import { hadoopError } from "../engine/problems";
import { BUILT_IN_JOBS, loadBuiltInJob } from "../jobs/programs";
import { nodeHost } from "../runtime/node/nodeHost";
import { WorkerPool } from "../runtime/pool";
import { FailureError } from "../runtime/problems";
import type { Program } from "../runtime/program";
import { countersOf, type Run } from "../runtime/run";
import { runJob } from "../runtime/runJob";
import { formatSeconds } from "../wording/numbers";
import { listInputs } from "./inputPaths";
import { commitOutput, keepMapOutputs, writeReport, writeTrace } from "./outputs";
import { printCounters, printLines, showProgress } from "./print";
import { UsageError } from "./usageError";

export interface RunFlags {
  define: string[];
  report?: string;
  keep?: string;
  trace?: string;
}

const INTERRUPTED = 130;

export async function runCommand([job, ...paths]: string[], flags: RunFlags): Promise<number> {
  const output = paths.pop();
  if (output === undefined || paths.length === 0) throw new UsageError("run needs a JOB, an INPUT and an OUTPUT.");
  if (fs.existsSync(output)) throw hadoopError(`Output directory ${output} already exists`);
  const request = { settings: parseDefines(flags.define), files: listInputs(paths), trace: flags.trace !== undefined };

  const pool = new WorkerPool(nodeHost(new URL(/* @vite-ignore */ "worker.js", import.meta.url)));
  const interrupt = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => interrupt.abort());
  let run: Run | undefined;
  try {
    pool.warmUp(2);
    const program = await loadProgram(job);
    run = await runJob(pool, { ...request, program }, { signal: interrupt.signal, onProgress: showProgress });
    showProgress(null);
    if (run.failure) throw new FailureError(run.failure);
    await deliver(run, output, flags);
    return 0;
  } catch (error) {
    if (interrupt.signal.aborted) return INTERRUPTED;
    throw error;
  } finally {
    pool.reset();
    if (run) await pool.host.removeFolder(run.folder);
  }
}

async function deliver(run: Run, output: string, flags: RunFlags): Promise<void> {
  const last = run.jobs.at(-1)!;
  commitOutput(last, output);
  if (flags.report) writeReport(last, flags.report);
  if (flags.keep) keepMapOutputs(last, flags.keep);
  if (flags.trace) await writeTrace(run, flags.trace);
  printLines([`Job completed successfully in ${formatSeconds(run.milliseconds)}. The output is in ${output}`]);
  for (const job of run.jobs) printCounters(countersOf(job));
}

function parseDefines(defines: string[]): Settings {
  return Object.fromEntries(
    defines.map((define) => {
      const equals = define.indexOf("=");
      if (equals < 1) throw new UsageError(`-D takes KEY=VALUE, not "${define}".`);
      return [define.slice(0, equals).trim(), define.slice(equals + 1)];
    }),
  );
}

async function loadProgram(job: string): Promise<Program> {
  if (BUILT_IN_JOBS.includes(job)) return loadBuiltInJob(job);
  if (!/\.m?[tj]s$/.test(job)) {
    throw new UsageError(
      `There is no job "${job}". Give a .ts or .js job file, or one of: ${BUILT_IN_JOBS.join(", ")}.`,
    );
  }
  if (!fs.existsSync(job)) throw new UsageError(`The job file ${job} does not exist.`);
  const { compileJob } = await import("../runtime/compileJob");
  return compileJob(new TextDecoder().decode(fs.readFileSync(job)));
}
