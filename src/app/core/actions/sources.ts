import { create } from "zustand";
import { guessEncoding } from "../../../exercises/guessEncoding";
import type { Program } from "../../../languages/program";
import { languageOfFile } from "../../../languages/registry";
import { blobSource } from "../../../runtime/blobSource";
import { readProgram } from "../../../runtime/client/readProgram";
import { toFailure } from "../../../runtime/failure";
import type { Problem } from "../../../runtime/problems";
import type { UserFile } from "../../../runtime/run";
import { notify } from "../notices";
import { showTab } from "../state/view";
import { texts } from "../texts";
import { addJob } from "./jobs";

/** The sources that could not be opened, kept so that they can be tried in another encoding. */
export const useRefusedSources = create<{ refused: { files: UserFile[]; problem: Problem } | null }>(() => ({
  refused: null,
}));

export function forgetRefusedSources(): void {
  useRefusedSources.setState({ refused: null });
}

function readIn(files: UserFile[], encoding?: string): Promise<Program> {
  return readProgram(
    files.map(({ name, data }) => ({ name, source: blobSource(data as Blob, name) })),
    encoding,
  );
}

/** An answer or a solution, read as marking would read it. */
export async function readSources(files: UserFile[]): Promise<Program> {
  return (await guessEncoding((encoding) => readIn(files, encoding))).program;
}

/** The folder's, the zip's or the first file's. */
function nameOf([{ name }]: UserFile[]): string {
  return name.split("/")[0].replace(/(\.job)?\.\w+$/i, "") || "job";
}

/** Makes a job of source files, a project's folder or a zip of one. */
export async function openSources(files: UserFile[], encoding?: string): Promise<void> {
  try {
    addJob(nameOf(files), await readIn(files, encoding));
    forgetRefusedSources();
  } catch (error) {
    useRefusedSources.setState({ refused: { files, problem: toFailure(error).problem } });
    showTab("code");
  }
}

/** Whether files that were given as input are, or hold, a program. One that cannot be opened as it is counts too. */
export async function areSources(files: UserFile[]): Promise<boolean> {
  if (files.some(({ name }) => languageOfFile(name) ?? /\.jar$/i.test(name))) return true;
  if (files.length !== 1 || !/\.zip$/i.test(files[0].name)) return false;
  return readIn(files).then(
    () => true,
    (error) => toFailure(error).problem.code === "sourceEncoding",
  );
}

/** `undo` takes the files back from the job that was given them. */
export function offerToOpen(files: UserFile[], undo: () => void): void {
  notify("opening", (language) => texts[language].sources.countedAsInput(nameOf(files)), {
    label: (language) => texts[language].sources.openAsJob,
    act() {
      undo();
      void openSources(files);
    },
  });
}
