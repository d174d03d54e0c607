import { lazy, Suspense, useState } from "react";
import { describeMiss } from "../../../exercises/judge/describe";
import type { Program } from "../../../languages/program";
import { type Outcome, starterIn } from "../../../lessons/challenge";
import type { Challenge } from "../../../lessons/format";
import type { Script } from "../../../lessons/script";
import { describeProblem } from "../../../wording/failure";
import { leaveLesson } from "../../core/actions/lesson";
import { LanguageSwitch } from "../../core/editor/LanguageSwitch";
import { useProgram } from "../../core/editor/useProgram";
import { MissView } from "../../core/exercise/MissView";
import { StepButton } from "../../core/exercise/StepButton";
import { ProblemHelp } from "../../core/help/ProblemHelp";
import { Markup, Prose } from "../../core/parts/Prose";
import { SettingField } from "../../core/parts/SettingField";
import { useSession } from "../../core/run/session";
import { useWorkspace } from "../../core/state/store";
import { sameRun, sameValue } from "../../core/workspace/changes";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { LISTINGS } from "./listings";
import { answerInLanguage, check, play, startOver, usePlayer } from "./player";
import { texts } from "./texts";

const JobEditor = lazy(() => import("../../core/editor/JobEditor"));

/** A longer value, such as a whole output, is better read in the views. */
const SHOWN_VALUE = 16;

/** The verdict on the answer as it stands. */
function useVerdict(): Outcome | null {
  const judged = usePlayer((player) => player.judged);
  const holds = useWorkspace(
    ({ setup, scenario }) => judged && sameRun(judged.setup, setup) && sameValue(judged.scenario, scenario),
  );
  return holds ? judged!.verdict : null;
}

export function ChallengeBody({ number, script }: { number: number | null; script: Script }) {
  const text = useTexts(texts);
  const { challenge } = script;
  const [hinted, setHinted] = useState(false);
  const verdict = useVerdict();
  const program = useProgram();
  // Until the page has turned, the workspace is still that of the stop before.
  const answering = useWorkspace(({ lesson }) => lesson?.answering);
  const next = number === null ? undefined : LISTINGS.at(number);
  return (
    <div className="lesson-challenge">
      <p className="lesson-text">
        <b>{text.challenge} · </b>
        <Prose text={challenge.text} />
      </p>
      <Goals challenge={challenge} verdict={verdict} />
      {challenge.code && (
        <div className="lesson-code">
          <Suspense>
            {answering && program && (
              <JobEditor program={program} bare label={text.editor} onRun={() => void check()} />
            )}
          </Suspense>
        </div>
      )}
      <form
        className="lesson-controls"
        onSubmit={(event) => {
          event.preventDefault();
          void check();
        }}
      >
        {answering &&
          challenge.controls.map(({ setting, label }) => (
            <div key={setting} className="lesson-control" title={setting}>
              <SettingField settingKey={setting} label={<Prose text={label} />} />
            </div>
          ))}
        <button className={verdict?.passed ? "button" : "button primary"}>{text.check}</button>
        <button type="button" className="button quiet" aria-expanded={hinted} onClick={() => setHinted(!hinted)}>
          {text.hint}
        </button>
        <button type="button" className="button quiet" onClick={startOver}>
          {text.restart}
        </button>
        {challenge.code && answering && program && (
          <LanguageSwitch
            chosen={program.language}
            offers={(language) => starterIn(script, language) !== undefined}
            onChoose={answerInLanguage}
          />
        )}
        {verdict?.passed && (
          <button
            type="button"
            className="button primary lesson-onward"
            onClick={() => (next ? play(next) : void leaveLesson())}
          >
            {next ? text.nextLesson : text.finish} <Icon name="forward" />
          </button>
        )}
      </form>
      <Feedback script={script} verdict={verdict} hinted={hinted} program={program} />
    </div>
  );
}

function Goals({ challenge, verdict }: { challenge: Challenge; verdict: Outcome | null }) {
  const text = useTexts(texts);
  const language = useLanguage();
  const goals = challenge.goals.map((goal, i) => ({ words: goal.text[language], ...verdict?.goals[i] }));
  // Other inputs say nothing until the code is right on this one.
  const isTried = verdict && !verdict.failure && verdict.wrong?.index !== 0;
  if (challenge.tests) goals.push({ words: text.otherInputs, holds: isTried ? !verdict.wrong : undefined });
  return (
    <ul className="lesson-goals">
      {goals.map(({ words, holds, value }, i) => {
        const telling =
          holds === false && value && value.length <= SHOWN_VALUE && value !== "true" && value !== "false";
        return (
          <li key={i} data-holds={holds}>
            <span className="lesson-tick">{holds !== undefined && <Icon name={holds ? "check" : "close"} />}</span>
            <span>
              {holds !== undefined && <span className="visually-hidden">{holds ? text.met : text.unmet}: </span>}
              <Markup text={words} />
              {telling && ` (${text.got(value)})`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

interface FeedbackProps {
  script: Script;
  verdict: Outcome | null;
  hinted: boolean;
  program?: Program;
}

function Feedback({ script: { title, challenge }, verdict, hinted, program }: FeedbackProps) {
  const text = useTexts(texts);
  const language = useLanguage();
  const running = useSession(({ status }) => status.phase === "running");
  const starter = program && program.language !== "typescript" ? challenge.languages?.[program.language] : undefined;
  const wrong = verdict?.wrong;
  const step = wrong && program && (
    <StepButton name={title[language]} program={program} explanation={wrong.explanation} work={null} />
  );
  return (
    <div className="lesson-feedback" aria-live="polite">
      <p>
        {running && <span className="muted">{text.running}</span>}
        {verdict && (
          <b className="lesson-outcome" data-outcome={verdict.passed ? "right" : "wrong"}>
            {verdict.passed ? text.passed : text.notYet}
          </b>
        )}{" "}
        {verdict?.failure && (
          <>
            {describeProblem(verdict.failure.problem, language)} <ProblemHelp problem={verdict.failure.problem} />{" "}
          </>
        )}
        {wrong?.index === 0 && (
          <>
            {describeMiss(wrong.miss, language)} {step}{" "}
          </>
        )}
        {verdict?.passed ? (
          <Prose text={challenge.success} />
        ) : (
          hinted && <Prose text={starter?.hint ?? challenge.hint} />
        )}
      </p>
      {/* The panels beside it show the run on the challenge's own input, but not one on another. */}
      {wrong && wrong.index > 0 && program && (
        <MissView miss={wrong.miss} program={program} explanation={wrong.explanation}>
          <div>{step}</div>
        </MissView>
      )}
    </div>
  );
}
