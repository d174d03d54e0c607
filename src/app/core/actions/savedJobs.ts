import { changeWorkspace, currentWorkspace } from "../state/store";
import { savedJob, saveJob, syncJobs } from "../storage/savedJobs";
import { withLatestCode } from "./open";

/** Takes up what another tab has saved. */
export function followSavedJobs(): void {
  syncJobs();
  changeWorkspace(withLatestCode);
}

/** Lets the open job ask for its files by name on a later visit. */
export function saveJobInput(): void {
  const { job, input } = currentWorkspace().setup;
  const saved = savedJob(job.savedId);
  if (saved) saveJob({ ...saved, input });
}
