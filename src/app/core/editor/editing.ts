import type { Program, SourceFile } from "../../../languages/program";
import { notify } from "../notices";
import { texts } from "../texts";

/** A program in an editor: the workspace's, or an answer to an exercise. */
export interface Editing {
  program: Program;
  readOnly: boolean;
  onChange(program: Program): void;
  onRun(): void;
  /** The program as it now is, even if its editor has gone. Null if it can no longer be changed. */
  latest(): Program | null;
}

export function removeSourceFile({ program, onChange, latest }: Editing, file: SourceFile): void {
  onChange({ ...program, files: program.files.filter((other) => other !== file) });
  notify("opening", (language) => texts[language].sources.removed(file.name), {
    label: (language) => texts[language].undo,
    act() {
      const now = latest();
      if (now) onChange({ ...now, files: [...now.files.filter(({ name }) => name !== file.name), file] });
    },
  });
}
