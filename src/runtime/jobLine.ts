export const JOB_URL = "spillway-job.js";

/** `new Function` puts this many lines before the body. */
const HEADER_LINES = 2;

/** The innermost line of the job file in a stack trace. */
export function jobLineOf(stack: string | undefined): number | undefined {
  const found = stack?.match(/spillway-job\.js:(\d+)/);
  return found ? Number(found[1]) - HEADER_LINES : undefined;
}
