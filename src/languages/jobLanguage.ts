import type { Extension } from "@codemirror/state";
import type { Diagnostic, LanguageId, Program, SourceFile } from "./program";

/**
 * A language in which jobs are written, as the page and the command line see it. What is heavy is behind a function,
 * and is fetched when that is first called. The workers' side is its `RuntimeLibrary`.
 */
export interface JobLanguage {
  id: LanguageId;
  name: string;
  /** A name for a file with this text, if the text is plainly of this language. It lets code be pasted into any editor. */
  claim(text: string): string | null;
  starter(): Promise<SourceFile[]>;
  compiler(): Promise<Compiler>;
  reader(): Promise<CodeReader>;
  /**
   * CodeMirror's support for it. `textLanguage` gives the language of the interface, such as "zh", for help texts, and
   * `files` those of the program that is being edited.
   */
  editor(textLanguage: () => string, files: () => SourceFile[]): Promise<Extension>;
}

export interface Compilation<Code = unknown> {
  diagnostics: Diagnostic[];
  /** Where the program could start. If there are several, its `main` has to choose. */
  mains: string[];
  /** Absent if there are diagnostics, or if it is not clear where to start. */
  code?: Code;
}

export interface Compiler {
  /** Runs none of the program, so it is safe for code that the user has yet to accept. */
  compile(program: Program): Compilation | Promise<Compilation>;
}

export type TokenKind = "keyword" | "string" | "number" | "comment";

export interface Span {
  text: string;
  kind: TokenKind | null;
}

export type JobPart = "map" | "combine" | "reduce";

/** Reads a file in order to show it. */
export interface CodeReader {
  /** The spans of each line. */
  highlight(text: string): Span[][];
  /** The lines, from 0 and half-open, of each function in the file that could be this part of a job. */
  findPart(text: string, part: JobPart): [number, number][];
  /** The file that is this part of a job, where a whole file is. */
  fileOfPart?(program: Program, part: JobPart): string | undefined;
}
