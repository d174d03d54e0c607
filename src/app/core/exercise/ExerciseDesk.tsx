import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { Verdict } from "../../../exercises/judge/verdict";
import type { LanguageId, Program } from "../../../languages/program";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { asUserFiles } from "../actions/inputs";
import { LanguageSwitch } from "../editor/LanguageSwitch";
import { ProgramEditor } from "../editor/ProgramEditor";
import { openDesk } from "../state/view";
import { changeWork, useWork, useWorks, workOn } from "../storage/exerciseWork";
import { sameValue } from "../workspace/changes";
import { answerIn, chooseAnswerLanguage, editAnswer, openAnswer, replaceAnswer } from "./answers";
import { Statement } from "./Statement";
import { type Paper, runTests, showVerdict, useTesting } from "./testing";
import { TestPanel } from "./TestPanel";
import { texts } from "./texts";
import "./desk.css";

interface ExerciseDeskProps extends Pick<Paper, "exercise" | "oracle"> {
  solution?(language: LanguageId): Promise<Program>;
  /** Controls beside the one that runs the tests. */
  actions?(program: Program): ReactNode;
  /** Takes the files that the student opens, if they may be more than sources. */
  onFiles?(files: File[]): void;
  /** Someone else's answer, which is shown at its first failure and cannot be changed. */
  review?: { program: Program; verdict: Verdict };
  /** Without it, the way back is to the Lessons tab's list. */
  back?: { label: string; act(): void };
}

/** Where a student works on an exercise: its statement, their code and the tests. */
export default function ExerciseDesk({
  exercise,
  oracle,
  solution,
  actions,
  onFiles,
  review,
  back,
}: ExerciseDeskProps) {
  const text = useTexts(texts);
  const { id } = exercise;
  const work = useWork(id);
  const { language, program } = review ? { ...review.program, ...review } : answerIn(exercise, work);
  const testing = useTesting((state) => (state.testing?.exercise.id === id ? state.testing : null));
  const isStale = testing !== null && !sameValue(testing.program, program);
  const reason = isStale ? undefined : testing?.misses[testing.opened?.index ?? -1]?.reason;

  const showReview = useEffectEvent(() => {
    if (review && testing?.misses !== review.verdict.misses) showVerdict({ exercise, oracle, program }, review.verdict);
  });
  useEffect(() => showReview(), [review?.verdict]);

  async function run(): Promise<void> {
    if (!review && (await runTests({ exercise, oracle, program }))) changeWork(id, { solved: true });
  }

  return (
    <div className="desk">
      <Statement exercise={exercise} solution={solution && (() => solution(language))}>
        <button className="button small quiet desk-back" onClick={back?.act ?? (() => openDesk())}>
          <Icon name="back" /> {back?.label ?? text.back}
        </button>
      </Statement>
      <section className="card desk-code" aria-label={text.answer}>
        {!review && <AnswerBar exercise={exercise} language={language} onFiles={onFiles} />}
        <ProgramEditor
          id={`exercise/${id}/${review ? "review" : language}`}
          program={program}
          label={text.editor}
          failure={reason && "failure" in reason ? reason.failure : null}
          readOnly={review !== undefined}
          onChange={(edited) => editAnswer(exercise, edited)}
          onRun={() => void run()}
          latest={() => (workOn(id).language === language ? answerIn(exercise, workOn(id)).program : null)}
        />
      </section>
      <TestPanel exercise={exercise} testing={testing} isStale={isStale} onRun={review ? undefined : () => void run()}>
        {actions?.(program)}
      </TestPanel>
    </div>
  );
}

function AnswerBar({
  exercise,
  language,
  onFiles,
}: Pick<ExerciseDeskProps, "exercise" | "onFiles"> & { language: LanguageId }) {
  const text = useTexts(texts);
  const { id, starters } = exercise;
  const { programs } = useWork(id);
  const isUnsaved = useWorks(({ unsaved }) => unsaved.includes(id));
  const isChanged = programs[language] !== undefined;
  return (
    <>
      <div className="code-bar">
        <LanguageSwitch
          chosen={language}
          offers={(other) => Boolean(starters[other] ?? programs[other])}
          onChoose={(other) => chooseAnswerLanguage(exercise, other)}
        />
        <span className="muted truncate">{isChanged && !isUnsaved && text.saved}</span>
        {isChanged && (
          <button className="button small quiet" onClick={() => replaceAnswer(exercise, language, null)}>
            {text.restart}
          </button>
        )}
        <FileButton multiple onFiles={onFiles ?? ((files) => void openAnswer(exercise, asUserFiles(files)))}>
          {text.open}
        </FileButton>
      </div>
      {isUnsaved && (
        <p role="alert" className="desk-unsaved">
          {text.unsaved}
        </p>
      )}
    </>
  );
}
