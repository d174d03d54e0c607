import { lazy, Suspense, useState } from "react";
import type { Challenge } from "../../../lessons/format";
import type { Script, Verdict } from "../../../lessons/script";
import { describeProblem } from "../../../wording/failure";
import { leaveLesson } from "../../core/actions/lesson";
import { useProgram } from "../../core/editor/useProgram";
import { SettingField } from "../../core/parts/SettingField";
import { useSession } from "../../core/run/session";
import { useWorkspace } from "../../core/state/store";
import { sameRun } from "../../core/workspace/changes";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { LISTINGS } from "./listings";
import { check, play, startOver, usePlayer } from "./player";
import { Prose } from "../../core/parts/Prose";
import { texts } from "./texts";

const JobEditor = lazy(() => import("../../core/editor/JobEditor"));

/** A longer value, such as a whole output, is better read in the views. */
const SHOWN_VALUE = 16;

/** The verdict on the answer as it stands. */
function useVerdict(): Verdict | null {
  const judged = usePlayer((player) => player.judged);
  const holds = useWorkspace(
    ({ setup, scenario }) => judged && sameRun(judged.setup, setup) && judged.scenario === scenario,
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
    <form
      className="lesson-challenge"
      onSubmit={(event) => {
        event.preventDefault();
        void check();
      }}
    >
      <p className="lesson-text">
        <b>{text.challenge} · </b>
        <Prose text={challenge.text} />
      </p>
      <Goals goals={challenge.goals} verdict={verdict} />
      {challenge.code && (
        <div className="lesson-code">
          <Suspense>
            {answering && program && (
              <JobEditor program={program} bare label={text.editor} onRun={() => void check()} />
            )}
          </Suspense>
        </div>
      )}
      <div className="lesson-controls">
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
        {verdict?.passed && (
          <button
            type="button"
            className="button primary lesson-onward"
            onClick={() => (next ? play(next) : void leaveLesson())}
          >
            {next ? text.nextLesson : text.finish} <Icon name="forward" />
          </button>
        )}
      </div>
      <Feedback challenge={challenge} verdict={verdict} hinted={hinted} />
    </form>
  );
}

function Goals({ goals, verdict }: { goals: Challenge["goals"]; verdict: Verdict | null }) {
  const text = useTexts(texts);
  return (
    <ul className="lesson-goals">
      {goals.map((goal, i) => {
        const { holds, value } = verdict?.goals[i] ?? {};
        const telling =
          holds === false && value && value.length <= SHOWN_VALUE && value !== "true" && value !== "false";
        return (
          <li key={i} data-holds={holds}>
            <span className="lesson-tick">{holds !== undefined && <Icon name={holds ? "check" : "close"} />}</span>
            <span>
              {holds !== undefined && <span className="visually-hidden">{holds ? text.met : text.unmet}: </span>}
              <Prose text={goal.text} />
              {telling && ` (${text.got(value)})`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Feedback({ challenge, verdict, hinted }: { challenge: Challenge; verdict: Verdict | null; hinted: boolean }) {
  const text = useTexts(texts);
  const language = useLanguage();
  const running = useSession(({ status }) => status.phase === "running");
  return (
    <p className="lesson-feedback" aria-live="polite">
      {running && <span className="muted">{text.running}</span>}
      {verdict && (
        <b className="lesson-outcome" data-outcome={verdict.passed ? "right" : "wrong"}>
          {verdict.passed ? text.passed : text.notYet}
        </b>
      )}{" "}
      {verdict?.failure && `${describeProblem(verdict.failure.problem, language)} `}
      {verdict?.passed ? <Prose text={challenge.success} /> : hinted && <Prose text={challenge.hint} />}
    </p>
  );
}
