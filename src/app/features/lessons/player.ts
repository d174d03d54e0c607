import { create } from "zustand";
import type { LanguageId } from "../../../languages/program";
import { checkAttempt, type Outcome } from "../../../lessons/challenge";
import type { Engine } from "../../../lessons/engine";
import { sourcesOf } from "../../../lessons/format";
import { LessonError } from "../../../lessons/problems";
import { checkTests, prepareScript, type Script } from "../../../lessons/script";
import { setupOf } from "../../../lessons/setups";
import { arriveAtStop, enterLesson, leaveLesson, offerLesson, showStop, turnToStop } from "../../core/actions/lesson";
import { notify } from "../../core/notices";
import { pool } from "../../core/run/pool";
import { runSetup } from "../../core/run/runSetup";
import { ensureRun } from "../../core/run/session";
import { currentWorkspace } from "../../core/state/store";
import { returnToAnchor } from "../../core/stepping/navigation";
import { prefer } from "../../core/storage/preferences";
import { chosenSettings } from "../../core/workspace/settingLayers";
import type { Workspace } from "../../core/workspace/workspace";
import { answerIn, answerTo, languageOfAnswer, saveAnswer } from "./answers";
import { type Listing, listingAt } from "./listings";
import { markDone, stopOffering } from "./offer/progress";
import { firstAnswer, pageSetup, sceneAt } from "./scenes";

/** What has been worked out for the workspace's lesson. The learner's place in it is the workspace's. */
interface Player {
  listing: Listing | null;
  /** Null until the lesson's runs have given its texts their values. */
  script: Script | null;
  /** It holds for as long as the workspace has the answer that was judged. */
  judged: (Pick<Workspace, "setup" | "scenario"> & { verdict: Outcome }) | null;
}

export const usePlayer = create<Player>(() => ({ listing: null, script: null, judged: null }));

const engine: Engine = { pool, run: (setup) => runSetup(pageSetup(setup)) };

/** The latest turn to a stop. An earlier one that is still on its way gives up. */
let turn = new AbortController();

export function play({ lesson, link }: Listing): void {
  stopOffering();
  try {
    void enterLesson(link, pageSetup(setupOf(lesson, lesson.stops[0].run)));
  } catch (error) {
    explain(error);
  }
}

/** Opens a built-in lesson by its id, or a teacher's by its link. Someone else's code is shown first, and waits for a click. */
export async function openLesson(link: string): Promise<void> {
  const found = await listingAt(link);
  if ("lesson" in found && (found.number !== null || sourcesOf(found.lesson).length === 0)) play(found);
  else void offerLesson(link);
}

/** Keeps the answer to a challenge, and turns the page when the workspace asks for another stop or lesson. */
export function followLesson(workspace: Workspace, before: Workspace): void {
  const { id, lesson, setup, scenario } = workspace;
  if (id !== before.id || (lesson?.phase === "turning" && lesson.turns !== before.lesson?.turns)) {
    turn.abort();
    turn = new AbortController();
    if (lesson) void arrive(lesson.link, turn.signal);
  } else if (lesson?.answering && before.lesson?.answering) {
    if (setup !== before.setup || scenario !== before.scenario) saveAnswer(lesson.link, answerIn(workspace));
  }
}

async function arrive(link: string, signal: AbortSignal): Promise<void> {
  try {
    const script = await load(link, signal);
    const { stop, phase } = currentWorkspace().lesson!;
    if (phase !== "turning") return;
    await showStop(sceneAt(script, stop, answerTo(link)));
    signal.throwIfAborted();
    await returnToAnchor();
    signal.throwIfAborted();
    arriveAtStop();
  } catch (error) {
    if (signal.aborted) return;
    // A run of the learner's has replaced the workers that the lesson was using.
    if (wasStopped(error)) return arrive(link, signal);
    void leaveLesson();
    explain(error);
  }
}

async function load(link: string, signal: AbortSignal): Promise<Script> {
  const loaded = usePlayer.getState();
  if (loaded.listing?.link === link && loaded.script) return loaded.script;
  const listing = await listingAt(link);
  signal.throwIfAborted();
  if (!("lesson" in listing)) throw new LessonError("notLesson");
  usePlayer.setState({ listing, script: null, judged: null });
  await ensureRun();
  const script = await prepareScript(listing.lesson, engine);
  signal.throwIfAborted();
  usePlayer.setState({ script });
  return script;
}

function wasStopped(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

function explain(error: unknown): void {
  if (!(error instanceof LessonError)) throw error;
  notify("opening", (language) => error.describe(language));
}

/** Runs a lesson through unseen, and gives all that its author should know. */
export async function rehearse({ lesson }: Listing): Promise<{ starts: boolean; problems: LessonError[] }> {
  try {
    await ensureRun();
    const { warnings } = await prepareScript(lesson, engine);
    await checkTests(lesson, engine);
    return { starts: true, problems: warnings };
  } catch (error) {
    if (error instanceof LessonError) return { starts: false, problems: [error] };
    throw error;
  }
}

export function goToStop(stop: number): void {
  const { script } = usePlayer.getState();
  if (script && stop >= 0 && stop <= script.stops.length) turnToStop(stop);
}

/** What was written in the other languages stays. */
export function startOver(): void {
  const workspace = currentWorkspace();
  const { link, stop } = workspace.lesson!;
  saveAnswer(link, firstAnswer(usePlayer.getState().script!, languageOfAnswer(workspace.setup.job)));
  turnToStop(stop);
}

export function answerInLanguage(language: LanguageId): void {
  const workspace = currentWorkspace();
  const { link, stop } = workspace.lesson!;
  prefer({ answerLanguage: language });
  if (language === languageOfAnswer(workspace.setup.job)) return;
  const program = answerTo(link)?.others?.[language] ?? firstAnswer(usePlayer.getState().script!, language).program;
  saveAnswer(link, { ...answerIn(workspace), program });
  turnToStop(stop);
}

/** Shows the learner's answer running, and judges it. */
export async function check(): Promise<void> {
  const { listing, script } = usePlayer.getState();
  if (!listing || !script) return;
  usePlayer.setState({ judged: null });
  const { setup, scenario } = currentWorkspace();
  const run = await ensureRun();
  if (!run) return;
  const given = setupOf(script, script.challenge.run);
  const answer = { ...given, program: setup.job.program, settings: chosenSettings(setup.settings), scenario };
  try {
    // Code that never ends has been stopped once already, and need not be waited for again.
    const verdict = run.failure
      ? { passed: false, failure: run.failure, goals: [], wrong: null }
      : await checkAttempt(script, answer, engine);
    usePlayer.setState({ judged: { setup, scenario, verdict } });
    if (verdict.passed && listing.number !== null) markDone(script.id);
  } catch (error) {
    if (!wasStopped(error)) throw error;
  }
}
