import { type ReactNode, useState } from "react";
import type { Exercise } from "../../../exercises/exercise";
import type { Program } from "../../../languages/program";
import { Dialog } from "../../ui/Dialog";
import { useLanguage, useTexts } from "../../ui/language";
import { ProgramEditor } from "../editor/ProgramEditor";
import { Markup, Prose } from "../parts/Prose";
import { changeWork, useWork } from "../storage/exerciseWork";
import { InputListings, Listing } from "./Listing";
import { texts } from "./texts";

interface StatementProps {
  exercise: Exercise;
  /** It is offered once all the hints have been read. */
  solution?(): Promise<Program>;
  /** The way back. */
  children: ReactNode;
}

export function Statement({ exercise, solution, children }: StatementProps) {
  const text = useTexts(texts);
  const language = useLanguage();
  const { id, title, statement, hints, tests } = exercise;
  const read = useWork(id).hints;
  const [shown, setShown] = useState<Program | null>(null);
  const example = tests.at(0);
  return (
    <section className="card desk-statement" aria-label={text.statement} tabIndex={0}>
      {children}
      <h2>{title[language]}</h2>
      {statement[language].split(/\n\s*\n/).map((paragraph, i) => (
        <p key={i} className="desk-prose">
          <Markup text={paragraph} />
        </p>
      ))}
      {example && (
        <>
          <h3>{text.example}</h3>
          <div className="desk-example">
            <InputListings files={example.files} />
            <Listing title={text.output} rows={example.expected} />
          </div>
        </>
      )}
      <div className="desk-hints" aria-live="polite">
        {hints.slice(0, read).map((hint, i) => (
          <p key={i} className="desk-prose">
            <b>{text.hintNumber(i + 1)}</b> <Prose text={hint} />
          </p>
        ))}
      </div>
      {(read < hints.length || solution) && (
        <button
          className="button small"
          onClick={() => (read < hints.length ? changeWork(id, { hints: read + 1 }) : void solution!().then(setShown))}
        >
          {read < hints.length ? text.hint(read + 1, hints.length) : text.showSolution}
        </button>
      )}
      {shown && <Solution id={id} program={shown} onClose={() => setShown(null)} />}
    </section>
  );
}

function Solution({ id, program, onClose }: { id: string; program: Program; onClose(): void }) {
  const text = useTexts(texts);
  const unchanging = { readOnly: true, onChange() {}, onRun() {}, latest: () => null };
  return (
    <Dialog title={text.solution} className="desk-solution" onClose={onClose}>
      <div className="card">
        <ProgramEditor {...unchanging} id={`solution/${id}`} program={program} label={text.solution} bare />
      </div>
    </Dialog>
  );
}
