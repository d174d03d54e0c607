import type { ReactNode } from "react";
import type { Exercise } from "../../../exercises/exercise";
import { judgeTexts } from "../../../exercises/judge/texts";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { HelpLink } from "../help/HelpLink";
import { usePythonDownload } from "../run/fetchPython";
import { MissView } from "./MissView";
import { StepButton } from "./StepButton";
import { openTest, stopTesting, type Testing } from "./testing";
import { texts } from "./texts";

interface TestPanelProps {
  exercise: Exercise;
  testing: Testing | null;
  /** The code has changed since. */
  isStale: boolean;
  /** Absent if the answer is someone else's, and has its verdict already. */
  onRun?(): void;
  children?: ReactNode;
}

export function TestPanel({ exercise, testing, isStale, onRun, children }: TestPanelProps) {
  const text = useTexts(texts);
  const language = useLanguage();
  const { tests } = exercise;
  const isRunning = testing?.isRunning ?? false;
  return (
    <section className="card desk-tests" aria-label={text.tests}>
      <div className="desk-actions">
        {onRun && (
          <button className="button primary" onClick={isRunning ? stopTesting : onRun}>
            {isRunning ? text.stop : text.run}
          </button>
        )}
        {children}
      </div>
      <Summary testing={testing} isStale={isStale} />
      <ol>
        {tests.map(({ name }, i) => {
          const miss = testing?.misses[i];
          const state = miss === undefined ? "untried" : miss ? "failed" : "passed";
          const label = (
            <>
              <span className="desk-tick">{miss !== undefined && <Icon name={miss ? "close" : "check"} />}</span>
              {miss !== undefined && <span className="visually-hidden">{miss ? text.failed : text.passed}: </span>}
              {name[language]}
            </>
          );
          const isOpen = testing?.opened?.index === i;
          return (
            <li key={i} data-state={state}>
              {miss && !isRunning ? (
                <button aria-expanded={isOpen} onClick={() => isOpen || void openTest(i)}>
                  {label}
                </button>
              ) : (
                <p>{label}</p>
              )}
              {isOpen && <OpenTest testing={testing} isOwn={onRun !== undefined} isStale={isStale} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Summary({ testing, isStale }: Pick<TestPanelProps, "testing" | "isStale">) {
  const text = useTexts(texts);
  const judged = useTexts(judgeTexts);
  const isFetching = usePythonDownload(({ share }) => share !== null);
  const all = testing?.exercise.tests.length ?? 0;
  const passed = testing?.misses.filter((miss) => miss === null).length ?? 0;

  function summary(): ReactNode {
    if (!testing)
      return (
        <span className="muted">
          {text.about} <HelpLink to="exercises/how-an-answer-is-judged" />
        </span>
      );
    if (testing.isRunning) return isFetching ? text.fetchingPython : text.running;
    if (isStale) return text.stale;
    if (testing.misses.length < all) return <b>{text.cutShort}</b>;
    return <b data-solved={passed === all}>{passed === all ? text.solved : judged.passed(passed, all)}</b>;
  }

  return (
    <p role="status" aria-label={text.verdict} className="desk-summary">
      {summary()}
    </p>
  );
}

function OpenTest({ testing, isOwn, isStale }: { testing: Testing; isOwn: boolean; isStale: boolean }) {
  const language = useLanguage();
  const { exercise, program, misses, opened } = testing;
  const { index, explanation } = opened!;
  return (
    <MissView miss={misses[index]!} program={program} explanation={explanation}>
      {/* An edit in the stepper's workspace would undo the changes made since. */}
      {explanation && !isStale && (
        <StepButton
          name={exercise.title[language]}
          program={program}
          explanation={explanation}
          work={isOwn ? exercise.id : null}
        />
      )}
    </MissView>
  );
}
