import { useState } from "react";
import { type Program, type SourceFile, sourceFile } from "../../../languages/program";
import { isMrjob } from "../../../languages/python/streaming/commands";
import { withText } from "../../../languages/registry";
import type { Failure } from "../../../runtime/problems";
import { describeProblem } from "../../../wording/failure";
import { useLanguage } from "../../ui/language";
import type { Editing } from "./editing";
import { Editor } from "./Editor";
import type { LineProblem } from "./editorSetup";
import { SourceFiles } from "./SourceFiles";
import { StartOptions } from "./StartOptions";
import { StreamingForm } from "./StreamingForm";
import { useCompilation } from "./useCompilation";

export interface ProgramEditorProps extends Editing {
  /** Tells programs apart, so that each has its own undo history. */
  id: string;
  label: string;
  /** Of this very program's latest run. */
  failure?: Failure | null;
  /** What its driver was last given. */
  args?: string[];
  /** A program of one file is shown as its text alone. */
  bare?: boolean;
}

/** A program's files and how it is started, marked where its run failed or where it does not compile. */
export function ProgramEditor({ id, label, failure, args, bare, ...editing }: ProgramEditorProps) {
  const { program, readOnly, onChange, onRun } = editing;
  const [file, showFile] = useShownFile(program, failure);
  const isBare = bare && program.files.length === 1;
  const Start = program.language === "python" && !isMrjob(program) ? StreamingForm : StartOptions;
  return (
    <>
      {!isBare && <SourceFiles {...editing} shown={file} onShow={showFile} />}
      <Editor
        documentId={`${id}/${program.files.indexOf(file)}`}
        text={file.text}
        language={program.language}
        siblings={program.files}
        label={label}
        problem={useLineProblem(program, file, failure)}
        onChange={readOnly ? undefined : (text) => onChange(withText(program, file.name, text))}
        onRun={onRun}
      />
      {!isBare && <Start {...editing} given={args} />}
    </>
  );
}

/** The file that the user chose, until a run fails in another. */
function useShownFile(program: Program, failure?: Failure | null): [SourceFile, (name: string) => void] {
  const [shown, setShown] = useState({ name: failure?.file, failure });
  if (failure && failure !== shown.failure) setShown({ name: failure.file ?? shown.name, failure });
  return [sourceFile(program, shown.name), (name) => setShown({ name, failure })];
}

function useLineProblem(program: Program, { name }: SourceFile, failure?: Failure | null): LineProblem | null {
  const language = useLanguage();
  const diagnostic = useCompilation(program).diagnostics.find(({ file }) => file === name);
  if (failure?.line !== undefined && failure.file === name) {
    return { line: failure.line, column: failure.column, message: describeProblem(failure.problem, language) };
  }
  return diagnostic ? { ...diagnostic, whileTyping: true } : null;
}
