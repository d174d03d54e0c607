import type { TestFile } from "../../../exercises/exercise";
import { INPUT_CHARACTERS } from "../../../exercises/homework/files";
import { homeworkTexts } from "../../../exercises/homework/texts";
import { prepareInputs, withRefusals } from "../../../runtime/client/inputs";
import { toFailure } from "../../../runtime/failure";
import { FailureError } from "../../../runtime/problems";
import type { UserFile } from "../../../runtime/run";
import { describeProblem } from "../../../wording/failure";
import { notify } from "../notices";
import { pool } from "../run/pool";
import { draftFile, type DraftFile } from "./drafts";
import { texts } from "./texts";

/** Reads files as a job would: unpacked, and as UTF-8. Null if they are too large. */
async function readTexts(files: UserFile[], encoding?: string): Promise<TestFile[] | null> {
  const calling = { folder: await pool.host.createFolder() };
  try {
    const { inputs } = await prepareInputs(pool, { files, choices: encoding ? { "*": encoding } : {} }, {}, calling);
    if (inputs.reduce((sum, { size }) => sum + size, 0) > INPUT_CHARACTERS) return null;
    const checked = await withRefusals(pool, { problem: { code: "notUtf8", file: "", offset: 0 } }, inputs, calling);
    if (checked.refused) throw new FailureError(checked);
    return await Promise.all(inputs.map(async ({ name, data }) => ({ name, text: await (data as Blob).text() })));
  } finally {
    await pool.host.removeFolder(calling.folder);
  }
}

/** Makes a test's input of the teacher's files, and gives it to `take`. If they are refused, the teacher is told why. */
export async function uploadInput(
  id: string,
  files: UserFile[],
  take: (files: DraftFile[]) => void,
  encoding?: string,
) {
  try {
    const isReadable = files.every(({ data }) => data.size <= INPUT_CHARACTERS);
    const read = isReadable ? await readTexts(files, encoding) : null;
    if (read) take(await Promise.all(read.map((file) => draftFile(id, file))));
    else notify("input", (language) => homeworkTexts[language].faults.tooLarge({ limit: INPUT_CHARACTERS }));
  } catch (error) {
    const { problem, refused } = toFailure(error);
    const likeliest = encoding ? undefined : refused?.files[0].previews[0];
    notify(
      "input",
      (language) => describeProblem(problem, language),
      likeliest && {
        label: (language) => texts[language].readAs(likeliest.choice.toUpperCase()),
        act: () => void uploadInput(id, files, take, likeliest.choice),
      },
    );
  }
}
