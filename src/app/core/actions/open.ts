import { DEFAULT_JOB } from "../../../jobs/catalog";
import { BUILT_IN_JOBS } from "../../../jobs/programs";
import { dismissNotices } from "../notices";
import type { FinishedRun } from "../run/runSetup";
import { currentSession, ensureRun } from "../run/session";
import { changeWorkspace, currentWorkspace } from "../state/store";
import { followAnchor } from "../stepping/followAnchor";
import { pause } from "../stepping/playback";
import { usePreferences } from "../storage/preferences";
import { type SavedJob, savedJob } from "../storage/savedJobs";
import { shelvedWorkspace } from "../storage/workspaces";
import { sameValue, withSetup } from "../workspace/changes";
import { type Job, newWorkspace, type Workspace } from "../workspace/workspace";

export function jobOf({ id, name, example, program }: SavedJob): Job {
  return {
    example: BUILT_IN_JOBS.includes(example) ? example : DEFAULT_JOB,
    program,
    name,
    savedId: id,
    heldFor: null,
  };
}

/** A saved job may have been edited since a workspace last had it, in this tab or another. */
export function withLatestCode(workspace: Workspace): Workspace {
  const { job } = workspace.setup;
  const saved = savedJob(job.savedId);
  return !saved || sameValue(jobOf(saved), job) ? workspace : withSetup(workspace, { job: jobOf(saved) });
}

/** The user's own workspace, which a lesson or an errand has set aside. */
export function ownWorkspace(): Workspace {
  const workspace = currentWorkspace();
  const away = workspace.lesson ?? workspace.errand;
  if (!away) return workspace;
  return withLatestCode(shelvedWorkspace(away.returnTo) ?? newWorkspace(usePreferences.getState().detail));
}

/** Puts a workspace on the page, with nothing run. */
export function replaceWorkspace(workspace: Workspace): void {
  pause();
  if (workspace.id !== currentWorkspace().id) dismissNotices("opening", "input", "settings", "held");
  changeWorkspace(() => withLatestCode(workspace));
}

/** Puts a workspace on the page, with its run and its step. Gives null if it cannot run, or is replaced first. */
export async function openWorkspace(workspace: Workspace): Promise<FinishedRun | null> {
  const shown = currentSession().run;
  replaceWorkspace(workspace);
  const run = await ensureRun();
  // Any other run goes to the anchor as it arrives.
  if (run && run === shown) await followAnchor();
  return run;
}
