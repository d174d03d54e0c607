import { parseSettings, type Settings } from "../../engine/config/settings";
import { type FileChoices, LEAVE_OUT } from "../fileChoices";
import { HELD_BYTES } from "../heldFile";
import { parseDecoding, REPLACE } from "../input/decodings";
import { isHidden, withUniqueNames } from "../input/names";
import type { ReadingRules } from "../input/reading";
import type { Rejected } from "../input/refusal";
import { checkFileCount, selectFiles } from "../input/selectFiles";
import { type InputNotes, joinNotes } from "../inputNotes";
import type { RefusedFile } from "../inputProblems";
import { type Failure, FailureError, RunError } from "../problems";
import type { StoredInput, UserFile } from "../run";
import { holdTogether } from "./holdTogether";
import type { WorkerPool } from "./pool";
import { childController } from "./signals";

export { listPassedLines } from "./passedLines";

interface Calling {
  folder: string;
  signal?: AbortSignal;
}

/** Small files share a call, and large ones spread over the workers. */
const BATCH = { files: 200, bytes: 2 ** 22 };
/** A preview reads all of its file several times. */
const FILES_PREVIEWED = 3;

/**
 * Turns the user's files into plain UTF-8 that can be split. Files that are so already are not copied.
 * `settings` are the job's own, with the user's over them. Files that only workers will read may become `HeldFile`s.
 */
export async function prepareInputs(
  pool: WorkerPool,
  { files: given, choices = {} }: { files: UserFile[]; choices?: FileChoices },
  settings: Settings,
  calling: Calling,
  { forWorkers = false } = {},
): Promise<{ inputs: StoredInput[]; notes: InputNotes }> {
  const rules = readingRules(settings, choices);
  const candidates = given.map((file) => ({ ...file, hidden: isHidden(file.name) ? file.name : undefined }));
  const selected = selectFiles(candidates, choices);
  const room = forWorkers ? HELD_BYTES / selected.files.length : -1;
  const batches = await inBatches(selected.files, calling, async (files, options) =>
    pool.call("prepareFiles", { files: await holdTogether(files, room), rules, room }, options),
  );
  if (batches.some(({ spoiled }) => spoiled)) pool.renew();
  const inputs = withUniqueNames(batches.flatMap((batch) => batch.inputs));
  const notes = joinNotes([selected.notes, ...batches.map((batch) => batch.notes)]);
  const rejected = batches.flatMap((batch) => batch.rejected);
  if (rejected.length > 0) {
    const notUtf8 = rules.decoding.badBytes === REPLACE ? [] : await findNotUtf8(pool, inputs, calling);
    throw new FailureError(await refusal(pool, [...rejected, ...notUtf8], inputs.length - notUtf8.length, calling));
  }
  checkFileCount(inputs.length);
  if (inputs.length > 0) return { inputs, notes };
  throw new RunError(
    notes.leftOut.length > 0 ? { code: "allLeftOut" } : { code: "noInput", skipped: notes.skipped[0] },
  );
}

function readingRules(settings: Settings, choices: FileChoices): ReadingRules {
  const { encoding, replaceBadBytes, documents } = parseSettings(settings);
  for (const choice of Object.values(choices)) if (choice !== LEAVE_OUT) parseDecoding(choice);
  const decoding = parseDecoding(encoding);
  if (replaceBadBytes) decoding.badBytes ??= REPLACE;
  return { choices, decoding, documents };
}

/** If a job met bytes that are not UTF-8, adds every input that has some, and other ways to read them. */
export async function withRefusals(
  pool: WorkerPool,
  failure: Failure,
  inputs: StoredInput[],
  calling: Calling,
): Promise<Failure> {
  if (failure.problem.code !== "notUtf8" || failure.refused) return failure;
  try {
    const rejected = await findNotUtf8(pool, inputs, calling);
    if (rejected.length === 0) return failure;
    return { ...failure, ...(await refusal(pool, rejected, inputs.length - rejected.length, calling)) };
  } catch {
    return failure;
  }
}

async function findNotUtf8(pool: WorkerPool, inputs: StoredInput[], calling: Calling): Promise<Rejected[]> {
  return (await inBatches(inputs, calling, (files, options) => pool.call("findNotUtf8", { files }, options))).flat();
}

async function refusal(pool: WorkerPool, rejected: Rejected[], accepted: number, calling: Calling): Promise<Failure> {
  const files: RefusedFile[] = [];
  let previewed = 0;
  for (const { name, problem, data } of rejected) {
    const isPreviewed = data !== undefined && previewed < FILES_PREVIEWED;
    const previews = isPreviewed ? await pool.call("previewFile", { name, data }, calling) : [];
    if (previews.length > 0) previewed++;
    const decodable = isPreviewed ? previews.length > 0 : data !== undefined && problem.code !== "notText";
    files.push({ name, problem, decodable, previews });
  }
  return { problem: files[0].problem, refused: { files, accepted } };
}

/** The results come in order, so that the error thrown is the same with any number of workers. */
async function inBatches<Result>(
  files: UserFile[],
  { folder, signal }: Calling,
  call: (files: UserFile[], options: Calling) => Promise<Result>,
): Promise<Result[]> {
  const batches: UserFile[][] = [];
  let bytes = Infinity;
  for (const file of files) {
    if (bytes >= BATCH.bytes || batches.at(-1)!.length === BATCH.files) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)!.push(file);
    bytes += file.data.size;
  }
  const rest = childController(signal);
  const calls = batches.map((batch) => call(batch, { folder, signal: rest.signal }));
  void Promise.allSettled(calls);
  try {
    const results: Result[] = [];
    for (const pending of calls) results.push(await pending);
    return results;
  } finally {
    rest.abort();
  }
}
