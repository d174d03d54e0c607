import { hasTwin } from "../../../jobs/twins";
import type { LanguageId, Program } from "../../../languages/program";
import { JOB_LANGUAGES } from "../../../languages/registry";
import { countersOf } from "../../../runtime/run";
import { dismissNotices, notify } from "../notices";
import type { FinishedRun } from "../run/runSetup";
import { start, waitForRun } from "../run/session";
import { changeWorkspace, currentWorkspace } from "../state/store";
import { keepRevision } from "../storage/exerciseWork";
import { type SavedJob, saveJob } from "../storage/savedJobs";
import { texts } from "../texts";
import { withInput, withJob, withSetup, withView } from "../workspace/changes";
import { newId } from "../workspace/ids";
import { builtInJob, countsWords, isWrittenForHadoop, type Job, languageOf } from "../workspace/workspace";
import { jobOf, openWorkspace, ownWorkspace, replaceWorkspace } from "./open";
import { onlyFrom } from "../workspace/settingLayers";

/** Runs a built-in job on the user's files if it can use them, and otherwise keeps them for the next job. */
export async function chooseBuiltInJob(name: string): Promise<void> {
  const own = ownWorkspace();
  const language = languageOf(own.setup.job);
  const chosen = withJob(own, { ...builtInJob(name), twin: hasTwin(name, language) ? language : undefined });
  const { input } = chosen.setup;
  const run = await openWorkspace(chosen);
  if (!input || !run || fitsInput(run)) return;
  changeWorkspace((workspace) => ({ ...withInput(workspace, null), setAside: input }));
  notify("input", (language) => texts[language].misfit(input.names[0]), {
    label: (language) => texts[language].insist,
    act: () => void openWorkspace(withInput(currentWorkspace(), input)),
  });
  await start();
}

function fitsInput({ failure, jobs }: FinishedRun): boolean {
  // A table that is only in doubt is worth its question.
  if (failure?.problem.code === "badRow" && failure.problem.answers.length > 0) return true;
  if (failure) return !failure.record && failure.problem.code !== "noSideFile";
  const { MAP_OUTPUT_RECORDS, REDUCE_OUTPUT_RECORDS } = countersOf(jobs.at(-1)!).framework;
  return Boolean(REDUCE_OUTPUT_RECORDS ?? MAP_OUTPUT_RECORDS);
}

/** It runs on the files in use or, with none, on those that it was last given. */
export async function chooseSavedJob(saved: SavedJob): Promise<void> {
  const chosen = withJob(ownWorkspace(), jobOf(saved));
  await openWorkspace(withSetup(chosen, { input: chosen.setup.input ?? saved.input }));
}

/** Adds a job and opens it, on the input that is selected. It waits for Run. */
export function addJob(name: string, program: Program): void {
  const workspace = ownWorkspace();
  const { job, input } = workspace.setup;
  const saved = saveJob({ id: newId(), name, example: job.example, program, input, deleted: false });
  replaceWorkspace(withView(withJob(workspace, jobOf(saved)), { tab: "code" }));
  waitForRun();
}

export async function newJob(language: LanguageId): Promise<void> {
  addJob("my-job", { language, files: await JOB_LANGUAGES[language].starter() });
}

/** A built-in job changes to its twin. Code cannot be translated, so any other job gives way to a new one. */
export async function chooseLanguage(language: LanguageId): Promise<void> {
  const workspace = currentWorkspace();
  const { job } = workspace.setup;
  if (language === languageOf(job)) return;
  const twin = language === "typescript" ? undefined : language;
  // The opening job has no twins of its own, and Hadoop's WordCount is its nearest.
  const example = twin && countsWords(job) ? "wordcount" : job.example;
  if (job.program || workspace.lesson || (twin && !hasTwin(example, twin))) return newJob(language);
  await openWorkspace(withSetup(workspace, { job: { ...job, example, twin } }));
}

/** Runs the job again, with one of the user's files or folders standing for a path in it. */
export async function bindPath(path: string, name: string): Promise<void> {
  const workspace = currentWorkspace();
  await openWorkspace(withSetup(workspace, { bindings: { ...workspace.setup.bindings, [path]: name } }));
}

/** The first change to code that is not the user's (a built-in job's, a link's, a lesson's) begins a job of their own. */
function saveChange(change: Partial<Pick<SavedJob, "name" | "program">>): Job {
  const { job, input } = currentWorkspace().setup;
  const { savedId, name, example, program } = job;
  const saved = { id: savedId ?? newId(), name: name ?? `my-${example}`, example, program: program!, input };
  return jobOf(saveJob({ ...saved, deleted: false, ...change }));
}

function setJob(job: Job): void {
  changeWorkspace((workspace) => {
    const { job: before, unscaled, settings } = workspace.setup;
    if (!isWrittenForHadoop(job) || isWrittenForHadoop(before) || workspace.lesson)
      return withSetup(workspace, { job });
    return withSetup(workspace, { job, unscaled: unscaled ?? "job", settings: onlyFrom(settings, ["user", "link"]) });
  });
}

/** Keeps what the user has typed. An answer belongs to its lesson or exercise, and not to their jobs. */
export function editProgram(program: Program): void {
  const { setup, lesson, errand } = currentWorkspace();
  if (setup.job.heldFor) return;
  if (errand?.work && !keepRevision(errand.work, setup.job.program!, program)) {
    // The browser's history or another tab has an older answer here, which must not replace the newer.
    changeWorkspace((workspace) => ({ ...workspace, errand: { ...errand, work: null } }));
    return editProgram(program);
  }
  setJob(lesson?.answering || errand?.work ? { ...setup.job, program } : saveChange({ program }));
}

export function renameJob(name: string): void {
  setJob(saveChange({ name }));
}

/** Call this only from the user's click on a control that is shown with the code. */
export async function acceptCode(): Promise<void> {
  const workspace = currentWorkspace();
  const { job } = workspace.setup;
  dismissNotices("held");
  await openWorkspace(
    withView(withSetup(workspace, { job: { ...job, heldFor: null } }), { tab: job.heldFor ?? "code" }),
  );
}

export function deleteJob(saved: SavedJob): void {
  const isOpen = currentWorkspace().setup.job.savedId === saved.id;
  saveJob({ ...saved, deleted: true });
  if (isOpen) void chooseBuiltInJob(jobOf(saved).example);
  notify("deleted", (language) => texts[language].deleted(saved.name), {
    label: (language) => texts[language].undo,
    act() {
      const restored = restoreJob(saved);
      if (isOpen) void chooseSavedJob(restored);
    },
  });
}

export function restoreJob(saved: SavedJob): SavedJob {
  dismissNotices("deleted");
  return saveJob({ ...saved, deleted: false });
}
