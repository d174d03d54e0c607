// Every lasting subscription of the page. No module subscribes as a side effect of being imported.
import { loadTexts } from "virtual:texts";
import { followSavedJobs, saveJobInput } from "../core/actions/savedJobs";
import { readAddress, writeAddress } from "../core/address/history";
import { EMBED } from "../core/embedding";
import { followHelpLink } from "../core/help/address";
import { markRunning } from "../core/run/crashes";
import { pool } from "../core/run/pool";
import { onSessionChange } from "../core/run/session";
import { currentWorkspace, onWorkspaceChange } from "../core/state/store";
import { syncWorks, useWorks } from "../core/storage/exerciseWork";
import { followAnchor } from "../core/stepping/followAnchor";
import { prepareKeptFiles } from "../core/storage/inputFiles";
import { usePreferences } from "../core/storage/preferences";
import { syncJobs, useSavedJobs } from "../core/storage/savedJobs";
import { shelveWorkspace } from "../core/storage/workspaces";
import { isOpening } from "../core/workspace/opening";
import { showsWholeJob } from "../core/workspace/workspace";
import { storeForOffline, useOffline } from "../features/classroom/offline";
import { syncProgress } from "../features/lessons/offer/progress";
import { applyAppearance, systemIsDark } from "./appearance";
import { getReadyForFiles } from "./readiness";

// Even a repeated import() takes a moment, in which a lesson could miss a turn of its page or the last key typed.
let player: Promise<typeof import("../features/lessons/player")> | undefined;
const lessons = () => (player ??= import("../features/lessons/player"));

export async function openLesson(name: string): Promise<void> {
  await (await lessons()).openLesson(name);
}

export function wire(): void {
  onWorkspaceChange((workspace, before) => {
    shelveWorkspace(workspace, before);
    writeAddress();
    if (workspace.setup.input !== before.setup.input) saveJobInput();
    // The picture of the whole job moves the anchor alone.
    if (showsWholeJob(before.view) && !showsWholeJob(workspace.view)) void followAnchor();
    if (workspace.lesson ?? before.lesson) void lessons().then(({ followLesson }) => followLesson(workspace, before));
  });
  onSessionChange(({ run }, before) => {
    if (run !== before.run) void followAnchor();
  });
  // The opening page invites a file. Once the site is stored, getting ready for one fetches nothing.
  useOffline.subscribe(() => {
    const { setup, view } = currentWorkspace();
    const showsPicture = view.tab === "step" && showsWholeJob(view);
    if (showsPicture && isOpening(setup.input) && !setup.job.program && !setup.job.twin) getReadyForFiles();
  });
  usePreferences.subscribe(applyAppearance);
  systemIsDark.addEventListener("change", applyAppearance);

  addEventListener("popstate", () => void readAddress(openLesson));
  addEventListener("click", followHelpLink);
  addEventListener("pagehide", () => markRunning(null));
  addEventListener("storage", () => {
    followSavedJobs();
    syncProgress();
    syncWorks();
  });
  addEventListener("beforeunload", (event) => {
    syncJobs();
    if (useSavedJobs.getState().unsavedIds.length + useWorks.getState().unsaved.length > 0) event.preventDefault();
  });
}

/** Resolves when the page can be drawn. */
export async function begin(): Promise<void> {
  applyAppearance();
  pool.warmUp(2);
  await Promise.all([loadTexts(usePreferences.getState().language), prepareKeptFiles()]);
  wire();
  void readAddress(openLesson);
  if (EMBED === null) storeForOffline();
}
