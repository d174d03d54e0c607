import { languageIdOf } from "../../languages/program";
import type { UserFile } from "../../runtime/run";
import { isSharedFile, SHARED_FILE_SUFFIX } from "./links/limits";
import { currentWorkspace } from "./state/store";
import { asUserFiles, countFiles, readIfMany } from "./actions/inputs";
import { openWorkspace, replaceWorkspace } from "./actions/open";

export async function openSharedFile(file: Blob): Promise<void> {
  const workspace = await (await import("./links/readShared")).readShared(file);
  if (workspace) await openWorkspace(workspace);
}

/** False if the files are neither a homework's nor meant for the homework that is on show. */
export async function openIfHomework(files: UserFile[]): Promise<boolean> {
  const { tab, desk } = currentWorkspace().view;
  const isLikely =
    (tab === "lessons" && desk?.kind === "homework") ||
    files.some(({ name }) => name.toLowerCase().includes(SHARED_FILE_SUFFIX)) ||
    (files.length === 1 &&
      /\.zip$/i.test(files[0].name) &&
      (await (await import("./homework/zips")).holdsAnswers(files[0])));
  return isLikely && (await import("./homework/opening")).takeHomeworkFiles(files);
}

const loadSources = () => import("./actions/sources");

/** Their names rule most files out, and the code that reads a program is then not fetched beside a run. */
async function areSources(files: UserFile[]): Promise<boolean> {
  const mayBe = files.some(({ name }) => languageIdOf(name) ?? /\.(jar|zip)$/i.test(name));
  return mayBe && (await loadSources()).areSources(files);
}

/** Files that the user has chosen or dropped. A program is an exercise's answer or the Code tab's job, and elsewhere may be text to count. */
export async function takeFiles(files: UserFile[]): Promise<void> {
  if (await openIfHomework(files)) return;
  if (files.length === 1 && isSharedFile(files[0])) return openSharedFile(files[0].data as Blob);
  const before = currentWorkspace();
  const { tab, desk } = before.view;
  if (tab === "lessons" && desk?.kind === "exercise")
    return (await import("./exercise/answers")).openAnswer({ id: desk.name }, files);
  if (tab === "code" && (await areSources(files))) return (await loadSources()).openSources(files);
  const counted = countFiles(files, await readIfMany(files));
  const { input } = currentWorkspace().setup;
  if (await areSources(files)) {
    const { offerToOpen } = await loadSources();
    if (currentWorkspace().setup.input?.id === input?.id) offerToOpen(files, () => replaceWorkspace(before));
  }
  await counted;
}

export function takeChosenFiles(files: File[]): void {
  void takeFiles(asUserFiles(files));
}
