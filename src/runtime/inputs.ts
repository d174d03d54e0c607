import type { WorkerPool } from "./pool";
import type { StoredInput, UserFile } from "./run";

/** Turns the user's files into plain UTF-8 that can be split. Files that are so already are not copied. */
export function prepareInputs(
  pool: WorkerPool,
  files: UserFile[],
  options: { folder: string; signal?: AbortSignal },
): Promise<StoredInput[]> {
  return Promise.all(
    files.map(async (file) =>
      file.name.endsWith(".gz") ? pool.call("prepareInput", file, options) : plainInput(file),
    ),
  );
}

export function plainInput({ name, data }: UserFile): StoredInput {
  return { name, data, size: data.size, splittable: true };
}
