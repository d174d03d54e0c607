import type { Explanation } from "../../../exercises/judge/explain";
import type { Program } from "../../../languages/program";
import { currentWorkspace } from "../state/store";
import { keepFiles } from "../storage/inputFiles";
import { shelvedWorkspace } from "../storage/workspaces";
import { atDesk, withView } from "../workspace/changes";
import { builtInJob, newWorkspace, type Setup, START } from "../workspace/workspace";
import { openWorkspace, ownWorkspace } from "./open";

/** Sets the user's workspace aside, and shows the step at which an answer went wrong. `work` is as in `Errand`. */
export async function beginErrand(name: string, program: Program, explanation: Explanation, work: string | null) {
  const { settings, suggested, jobs, spot } = explanation.rerun!;
  const { key = null, ...anchor } = spot ?? { ...START, key: null };
  const setup: Setup = {
    job: { ...builtInJob("wordcount"), name, program },
    input: keepFiles(explanation.files.map(({ name, text }) => ({ name, data: new Blob([text]) }))),
    settings: { check: settings },
    unscaled: "check",
    sharedSizes: new Array(jobs).fill(suggested),
  };
  const { id, lesson, view } = currentWorkspace();
  const blank = withView(newWorkspace("internals"), { followed: key, desk: view.desk });
  const errand = { returnTo: ownWorkspace().id, work, challenge: lesson ? id : undefined };
  await openWorkspace({ ...blank, setup, anchor, errand });
}

/** Goes back to where the errand began, which may be a lesson. */
export async function returnFromErrand(): Promise<void> {
  const id = currentWorkspace().errand?.challenge;
  const challenge = id && shelvedWorkspace(id);
  await (challenge ? openWorkspace(challenge) : endErrand());
}

export async function endErrand(): Promise<void> {
  await openWorkspace(atDesk(ownWorkspace(), currentWorkspace().view.desk));
}
