import { type CounterValues, listCounters } from "../engine/job/counters";
import { type TaskId, taskName } from "../engine/outline";
import { type Stall, TIMEOUT_KEY } from "../runtime/client/watchdog";
import type { FileChoices } from "../runtime/fileChoices";
import type { Failure, Problem } from "../runtime/problems";
import { type PrintedLine, type Run, tasksOf } from "../runtime/run";
import type { RunProgress } from "../runtime/client/runJob";
import { describePlace, describeProblem } from "../wording/failure";
import { formatCount, plural } from "../wording/numbers";
import { describeNotes, describeRefused } from "./printInputs";
import { describeAnswers, describePassedLines } from "./printTables";
import { option } from "./shellOption";

const DIAGNOSTICS_SHOWN = 20;
const SECONDS_BETWEEN_STALLS = 60;
const NAMES_SHOWN = 5;
/** Where a Java stack trace or a compiler's message goes on to its next line. Other line breaks are users' text. */
const STACK_TRACE_BREAK = /\n(?=\t| {2}|Caused by: )/;

/** Users' text must not reach the terminal as control codes. */
function plain(line: string): string {
  return line.replace(/[^\P{Cc}\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

export function printLines(lines: string[]): void {
  console.error(lines.map(plain).join("\n"));
}

/** To standard output, where all else goes to standard error. */
export function printResult(lines: string[]): void {
  console.log(lines.map(plain).join("\n"));
}

/** Tells of a stall when it begins, and once a minute from then on. */
export function stallPrinter(): (stall: Stall | null) => void {
  let nextSeconds = 0;
  return (stall) => {
    if (!stall) nextSeconds = 0;
    if (!stall || stall.seconds < nextSeconds) return;
    const { seconds, where, timeoutSeconds } = stall;
    nextSeconds = seconds + SECONDS_BETWEEN_STALLS;
    const limit = timeoutSeconds === Infinity ? "for as long as it takes" : `up to ${timeoutSeconds} s`;
    showProgress(null);
    printLines([
      `The job has got no further in its input for ${seconds} s. Waiting ${limit} (${TIMEOUT_KEY}); Ctrl-C stops it.`,
      ...describePlace(where, "en").map((line) => `  ${line}`),
    ]);
  };
}

export function printFailure(failure: Failure): void {
  const place = describePlace(failure, "en").map((line) => `  ${line}`);
  printLines([
    ...`Error: ${describeProblem(failure.problem, "en")}`.split(STACK_TRACE_BREAK),
    ...place,
    ...describeRemedy(failure.problem).map((line) => `  ${line}`),
    ...(failure.refused ? describeRefused(failure.refused) : []),
    ...describeAnswers(failure),
  ]);
}

/** What else the command line has to say about a problem. */
export function describeRemedy(problem: Problem): string[] {
  switch (problem.code) {
    case "notCompiled":
      return problem.diagnostics
        .slice(1, DIAGNOSTICS_SHOWN)
        .flatMap(({ file, line, message }) => `${file}:${line}: ${message}`.split(STACK_TRACE_BREAK));
    case "unboundPaths":
      return problem.paths.map((path) => option("bind", `${path}=FILE`));
    case "whichMain":
      return problem.mains.map((main) => option("main", main));
    case "sourceEncoding":
      return ["--source-encoding NAME, such as gbk or windows-1252"];
    default:
      return [];
  }
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function printDriver(lines: PrintedLine[]): void {
  showProgress(null);
  printResult(lines.flatMap(({ text }) => text.split(/\r?\n/)));
}

export function printBindings({ bindings }: Run): void {
  for (const { path, to } of bindings) {
    const more = to.length > NAMES_SHOWN ? ` and ${formatCount(to.length - NAMES_SHOWN)} more` : "";
    printLines([`Reading ${to.slice(0, NAMES_SHOWN).join(", ")}${more} as ${path}`]);
  }
}

export function printNotes({ notes, failure, passedOver }: Run, choices?: FileChoices): void {
  const lines = notes ? describeNotes(notes, failure ? {} : choices) : [];
  if (passedOver) lines.push(...describePassedLines(passedOver));
  if (lines.length > 0) printLines(lines);
}

/** What the job printed with `console`, task by task. */
export function printLogs({ jobs, droppedLines, failure }: Run): void {
  if (droppedLines > 0) printLines([`(The driver printed ${plural(droppedLines, "more line")}.)`]);
  const results = jobs.flatMap(tasksOf);
  for (const { outline } of results) {
    const lines = outline.log.map(({ text }) => text);
    if (outline.droppedLogLines > 0) lines.push(`(and ${plural(outline.droppedLogLines, "more line")})`);
    printLog(lines, outline);
  }
  // What was stopped from outside has left no outline.
  if (failure?.log && !results.some((result) => result.failure)) printLog(failure.log, failure.task);
}

function printLog(log: string[], task: TaskId | undefined): void {
  const lines = log.flatMap((text) => text.split("\n"));
  if (lines.length > 0) printLines(lines.map((line) => (task ? `${taskName(task)}: ${line}` : line)));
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
  const of = progress?.rounds ? ` of ${progress.rounds}` : "";
  const job = progress && progress.rounds !== 1 ? ` job ${progress.round + 1}${of}` : "";
  const line = progress ? `${job} map ${percent(progress.map)} reduce ${percent(progress.reduce)}` : "";
  process.stderr.write(`\r\x1b[K${line}`);
}
