import { java } from "../java";
import type { JobLanguage } from "../jobLanguage";
import { ProgramError } from "../problems";
import { type CompiledProgram, type LanguageId, languageIdOf, type Program } from "../program";
import { python } from "../python";
import { typescript } from "../typescript";

export const JOB_LANGUAGES: Record<LanguageId, JobLanguage> = { typescript, java, python };

export function languageOfFile(name: string): JobLanguage | undefined {
  const id = languageIdOf(name);
  return id && JOB_LANGUAGES[id];
}

/** Throws a `ProgramError` unless the program can be run. */
export async function compileProgram(source: Program): Promise<CompiledProgram> {
  const compiler = await JOB_LANGUAGES[source.language].compiler();
  const { diagnostics, mains, code } = await compiler.compile(source);
  if (diagnostics.length > 0) throw new ProgramError({ code: "notCompiled", diagnostics });
  if (code === undefined) throw new ProgramError({ code: "whichMain", mains, given: source.main });
  return { source, code };
}

/** A program with one file's text changed. A lone file that is now plainly in another language takes its program along. */
export function withText(program: Program, name: string, text: string): Program {
  if (program.files.length === 1 && !JOB_LANGUAGES[program.language].claim(text)) {
    for (const { id, claim } of Object.values(JOB_LANGUAGES)) {
      const claimed = claim(text);
      if (claimed) return { language: id, files: [{ name: claimed, text }] };
    }
  }
  return { ...program, files: program.files.map((file) => (file.name === name ? { name, text } : file)) };
}
