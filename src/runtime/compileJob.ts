import { transform } from "sucrase";
import { FailureError } from "./problems.ts";
import type { Program } from "./program";

/** Strips a job file's types and turns its imports into calls, leaving every line where it is. */
export function compileJob(source: string): Program {
  try {
    return {
      source,
      code: transform(source.replace(/^#!/, "//"), { transforms: ["typescript", "imports"], disableESTransforms: true })
        .code,
    };
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new FailureError({ problem: { code: "jobThrew", message: `SyntaxError: ${message}` }, line: loc?.line });
  }
}
