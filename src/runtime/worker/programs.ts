import type { Job } from "../../engine/job/defineJob";
import { Reading } from "../../engine/task/reading";
import type { LoadedProgram, ProgramInstance, RuntimeLibrary } from "../../languages/library";
import type { Call, CompiledProgram } from "../../languages/program";
import { DriverPass, type Stage, type Voice } from "../driver/driverPass";
import { PrivateFiles } from "../driver/privateFiles";
import { toFailure } from "../failure";
import { type Failure, RunError, type Whereabouts } from "../problems";
import type { History, JobOrigin } from "../run";
import type { Tools } from "../tools";

/** Loads programs with a worker's library, and keeps the latest. */
export function programLoader(library: Promise<RuntimeLibrary>): (program: CompiledProgram) => Promise<LoadedProgram> {
  let latest: { code: unknown; loaded: LoadedProgram } | undefined;
  return async ({ code }) => {
    const isSame = latest && (latest.code === code || JSON.stringify(latest.code) === JSON.stringify(code));
    latest = { code, loaded: isSame ? latest!.loaded : await (await library).load(code) };
    return latest.loaded;
  };
}

/** Each task starts the driver again, and would otherwise go through all of the run's files. */
const stagesOf = new WeakMap<History, Stage[]>();

/** A fresh instance of a submitted job, and the files that it sees. */
export function openJob(
  program: LoadedProgram,
  origin: JobOrigin,
  voice: Voice,
  tools: Pick<Tools, "readNow" | "lookIn">,
): { job: Job; instance: ProgramInstance; files: PrivateFiles; reading: Reading } {
  const { history, submission, files: entries } = origin;
  const files = new PrivateFiles(tools, history.inputs, entries);
  files.readOnly = true;
  const reading = new Reading();
  const instance = program.instantiate({ ...voice, files, reading, lookIn: tools.lookIn });
  if (instance.rebuild) return { job: instance.rebuild(submission, history.jobs.length), instance, files, reading };
  const pass = new DriverPass(history, tools, stagesOf.get(history));
  pass.run(program);
  if (!pass.next) throw new RunError({ code: "driverDiverged" });
  stagesOf.set(history, pass.stages);
  // That work may have changed the program's variables, and a worker's first task must be like its others.
  if (pass.hasPrepared) return openJob(program, origin, voice, tools);
  pass.voice = voice;
  return { job: pass.next.job, instance: pass.instance!, files: pass.files, reading: pass.reading };
}

/** Where in the source something was thrown. */
export function placeInSource(program: LoadedProgram | undefined, thrown: unknown): Whereabouts {
  return placeOfCalls(program?.trace(thrown) ?? []);
}

export function placeOfCalls(calls: Call[]): Whereabouts {
  return calls.length > 0 ? { file: calls[0].file, line: calls[0].line, calls } : {};
}

export function failureIn(program: LoadedProgram | undefined, thrown: unknown): Failure {
  const problem = program?.describe?.(thrown);
  return { ...(problem ? { problem } : toFailure(thrown)), ...placeInSource(program, thrown) };
}
