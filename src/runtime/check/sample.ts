import type { JobRun, UserFile } from "../run";

/** The job is rerun about ten times, so an input above this is sampled. */
export const SAMPLE_BYTES = 2 ** 18;
const SAMPLE_FILES = 32;

/** The first whole records of some of a job's inputs, with its side files whole. Null if it is small enough as it is. */
export async function sampleInput({ inputs, plan }: JobRun): Promise<UserFile[] | null> {
  const mapped = new Set(plan.splits.flat().map(({ file }) => inputs[file]));
  const total = [...mapped].reduce((sum, { data }) => sum + data.size, 0);
  if (total <= SAMPLE_BYTES && mapped.size <= SAMPLE_FILES) return null;

  const stride = Math.ceil(mapped.size / SAMPLE_FILES);
  const chosen = [...mapped].filter((_, i) => i % stride === 0);
  const sampled = inputs.filter((input) => chosen.includes(input) || !mapped.has(input));
  return Promise.all(
    sampled.map(async (input) => {
      const data = input.data as Blob;
      return {
        // What is stored has been unpacked.
        name: input.name.replace(/\.gz$/i, ""),
        data: mapped.has(input) ? await head(data, SAMPLE_BYTES / chosen.length, plan.config.delimiter) : data,
      };
    }),
  );
}

/** Whole records up to about `bytes`, and at least one. */
async function head(data: Blob, bytes: number, delimiter: string): Promise<Blob> {
  if (data.size <= bytes) return data;
  const text = await data.slice(0, bytes).text();
  const end = delimiter ? text.lastIndexOf(delimiter) : Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"));
  return end > 0 ? new Blob([text.slice(0, end), delimiter || "\n"]) : head(data, 2 * bytes, delimiter);
}
