import type { ReactNode } from "react";
import { asUserFiles } from "../../core/actions/inputs";
import { FileButton } from "../../ui/FileButton";

async function open(files: File[]): Promise<void> {
  await (await import("../../core/homework/opening")).openHomeworkFiles(asUserFiles(files));
}

/** Chooses a homework's file, or answers. The page that is on show decides what becomes of them. */
export function OpenFiles({ folder, children }: { folder?: boolean; children: ReactNode }) {
  return (
    <FileButton multiple folder={folder} onFiles={(files) => void open(files)}>
      {children}
    </FileButton>
  );
}
