import type { Settings } from "../../../engine/config/settings";
import { loadBuiltInJob } from "../../../jobs/programs";
import type { CompiledProgram, Program } from "../../../languages/program";
import { typescriptProgram } from "../../../languages/typescript/oneFile";
import { runJob, type RunOptions, type RunRequest } from "../../../runtime/client/runJob";
import { toFailure } from "../../../runtime/failure";
import { emptyRun, plainInput, type Run, type StoredInput } from "../../../runtime/run";
import { filesOf } from "../storage/inputFiles";
import { sameValue } from "../workspace/changes";
import { isOpening, OPENING_SETTINGS } from "../workspace/opening";
import { chosenSettings } from "../workspace/settingLayers";
import { isWrittenForHadoop, type Job, type Setup } from "../workspace/workspace";
import { fetchPython } from "./fetchPython";
import { pool } from "./pool";
import { PAGE_DEFAULTS, scaledSettings } from "./scaling";

export interface FinishedRun extends Run {
  setup: Setup;
  /** The setup's files, or the example's. */
  files: RunRequest["files"];
}

/** The settings that the page supplies where neither the job nor the user has. */
export function suggestedFor(setup: Setup, inputs: StoredInput[], round: number): Settings {
  const { job, unscaled, settings, sharedSizes } = setup;
  if (sharedSizes[round]) return sharedSizes[round];
  if (!unscaled) return scaledSettings(inputs, chosenSettings(settings));
  return isWrittenForHadoop(job) ? {} : PAGE_DEFAULTS;
}

export async function programOf({ example, program, twin }: Job): Promise<Program> {
  if (program) return program;
  const other = twin && (await (await import("../../../jobs/twins")).loadTwin(example, twin));
  return other ?? (await loadBuiltInJob(example)).source;
}

async function compiled(job: Job): Promise<CompiledProgram> {
  if (!job.program && !job.twin) return loadBuiltInJob(job.example);
  const [{ compileProgram }, program] = await Promise.all([import("../../../languages/registry"), programOf(job)]);
  return compileProgram(program);
}

/** Its text is plain UTF-8, so a first visit can do without the code that prepares files. */
function isUntouchedOpening({ job, input, settings }: Setup): boolean {
  return isOpening(input) && !job.program && sameValue(chosenSettings(settings), OPENING_SETTINGS);
}

export async function requestFor(setup: Setup): Promise<RunRequest> {
  const { job, input, settings } = setup;
  const [program, files] = await Promise.all([
    compiled(job),
    input
      ? (filesOf(input) ?? [])
      : import("../../../jobs/sampleFiles").then(({ loadSample }) => loadSample(job.example)),
  ]);
  return {
    program,
    files,
    prepared: isUntouchedOpening(setup) ? files.map(plainInput) : undefined,
    choices: input?.choices,
    bindings: setup.bindings,
    settings: chosenSettings(settings),
    suggest: (inputs, index) => suggestedFor(setup, inputs, index),
    rows: true,
  };
}

/**
 * Runs a setup without showing it. The caller removes the run's files with `discardRun`.
 * Rejects with an AbortError if it is aborted, or if its code is held.
 */
export async function runSetup(setup: Setup, options: RunOptions = {}): Promise<FinishedRun> {
  if (setup.job.heldFor) throw new DOMException("The code has not been accepted", "AbortError");
  try {
    const request = await requestFor(setup);
    if (request.program.source.language === "python") await fetchPython();
    return { ...(await runJob(pool, request, options)), setup, files: request.files };
  } catch (error) {
    options.signal?.throwIfAborted();
    const program = { source: setup.job.program ?? typescriptProgram(""), code: null };
    return { ...emptyRun(program), failure: toFailure(error), setup, files: [] };
  }
}

export function discardRun(run: Run | null): void {
  if (run) void pool.host.removeFolder(run.folder);
}
