import { useEffect } from "react";
import { type Draft, syncDrafts, useDrafts } from "../../core/homework/drafts";
import { goTo, TEACHERS_STEPS, type TeachersStep } from "../../core/homework/places";
import { useVault } from "../../core/homework/vault";
import { useTexts } from "../../ui/language";
import { Form } from "./form/Form";
import { Alert, Frame } from "./Frame";
import { HandOut } from "./HandOut";
import { Marks } from "./marks/Marks";
import { Review } from "./marks/Review";
import { OpenPage } from "./OpenPage";
import { texts } from "./texts";
import { useKept } from "./useKept";

export default function TeacherPage({ id, step, row }: { id: string; step: TeachersStep; row?: number }) {
  const text = useTexts(texts);
  const draft = useDrafts(({ drafts }) => drafts.find((one) => one.id === id));
  const published = useKept(id, "teacher");
  const isUnsaved = useUnsaved(id);
  if (!draft) return <OpenPage problem={text.open.notHere} />;
  if (published === undefined) return null;
  if (published && row !== undefined) return <Review homework={published.homework} index={row} />;
  const isCurrent = published?.revision === draft.revision;
  return (
    <Frame
      title={draft.title || text.untitled}
      help={step === "mark" ? "homework/marking-it" : "homework/setting-it"}
      tools={<Steps draft={draft} step={step} />}
    >
      {isUnsaved && <Alert>{text.unsaved}</Alert>}
      {step === "write" ? (
        <Form draft={draft} />
      ) : step === "mark" && published ? (
        <Marks homework={published.homework} isCurrent={isCurrent} />
      ) : (
        <HandOut draft={draft} homework={isCurrent ? published.homework : null} />
      )}
    </Frame>
  );
}

function Steps({ draft: { id }, step }: { draft: Draft; step: TeachersStep }) {
  const text = useTexts(texts);
  return (
    <div className="switch homework-steps" role="group" aria-label={text.stepsName}>
      {TEACHERS_STEPS.map((page, i) => (
        <button key={page} aria-pressed={page === step} onClick={() => goTo({ page, id })}>
          <span aria-hidden>{i + 1}</span> {text.steps[page]}
        </button>
      ))}
    </div>
  );
}

/** Whether the browser refuses to store some of a homework. If so, it asks before the page is left. */
function useUnsaved(id: string): boolean {
  const isDraftUnsaved = useDrafts(({ unsaved }) => unsaved.includes(id));
  const isUnsaved = useVault(({ refused }) => refused.some((key) => key.startsWith(`${id}/`))) || isDraftUnsaved;
  useEffect(() => {
    const listening = new AbortController();
    syncDrafts();
    addEventListener("storage", syncDrafts, listening);
    if (isUnsaved) addEventListener("beforeunload", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [isUnsaved]);
  return isUnsaved;
}
