import { type CounterValues, listCounters } from "../engine/job/counters";
import type { Failure } from "../runtime/problems";
import type { RunProgress } from "../runtime/runJob";
import { describePlace, describeProblem } from "../wording/failure";

/** Users' text must not reach the terminal as control codes. */
function plain(line: string): string {
  return line.replace(/[^\P{Cc}\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

export function printLines(lines: string[]): void {
  console.error(lines.map(plain).join("\n"));
}

export function printFailure(failure: Failure): void {
  const place = describePlace(failure, "en").map((line) => `  ${line}`);
  printLines([`Error: ${describeProblem(failure.problem, "en")}`, ...place]);
}

export function printCounters(values: CounterValues): void {
  const groups = listCounters(values);
  printLines([
    `Counters: ${groups.reduce((sum, { counters }) => sum + counters.length, 0)}`,
    ...groups.flatMap(({ group, counters }) => [
      `\t${group}`,
      ...counters.map(({ name, value }) => `\t\t${name}=${value}`),
    ]),
  ]);
}

/** One line that rewrites itself, on a terminal only. Null clears it. */
export function showProgress(progress: RunProgress | null): void {
  if (!process.stderr.isTTY) return;
  const percent = (fraction: number) => `${Math.floor(100 * fraction + 1e-6)}%`;
  const job = progress && progress.stages > 1 ? ` job ${progress.stage + 1} of ${progress.stages}` : "";
  const line = progress ? `${job} map ${percent(progress.map)} reduce ${percent(progress.reduce)}` : "";
  process.stderr.write(`\r\x1b[K${line}`);
}
