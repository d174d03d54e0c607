import { type Program, SEALED_LANGUAGES } from "../../../languages/program";
import { WorkerPool } from "../../../runtime/client/pool";
import { fetchPython } from "./fetchPython";
import { pool as pagePool } from "./pool";

/** Kept from one answer to the next if its workers are sealed, since those take seconds to start. */
let spare: WorkerPool | null = null;

/** Lends workers that serve one answer alone. Unlike the page's, they stop a stalled program without asking. */
export async function withJudgePool<T>(answer: Program, work: (pool: WorkerPool) => Promise<T>): Promise<T> {
  const isSealed = SEALED_LANGUAGES.includes(answer.language);
  // If Python cannot be had, the answer's first run says so.
  if (answer.language === "python") await fetchPython().catch(() => {});
  const pool = (isSealed && spare) || new WorkerPool({ ...pagePool.host, cores: 1 });
  if (pool === spare) spare = null;
  try {
    return await work(pool);
  } finally {
    if (isSealed && !spare) spare = pool;
    else pool.reset();
  }
}
