import type { Program } from "../languages/program";
import { toFailure } from "../runtime/failure";

/** Where most sources that are not Unicode come from. */
const WINDOWS_ENCODINGS = ["gb18030", "windows-1252"];

/** Reads an answer in the first encoding that fits. A marker cannot ask each student, and a student's own test must agree. */
export async function guessEncoding(
  read: (encoding?: string) => Promise<Program>,
  [encoding, ...others]: (string | undefined)[] = [undefined, ...WINDOWS_ENCODINGS],
): Promise<{ program: Program; encoding?: string }> {
  try {
    return { program: await read(encoding), encoding };
  } catch (error) {
    if (others.length === 0 || toFailure(error).problem.code !== "sourceEncoding") throw error;
    return guessEncoding(read, others);
  }
}
