import { useEffect, useEffectEvent } from "react";
import { IN_MEMORY } from "../../../runtime/browser/folders";
import { backToExample, backToOpening, isTyped } from "../../core/actions/inputs";
import { takeChosenFiles } from "../../core/openFiles";
import type { FinishedRun } from "../../core/run/runSetup";
import { useSession } from "../../core/run/session";
import { useWorkspace } from "../../core/state/store";
import { isOpening } from "../../core/workspace/opening";
import { countsWords } from "../../core/workspace/workspace";
import { FileButton } from "../../ui/FileButton";
import { useTexts } from "../../ui/language";
import { Menu } from "../../ui/Menu";
import { onDemand } from "../../ui/onDemand";
import { JobStatus } from "./JobStatus";
import { texts } from "./texts";
import { useFileDrop } from "./useFileDrop";
import "./input.css";

const InputNotes = onDemand(async () => (await import("./InputNotes")).InputNotes);
const PasteForm = onDemand(async () => (await import("./PasteForm")).PasteForm);

function mayHaveNotes({ setup, folder, bindings, jobs, notes }: FinishedRun): boolean {
  const lists = [bindings, Object.keys(setup.input?.choices ?? {}), ...Object.values({ ...notes })];
  return lists.some(({ length }) => length > 0) || jobs[0]?.plan.config.replaceBadBytes || folder === IN_MEMORY;
}

/** `onExpectFiles` is called when the user begins to choose or drag some. */
export function InputBar({ onExpectFiles }: { onExpectFiles(): void }) {
  const text = useTexts(texts).bar;
  const isWordCount = useWorkspace(({ setup }) => countsWords(setup.job));
  const opening = useWorkspace(({ setup }) => isOpening(setup.input));
  const hasOwnFiles = useWorkspace(({ setup, lesson }) => setup.input !== null && lesson === null) && !opening;
  const edited = useWorkspace(({ setup }) => isTyped(setup.input?.id));
  const hasNotes = useSession(({ run }) => run !== null && mayHaveNotes(run));
  const dragging = useFileDrop();
  const onDrag = useEffectEvent(onExpectFiles);
  useEffect(() => {
    if (dragging) onDrag();
  }, [dragging]);
  return (
    <section className="input-bar" aria-label={text.region}>
      <div className="input-words" data-opening={opening && isWordCount}>
        {!hasOwnFiles && <p className="invitation">{text.staysHere}</p>}
        <JobStatus />
      </div>
      {hasNotes && <InputNotes />}
      {hasOwnFiles && (
        <button
          className="button quiet"
          onClick={() => void (edited && isWordCount ? backToOpening() : backToExample())}
        >
          {text.sample}
        </button>
      )}
      <Menu label={text.paste} load={PasteForm.load}>
        {(close) => <PasteForm onDone={close} />}
      </Menu>
      <FileButton multiple aria-label={text.files} title={text.drop} onClick={onExpectFiles} onFiles={takeChosenFiles}>
        {isWordCount ? text.countFile : text.choose}
      </FileButton>
      {dragging && <div className="drop-cover">{text.drop}</div>}
    </section>
  );
}
