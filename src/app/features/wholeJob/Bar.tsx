import { type ReactNode, useEffect } from "react";
import { EMBED } from "../../core/embedding";
import { useFailureWording } from "../../core/failureWording";
import { StepBar } from "../../core/parts/stepBar/StepBar";
import type { FinishedRun } from "../../core/run/runSetup";
import { chooseDetail, chooseStepSize, showCluster, showTab, useView } from "../../core/state/view";
import { usePlayback } from "../../core/stepping/playback";
import { prefer, usePreferences } from "../../core/storage/preferences";
import { isOpening } from "../../core/workspace/opening";
import { useLanguage, useTexts } from "../../ui/language";
import { lessMotion } from "./drawing/TileView";
import type { Fitted } from "./layout/fit";
import { stopsIn } from "./layout/stops";
import type { Picture } from "./model/picture";
import { type Moment, stagesReached } from "./model/stages";
import { tell, type Telling } from "./narration";
import { texts } from "./texts";
import { goToMoment, useStops } from "./useStops";

interface BarProps {
  run: FinishedRun;
  picture: Picture;
  fitted: Fitted;
  now: Moment;
  ready: boolean;
  /** This is the end of a job that the cluster's faults have made fail. */
  lost: boolean;
  countsWords: boolean;
  /** Shown when the whole run has been told. */
  afterwards: ReactNode;
}

export function Bar({ run, picture, fitted, now, ready, lost, countsWords, afterwards }: BarProps) {
  const text = useTexts(texts);
  const language = useLanguage();
  const byRecord = useView("stepSize") === "record";
  const { job } = picture;
  const stages = stagesReached(job);
  const stops = stopsIn(stages, byRecord ? fitted : null);
  const transport = useStops(run, job, stops, now, ready);
  useFirstPlay(ready && transport.atStart && isOpening(run.setup.input));

  const failure = transport.atEnd ? run.failure : null;
  const worded = useFailureWording(run.failure !== null);
  function telling(): Telling {
    if (failure) {
      if (!worded) return { what: text.tell.failed, why: "" };
      const what = text.tell.sentences(text.tell.failed, worded.problem(failure.problem));
      return { what, why: worded.place(failure).join(" · ") };
    }
    if (lost) return { what: text.tell.lost, why: text.tell.whyLost };
    return tell(now, fitted, { picture, rounds: run.jobs.length, countsWords, language });
  }

  function onward(): ReactNode {
    if (lost) return <Action label={text.tools.wrong} onClick={() => showCluster(true)} />;
    if (!transport.atEnd) return null;
    if (failure) return <Action label={text.tools.wrong} onClick={() => showTab("results")} />;
    return (
      <>
        {afterwards}
        <Action label={text.tools.results} onClick={() => showTab("results")} />
      </>
    );
  }

  return (
    <StepBar
      {...telling()}
      failed={lost || failure !== null}
      transport={transport}
      slider={{
        phases: stages.map((stage) => ({ name: text.stages[stage], positions: 1 })),
        value: stages.indexOf(now.stage),
        text: text.stages[now.stage],
        onChange: (value) =>
          goToMoment(
            job,
            stops.find(({ stage }) => stage === stages[value])!,
          ),
      }}
      aside={EMBED === null && onward()}
    >
      <select
        className="button quiet"
        aria-label={text.tools.size}
        value={byRecord ? "record" : "event"}
        onChange={({ target }) => chooseStepSize(target.value === "record" ? "record" : "event")}
      >
        <option value="event">{text.tools.byStage}</option>
        <option value="record">{text.tools.byRecord}</option>
      </select>
      <Action label={text.lookInside} onClick={() => chooseDetail("internals")} />
    </StepBar>
  );
}

function Action({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button className="button" onClick={onClick}>
      {label}
    </button>
  );
}

/** The opening example plays by itself, once. */
function useFirstPlay(canPlay: boolean): void {
  useEffect(() => {
    if (!canPlay || usePreferences.getState().introduced || lessMotion.matches) return;
    prefer({ introduced: true });
    usePlayback.setState({ playing: true });
  }, [canPlay]);
}
