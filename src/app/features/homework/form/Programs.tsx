import { type ReactNode, useState } from "react";
import { LANGUAGE_IDS, type LanguageId, type Program } from "../../../../languages/program";
import { JOB_LANGUAGES } from "../../../../languages/registry";
import { readSources } from "../../../core/actions/sources";
import { LanguageSwitch } from "../../../core/editor/LanguageSwitch";
import { ProgramEditor } from "../../../core/editor/ProgramEditor";
import { changeDraft, type Draft, draftOf, offeredIn, putProgram, replaceProgram } from "../../../core/homework/drafts";
import { reportProblem } from "../../../core/homework/opening";
import { goTo } from "../../../core/homework/places";
import { asUserFiles } from "../../../core/actions/inputs";
import { FileButton } from "../../../ui/FileButton";
import { useTexts } from "../../../ui/language";
import { texts } from "../texts";

export function Solution({ draft }: { draft: Draft }) {
  const text = useTexts(texts).form;
  const choose = (language: LanguageId) => changeDraft(draft.id, { language });
  return (
    <ProgramCard draft={draft} part="solutions" language={draft.language} onChoose={choose}>
      <p className="muted">{text.solutionAbout}</p>
    </ProgramCard>
  );
}

export function Starter({ draft }: { draft: Draft }) {
  const text = useTexts(texts).form;
  const offered = offeredIn(draft);
  const [chosen, setChosen] = useState<LanguageId | null>(null);
  const language = chosen ?? offered[0];
  function toggle(other: LanguageId): void {
    changeDraft(draft.id, { offered: LANGUAGE_IDS.filter((id) => offered.includes(id) !== (id === other)) });
    if (!offered.includes(other)) setChosen(other);
  }
  return (
    <ProgramCard draft={draft} part="starters" language={language} onChoose={setChosen}>
      <div role="group" aria-label={text.offered} className="homework-options">
        <span className="muted">{text.offered}</span>
        {Object.values(JOB_LANGUAGES).map(({ id, name }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={offered.includes(id)}
              disabled={offered.length === 1 && offered[0] === id}
              onChange={() => toggle(id)}
            />
            {name}
          </label>
        ))}
      </div>
    </ProgramCard>
  );
}

interface ProgramCardProps {
  draft: Draft;
  part: "solutions" | "starters";
  language: LanguageId;
  onChoose(language: LanguageId): void;
  children: ReactNode;
}

function ProgramCard({ draft, part, language, onChoose, children }: ProgramCardProps) {
  const text = useTexts(texts).form;
  const { id } = draft;
  /** Code that is opened or pasted may be in another language than the one on show. */
  function take(program: Program): void {
    replaceProgram(id, part, program);
    onChoose(program.language);
  }
  return (
    <section className="homework-program" aria-label={text[part]}>
      <div className="homework-heading">
        <h3>{text[part]}</h3>
        {children}
      </div>
      <div className="card">
        <div className="code-bar">
          <LanguageSwitch chosen={language} onChoose={onChoose} />
          <span />
          {part === "starters" && (
            <button className="button small quiet" onClick={() => take(draft.solutions[draft.language]!)}>
              {text.copySolution}
            </button>
          )}
          <FileButton multiple onFiles={(files) => void readSources(asUserFiles(files)).then(take, reportProblem)}>
            {text.openSources}
          </FileButton>
        </div>
        <ProgramEditor
          id={`homework/${id}/${part}/${language}`}
          program={draft[part][language]!}
          label={text.editors[part]}
          readOnly={false}
          onChange={(program) => (program.language === language ? putProgram(id, part, program) : take(program))}
          onRun={() => goTo({ page: "give", id })}
          latest={() => draftOf(id)?.[part][language] ?? null}
        />
      </div>
    </section>
  );
}
