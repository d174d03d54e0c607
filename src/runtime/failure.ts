import { ProblemError } from "../engine/problems";
import { jobLineOf } from "./jobLine";
import { type Failure, FailureError, type Problem } from "./problems";

/** Anything thrown, as plain data. */
export function toFailure(error: unknown): Failure {
  if (error instanceof FailureError) return error.failure;
  const line = error instanceof Error ? jobLineOf(error.stack) : undefined;
  if (error instanceof ProblemError) return { problem: error.problem as Problem, line };
  return { problem: { code: "jobThrew", message: String(error) }, line };
}
