export const LANGUAGE_IDS = ["typescript", "java", "python"] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

/** A new file gets its language's first. */
export const EXTENSIONS: Record<LanguageId, string[]> = {
  typescript: [".ts", ".js", ".mts", ".mjs"],
  java: [".java"],
  python: [".py"],
};

/** The language whose source files have names like this one. */
export function languageIdOf(name: string): LanguageId | undefined {
  const lowerCase = name.toLowerCase();
  return LANGUAGE_IDS.find((id) => EXTENSIONS[id].some((end) => lowerCase.endsWith(end)));
}

/** Their programs can change nothing in their workers, so one worker may serve many. */
export const SEALED_LANGUAGES: LanguageId[] = ["python"];

export interface SourceFile {
  /** A path with forward slashes, such as `lib/parse.ts`. */
  name: string;
  text: string;
}

/** A program as its author wrote it. Saved jobs and links store this, so it may only grow. */
export interface Program {
  language: LanguageId;
  files: SourceFile[];
  /** Where it starts, if it could start in several places: a file, or in Java a class. */
  main?: string;
  /** The driver's arguments, in place of the inputs' names and the output's. */
  args?: string[];
}

/** A program that is ready for the workers. `code` is plain data that only its language understands. */
export interface CompiledProgram<Code = unknown> {
  source: Program;
  code: Code;
}

/** Lines and columns count from 1. */
export interface SourcePlace {
  file: string;
  line: number;
  column?: number;
}

/** One call of a stack trace. */
export interface Call extends SourcePlace {
  /** Absent for a function that has no name. */
  function?: string;
  /** The class of a Java method. */
  owner?: string;
}

/** A fault that keeps a program from compiling, in the words of its language's own tools. */
export interface Diagnostic extends SourcePlace {
  message: string;
}

/** The file of this name. Without a name, the one in which the program starts, as far as its text tells. */
export function sourceFile({ files, main }: Program, name = main): SourceFile {
  return files.find((file) => file.name === name) ?? files[0];
}
