import type { FileChoices } from "../../../runtime/fileChoices";
import type { UserFile } from "../../../runtime/run";
import { dismissNotices } from "../notices";
import { start } from "../run/session";
import { changeWorkspace, currentWorkspace } from "../state/store";
import { filesOf, forgetFiles, keepFiles, replaceFiles } from "../storage/inputFiles";
import { sameValue, withInput, withOpening, withSetup, withView } from "../workspace/changes";
import { newId } from "../workspace/ids";
import type { Input, Workspace } from "../workspace/workspace";
import { openWorkspace, ownWorkspace } from "./open";

export function asUserFiles(files: File[]): UserFile[] {
  return files.map((file) => ({ name: file.webkitRelativePath || file.name, data: file }));
}

/** Runs the user's own job on some files, and shows its results. `read` is what `readIfMany` made of them. */
export async function countFiles(files: UserFile[], read = files): Promise<void> {
  const workspace = ownWorkspace();
  const input = keepFiles(read);
  // Code that is waiting to be accepted stays in view.
  const tab = workspace.setup.job.heldFor ? "code" : "results";
  dismissNotices("opening", "input");
  await openWorkspace(
    isAskedFor(input, workspace) ? resumed(workspace, input) : withView(withInput(workspace, input), { tab }),
  );
  // A later run has to notice a file that has changed on disk.
  replaceFiles(input, files);
}

/** Past this many, the page would stand still while it learns their sizes. */
const MANY_FILES = 200;

export async function readIfMany(files: UserFile[]): Promise<UserFile[]> {
  return files.length > MANY_FILES ? (await import("../storage/holdMany")).holdMany(files) : files;
}

function isAskedFor({ names, count }: Input, { setup: { input } }: Workspace): boolean {
  return input !== null && !filesOf(input) && input.count === count && sameValue(input.names, names);
}

/** The files that the page asked for bring back the same tab, step and ways of reading them. */
function resumed(workspace: Workspace, input: Input): Workspace {
  const { setup } = workspace;
  return { ...workspace, setup: { ...setup, input: { ...input, choices: setup.input!.choices } } };
}

export async function backToExample(): Promise<void> {
  dismissNotices("input");
  await openWorkspace(withInput(ownWorkspace(), null));
}

export async function backToOpening(): Promise<void> {
  await openWorkspace(withOpening(ownWorkspace()));
}

const TYPED = "typed-";

/** Whether an input with this id was made by editing another in place. */
export function isTyped(id: string | undefined): boolean {
  return id?.startsWith(TYPED) ?? false;
}

/** Gives a function that runs each new version of some text, with the step and settings as they are. Only the last is kept. */
export function inPlaceEditor(): (files: UserFile[]) => void {
  const workspace = currentWorkspace().id;
  let draft: Input | null = null;
  return (files) => {
    if (currentWorkspace().id !== workspace) return;
    if (draft) forgetFiles(draft);
    const input = (draft = keepFiles(files, TYPED + newId()));
    changeWorkspace((edited) => withSetup(edited, { input }));
    void start();
  };
}

/** Runs the same files again, read in another way or with some left out. */
export async function chooseForFiles(choices: FileChoices): Promise<void> {
  changeWorkspace((workspace) => {
    const { input } = workspace.setup;
    return withSetup(workspace, { input: input && { ...input, choices } });
  });
  await start();
}
