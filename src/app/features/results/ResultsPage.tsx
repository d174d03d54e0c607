import { run as runAgain } from "../../core/actions/run";
import { FailureNotice, ObstacleNotice } from "../../core/parts/lateNotices";
import { useObstacle } from "../../core/run/obstacles";
import { useIsOutdated, useSession } from "../../core/run/session";
import { useWorkspace } from "../../core/state/store";
import { sameWork } from "../../core/workspace/changes";
import { useTexts } from "../../ui/language";
import { Output } from "./Output";
import { RunningView } from "./RunningView";
import { texts } from "./texts";
import "./results.css";

export default function ResultsPage() {
  const text = useTexts(texts);
  const { status, run } = useSession((session) => session);
  const outdated = useIsOutdated(run);
  const isOfThisWork = useWorkspace(({ setup }) => run !== null && sameWork(run.setup, setup));
  const obstacle = useObstacle();
  if (status.phase === "running") return <RunningView progress={status.progress} />;
  if (status.phase === "finished" && run?.failure) {
    return (
      <div className="results-notice">
        <FailureNotice failure={run.failure} />
      </div>
    );
  }
  // A long run's results are worth keeping in view while its settings are being changed.
  if (run && !run.failure && (status.phase === "finished" || (status.phase === "waiting" && isOfThisWork))) {
    return <Output run={run} outdated={outdated} />;
  }
  if (obstacle) {
    return (
      <div className="results-notice">
        <ObstacleNotice obstacle={obstacle} />
      </div>
    );
  }
  return (
    <div className="results-notice card">
      <h2>{status.phase === "cancelled" ? text.cancelled : text.changed}</h2>
      <button className="button primary" onClick={runAgain}>
        {text.run}
      </button>
    </div>
  );
}
