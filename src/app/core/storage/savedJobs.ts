import { create } from "zustand";
import type { Program } from "../../../languages/program";
import { typescriptProgram } from "../../../languages/typescript/oneFile";
import type { Input } from "../workspace/workspace";
import { Shelf } from "./shelf";

export interface SavedJob {
  id: string;
  name: string;
  /** The built-in job whose example it runs on. */
  example: string;
  program: Program;
  /** The files that it was last given. */
  input: Input | null;
  /** It can be restored until the list of deleted jobs is emptied. */
  deleted: boolean;
}

type Stored = ({ version: 2 } & Omit<SavedJob, "id">) | { version: 1; name: string; base: string; source: string };

const shelf = new Shelf<Stored>("localStorage", "spillway.job.");

function read(id: string): SavedJob[] {
  const stored = shelf.get(id);
  if (stored?.version === 1) {
    const { name, base, source } = stored;
    return [{ id, name, example: base, program: typescriptProgram(source), input: null, deleted: false }];
  }
  if (stored?.version !== 2) return [];
  const { name, example, program, input, deleted } = stored;
  return [{ id, name, example, program, input, deleted }];
}

function readAll() {
  const unsavedIds = shelf.retry();
  const all = shelf.keys().reverse().flatMap(read);
  return { jobs: all.filter(({ deleted }) => !deleted), deleted: all.filter(({ deleted }) => deleted), unsavedIds };
}

/** The user's jobs, newest first, and those that the browser has refused to store. */
export const useSavedJobs = create(readAll);

/** Stores what it can, and reads what other tabs have stored. */
export function syncJobs(): void {
  useSavedJobs.setState(readAll());
}

export function savedJob(id: string | null): SavedJob | undefined {
  return id === null ? undefined : read(id)[0];
}

/** The wanted name, or the first one like it that no other job has. */
function freeName(wanted: string, id: string): string {
  const taken = new Set(readAll().jobs.flatMap((job) => (job.id === id ? [] : job.name)));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted}-${copy}`;
  return name;
}

/** Gives the job as it was saved, under a name of its own. */
export function saveJob({ id, ...job }: SavedJob): SavedJob {
  const name = job.deleted ? job.name : freeName(job.name, id);
  shelf.put(id, { version: 2, ...job, name });
  syncJobs();
  return { id, ...job, name };
}

export function emptyDeletedJobs(): void {
  for (const { id } of readAll().deleted) shelf.remove(id);
  syncJobs();
}
