import { seededRandom } from "../../../engine/random";
import { DEFAULT_JOB } from "../../../jobs/catalog";
import { loadBuiltInJob } from "../../../jobs/programs";
import { runJob } from "../../../runtime/client/runJob";
import { outputRows } from "../../../runtime/results/rows";
import { pool } from "./pool";
import { scaledSettings } from "./scaling";

/** Each round is larger and finds the code quicker, so that no task keeps a real run waiting. */
const WORDS_IN_ROUNDS = [8_000, 30_000, 80_000, 80_000];
/** Whatever the warm-up never meets is left out of the compiled code, which is thrown away when it turns up. */
const GAPS = [..."        ", "\n", ".\n\n   ", ", ", "'s ", "-", " (I", " 1.5 ", "\tA"];
const RARE_GAPS = ["é ", "_", "\r\n", ` ${"long".repeat(40)} `];

/** Like a real text, it has a few common words and many rare ones, of all lengths. */
function madeUpText(words: number): string {
  const random = seededRandom(words);
  const pick = (choices: string[]) => choices[Math.floor(random() * choices.length)];
  return Array.from({ length: words }, () => {
    const rank = Math.floor(2 ** (16 * random()));
    return rank.toString(36).repeat(1 + (rank % 4)) + pick(random() < 0.0003 ? RARE_GAPS : GAPS);
  }).join("");
}

/**
 * Runs jobs whose results nobody sees. A browser compiles only code that has been busy, and that takes
 * most of the time of a first small run, whereas the workers are idle for longer before it.
 */
export async function warmUp(signal: AbortSignal): Promise<void> {
  const program = await loadBuiltInJob(DEFAULT_JOB);
  for (const words of WORDS_IN_ROUNDS) {
    const files = [{ name: "warm-up.txt", data: new Blob([madeUpText(words)]) }];
    const { folder, jobs } = await runJob(
      pool,
      { program, files, settings: {}, suggest: (inputs) => scaledSettings(inputs, {}), rows: true },
      { signal },
    );
    await pool
      .call("summarizeRows", { sources: jobs.flatMap(outputRows), common: [] }, { folder, signal })
      .finally(() => pool.host.removeFolder(folder));
  }
}
