import type { Program } from "../program";

export const FILE_NAME = "job.ts";

/** A program of one file. */
export function typescriptProgram(text: string, name = FILE_NAME): Program {
  return { language: "typescript", files: [{ name, text }] };
}
