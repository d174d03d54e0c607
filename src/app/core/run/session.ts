import { createStore, useStore } from "zustand";
import { type Program, SEALED_LANGUAGES } from "../../../languages/program";
import type { RunProgress } from "../../../runtime/client/runJob";
import { notify } from "../notices";
import { currentWorkspace, useWorkspace } from "../state/store";
import { shelvedWorkspace } from "../storage/workspaces";
import { texts } from "../texts";
import { sameRun, sameValue } from "../workspace/changes";
import type { Setup } from "../workspace/workspace";
import { endedItsTab, markRunning } from "./crashes";
import { obstacleTo } from "./obstacles";
import { pool } from "./pool";
import { discardRun, type FinishedRun, runSetup } from "./runSetup";

export type Status =
  | { phase: "running"; progress: RunProgress | null }
  /** `waiting`: the setup has changed, and has not been run. */
  | { phase: "finished" | "cancelled" | "waiting" };

/** What has come of running the workspace. None of it is saved, since running again gives it back. */
export interface Session {
  status: Status;
  /** The latest run to finish. It stays on screen until the next one has. */
  run: FinishedRun | null;
}

const store = createStore<Session>(() => ({ status: { phase: "running", progress: null }, run: null }));

export const currentSession = store.getState;
export const onSessionChange = store.subscribe;

export function useSession<T>(select: (session: Session) => T): T {
  return useStore(store, select);
}

/** The run in progress. */
let running: { setup: Setup; stop: AbortController; finished: Promise<FinishedRun | null> } | null = null;
/** The user's own run, while a lesson has the page, so that a large one need not be repeated. */
let kept: FinishedRun | null = null;
let warming: AbortController | null = null;
/** The code, other than a built-in job's, that the workers last ran. */
let lastProgram: Program | null = null;

/** The run on screen, unless the setup has changed since. */
export function currentRun(): FinishedRun | null {
  const { run } = store.getState();
  return run && sameRun(run.setup, currentWorkspace().setup) ? run : null;
}

/** Whether a run was made from something other than what the workspace now holds. */
export function useIsOutdated(run: FinishedRun | null): boolean {
  return useWorkspace(({ setup }) => run !== null && !sameRun(run.setup, setup));
}

/** Calls back once, when another run begins or takes this one's place. Work that belongs to a run ends with that. */
export function whenSuperseded(run: FinishedRun, end: () => void): void {
  const unsubscribe = store.subscribe((session) => {
    if (session.run === run && session.status.phase !== "running") return;
    unsubscribe();
    end();
  });
}

function show(run: FinishedRun | null, status: Status): void {
  const { lesson, errand } = currentWorkspace();
  const away = lesson ?? errand;
  const own = away && shelvedWorkspace(away.returnTo)?.setup;
  const spare = [...new Set([kept, store.getState().run])].filter((other) => other !== run);
  kept = spare.find((other) => other && own && sameRun(other.setup, own)) ?? null;
  store.setState({ run, status });
  for (const other of spare) if (other !== kept) discardRun(other);
}

function stop(): void {
  warming?.abort();
  running?.stop.abort();
  running = null;
  markRunning(null);
}

/** Code that is not built in may have changed its workers' globals, so other code gets new workers. */
function prepareWorkers({ job }: Setup): void {
  if (lastProgram && !sameValue(lastProgram, job.program)) pool.reset();
  lastProgram = job.program && SEALED_LANGUAGES.includes(job.program.language) ? null : job.program;
}

/** Runs the workspace, replacing any run in progress. Gives null if it cannot run, or is replaced in turn. */
export async function start(): Promise<FinishedRun | null> {
  stop();
  const { setup } = currentWorkspace();
  const obstacle = obstacleTo(setup);
  if (obstacle) {
    show(obstacle.kind === "refusedSetting" ? store.getState().run : null, { phase: "waiting" });
    return null;
  }
  prepareWorkers(setup);
  if (setup.job.program) markRunning(currentWorkspace().id);
  const controller = new AbortController();
  const finished = runAndShow(setup, controller.signal);
  running = { setup, stop: controller, finished };
  store.setState({ status: { phase: "running", progress: null } });
  return finished;
}

async function runAndShow(setup: Setup, signal: AbortSignal): Promise<FinishedRun | null> {
  const onProgress = (progress: RunProgress) => {
    if (!signal.aborted) store.setState({ status: { phase: "running", progress } });
  };
  const run = await runSetup(setup, { signal, onProgress, startsGently: true }).catch(() => null);
  if (signal.aborted) {
    discardRun(run);
    return null;
  }
  running = null;
  markRunning(null);
  show(run, { phase: "finished" });
  return run;
}

/** The run of the workspace as it stands, which is started only if there is none. */
export async function ensureRun(): Promise<FinishedRun | null> {
  const { id, setup } = currentWorkspace();
  if (obstacleTo(setup)) return start();
  if (endedItsTab(id)) {
    notify("opening", (language) => texts[language].endedItsTab);
    waitForRun();
    return null;
  }
  if (running && sameRun(running.setup, setup)) return running.finished;
  const ready = currentRun() ?? (kept && sameRun(kept.setup, setup) ? kept : null);
  if (!ready) return start();
  stop();
  prepareWorkers(setup);
  show(ready, { phase: "finished" });
  return ready;
}

/** Leaves a changed setup for the user to run. The last run stays on screen. */
export function waitForRun(): void {
  stop();
  store.setState({ status: { phase: currentRun() ? "finished" : "waiting" } });
}

export function cancel(): void {
  stop();
  store.setState({ status: { phase: "cancelled" } });
}

/** Uses the time before the user has found their files to get ready for them. The next run ends that. */
export function expectFiles(): void {
  if (running) return;
  stop();
  const { signal } = (warming = new AbortController());
  import("./warmUp").then(({ warmUp }) => warmUp(signal)).catch(() => {});
}
