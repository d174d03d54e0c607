import type { Explanation } from "../../../exercises/judge/explain";
import type { Program } from "../../../languages/program";
import { currentWorkspace } from "../state/store";
import { keepFiles } from "../storage/inputFiles";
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
  const blank = withView(newWorkspace("internals"), { followed: key, desk: currentWorkspace().view.desk });
  await openWorkspace({ ...blank, setup, anchor, errand: { returnTo: ownWorkspace().id, work } });
}

export async function endErrand(): Promise<void> {
  await openWorkspace(atDesk(ownWorkspace(), currentWorkspace().view.desk));
}
