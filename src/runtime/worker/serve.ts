import type { Cutter } from "../../engine/text/cutters";
import type { LoadedProgram, RuntimeLibrary } from "../../languages/library";
import type { Failure } from "../problems";
import type { Storage } from "../storage";
import type { Pulse } from "../pulse";
import type { SharedSpec, TaskSpec } from "../taskSpec";
import { CallFiles } from "./callFiles";
import * as calls from "./calls";
import { failureIn, programLoader } from "./programs";
import type { Method } from "./service";
import type { Tools } from "../tools";
import { MILLISECONDS_BETWEEN_PULSES, Vitals } from "./vitals";

export type ToWorker =
  { type: "call"; id: number; method: Method; folder: string; request: unknown } | { type: "cancel" };

type News =
  | { type: "pulse" }
  | { type: "event"; event: unknown }
  | { type: "result"; result: unknown }
  | { type: "failure"; failure: Failure };

export type FromWorker = News & { pulse: Pulse };

/** What a real worker adds. A test's shares its thread, and does without. */
export interface Extras {
  /** Called before a program runs. What it gives is called afterwards. */
  saveGlobals?(): () => void;
  isHeapFull?(): boolean;
  quickCutter?: Cutter;
}

/** Enough to reach the program's own calls from deep within the engine. */
const CALLS_TRACED = 32;
/** A read of this size may hold one very long line, which the watchdog must hear of before the job has it. */
const LARGE_READ = 2 ** 20;

/** Returns the handler of a worker's messages. A worker serves one call at a time. */
export function serve(
  storageFor: (folder: string) => Storage,
  post: (message: FromWorker) => void,
  library: Promise<RuntimeLibrary>,
  extras: Extras = {},
) {
  Error.stackTraceLimit = CALLS_TRACED;
  const load = programLoader(library);
  let current: CallFiles | undefined;
  let shared: SharedSpec | undefined;
  /** Kept from one call to the next with the same program. Any other call may load a library that adds globals of its own. */
  let globals: { program: LoadedProgram; restore?: () => void } | undefined;

  async function call({ id, method, folder, request }: ToWorker & { type: "call" }): Promise<void> {
    // The pool leaves out what this worker has had last.
    const { spec } = request as { spec?: TaskSpec };
    if (spec?.origin) shared = { program: spec.program, origin: spec.origin };
    else if (spec) Object.assign(spec, shared);
    const files = (current = new CallFiles(storageFor(folder), (length) => {
      if (length >= LARGE_READ) send({ type: "pulse" });
      else vitals.checkIfDue();
    }));
    const vitals: Vitals = new Vitals(files, (pulse) => post({ type: "pulse", pulse }), extras.isHeapFull);
    const send = (news: News) => post({ ...news, pulse: vitals.pulse() });
    const waiting = setInterval(() => vitals.onWait(), MILLISECONDS_BETWEEN_PULSES);
    const tools: Tools<unknown> = {
      open: (file, name) => files.open(file, name),
      readNow: (file, name, start, end) => files.readNow(file, name, start, end),
      // The id keeps a retry clear of the lock that a killed worker still holds.
      create: (name) => files.create(folder, `${id}-${name}`),
      async load(compiled) {
        const program = (vitals.program = await files.awaited(load(compiled)));
        if (globals?.program !== program) globals = { program, restore: extras.saveGlobals?.() };
        return program;
      },
      lookIn: vitals.lookIn,
      quickCutter: extras.quickCutter,
      follow: (work) => (vitals.followed = work),
      tellWhere: vitals.tellWhere,
      emit: (event) => send({ type: "event", event }),
    };
    try {
      const result = await (calls[method] as (request: unknown, tools: Tools<unknown>) => Promise<unknown>)(
        request,
        tools,
      ).finally(() => {
        if (vitals.program) globals?.restore?.();
        else globals = undefined;
        return files.awaited(files.discardUnfinished());
      });
      if (files.fault) throw files.fault;
      send({ type: "result", result });
    } catch (error) {
      send({ type: "failure", failure: failureIn(vitals.program, files.fault ?? error) });
    } finally {
      clearInterval(waiting);
      // The task and its buffers would otherwise last until the next call.
      vitals.followed = undefined;
    }
  }

  return (message: ToWorker): void => {
    if (message.type === "call") void call(message);
    else if (current) current.cancelled = true;
  };
}
