import { clip } from "../../engine/clip";
import { JOB_LANGUAGES } from "../../languages/registry";
import type { Failure } from "../../runtime/problems";
import { describeProblem } from "../../wording/failure";
import type { Language } from "../../wording/language";
import { describeCause, describeMiss } from "../judge/describe";
import type { Miss } from "../judge/verdict";
import type { Fault } from "./publish";
import type { Unusable } from "./submissions";
import { homeworkTexts } from "./texts";

function placeOf({ file, line }: Failure, language: Language): string {
  return file !== undefined && line !== undefined ? homeworkTexts[language].at(file, line) : "";
}

/** The usual words for these give advice, which is for the one who wrote the code. */
function briefly({ problem }: Failure, language: Language): string | undefined {
  if (problem.code === "scriptFailed") return problem.error && clip(problem.error.split("\n")[0], 300);
  const stops: Partial<Record<typeof problem.code, string>> = homeworkTexts[language].stops;
  return stops[problem.code];
}

/** A miss in one line, for someone who does not have the code before them. */
export function describeLoss(miss: Miss, language: Language): string {
  const { reason } = miss;
  if (reason.kind !== "failed") return describeMiss(miss, language);
  return (briefly(reason.failure, language) ?? describeMiss(miss, language)) + placeOf(reason.failure, language);
}

export function describeUnusable(unusable: Unusable, language: Language): string {
  const text = homeworkTexts[language];
  switch (unusable.code) {
    case "unreadable":
      return describeProblem(unusable.problem, language);
    case "badFile":
      return text.file[unusable.problem];
    case "notAnAnswer":
      return text.notAnAnswer;
    case "noProgram":
      return text.noProgram(unusable.files.join(", "));
  }
}

export function describeFault(fault: Fault, language: Language): string {
  const text = homeworkTexts[language];
  switch (fault.code) {
    case "notCompiled":
      return text.notCompiled(describeProblem(fault.failure.problem, language));
    case "solutionFails": {
      const reasons = [describeLoss(fault.miss, language), describeCause(fault.miss, language)];
      return text.solutionFails(fault.test, reasons.filter(Boolean).join("\n"));
    }
    case "starterSolves":
      return text.starterSolves(JOB_LANGUAGES[fault.language].name);
    default:
      return (text.faults[fault.code] as (fault: Fault) => string)(fault);
  }
}
