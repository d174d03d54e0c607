import { run } from "../core/actions/run";
import { useSession } from "../core/run/session";
import { useWorkspace } from "../core/state/store";
import { countsWords, showsWholeJob } from "../core/workspace/workspace";
import { InputBar } from "../features/input/InputBar";
import { JobPicker } from "../features/jobs/JobPicker";
import { SettingsMenu } from "../features/settings/SettingsMenu";
import { useTexts } from "../ui/language";
import { getReadyForFiles } from "./readiness";
import { texts } from "./texts";

/** What runs, and on what. */
export function JobBar() {
  const text = useTexts(texts).job;
  const titled = useWorkspace(
    ({ view, setup }) => view.tab === "step" && showsWholeJob(view) && countsWords(setup.job),
  );
  const needsRun = useSession(({ status }) => status.phase === "waiting" || status.phase === "cancelled");
  const editingCode = useWorkspace(({ view }) => view.tab === "code");
  return (
    <section className="job-bar" aria-label={text.name}>
      {titled && <h2>{text.title}</h2>}
      <div className="job-setup">
        <JobPicker />
        <SettingsMenu />
        <button className={`button ${needsRun || editingCode ? "primary" : "quiet"}`} onClick={run}>
          {text.run}
        </button>
      </div>
      <InputBar onExpectFiles={getReadyForFiles} />
    </section>
  );
}
