import type { Settings } from "../engine/config/settings";
import { checkJob } from "../runtime/check/checkJob";
import { countFaults, type Fault, type Report } from "../runtime/check/findings";
import type { Failure } from "../runtime/problems";
import { checkTexts, describeAdvice, describeLines, describeScope, describeVariation } from "../wording/check";
import { describePlace, describeProblem } from "../wording/failure";
import { UsageError } from "./errors";
import { addMrjobData } from "./mrjobScript";
import { indented, printResult } from "./print";
import { loadProgram, type ProgramFlags } from "./programFiles";
import { type JobFlags, readJobFlags, runAndFinish } from "./session";

const text = checkTexts.en;

export async function checkCommand([job, ...paths]: string[], flags: JobFlags & ProgramFlags): Promise<void> {
  if (paths.length === 0) throw new UsageError("check needs a JOB and an INPUT.");
  const given = { ...(await readJobFlags(paths, flags)), rows: true };
  const args = await addMrjobData(given, job, flags.args);
  await runAndFinish(
    () => loadProgram(job, { ...flags, args }),
    given,
    async ({ pool, request, run, signal }) => {
      const report = await checkJob(pool, request, run, { signal });
      printResult(describeReport(report));
      if (countFaults(report) > 0 || report.sampleFailure) process.exitCode = 1;
    },
  );
}

function describeReport(report: Report): string[] {
  const { faults, advice, sampleFailure } = report;
  const count = countFaults(report);
  const verdict = count === 0 ? text.clean : text.faults(count);
  const paragraphs = [
    sampleFailure ? [text.sampleFailed, ...indented(describeFailure(sampleFailure))] : [verdict],
    ...faults.map(describeFault),
    ...advice.map((piece) => {
      const { title, body } = describeAdvice(piece, "en");
      return [title, ...indented([body, ...describeSettings(text.apply, piece.fix)])];
    }),
    [describeScope(report, "en")],
  ];
  return paragraphs.flatMap((lines, i) => (i === 0 ? lines : ["", ...lines]));
}

function describeFault(fault: Fault): string[] {
  const { subject, before, after, cause } = describeVariation(fault, "en");
  const evidence =
    fault.kind === "fails"
      ? [`${after}:`, ...indented(describeFailure(fault.failure))]
      : [
          `${text.firstKey} ${describeLines([fault.difference.key], "en")}`,
          `${before}:`,
          ...indented(describeLines(fault.difference.before, "en")),
          `${after}:`,
          ...indented(describeLines(fault.difference.after, "en")),
        ];
  return [
    text[fault.kind](subject),
    ...indented([...evidence, cause, ...describeSettings(text.reproduce, fault.settings)]),
  ];
}

function describeFailure(failure: Failure): string[] {
  return [describeProblem(failure.problem, "en"), ...describePlace(failure, "en")];
}

function describeSettings(label: string, settings: Settings | null): string[] {
  return settings
    ? [[`${label}:`, ...Object.entries(settings).map(([key, value]) => `-D ${key}=${value}`)].join(" ")]
    : [];
}
