import { formatPercent, formatSeconds } from "../../../wording/numbers";
import { isTyped } from "../../core/actions/inputs";
import { describeInput } from "../../core/describeInput";
import { useFailureWording } from "../../core/failureWording";
import { usePythonDownload } from "../../core/run/fetchPython";
import { describeObstacle, useObstacle } from "../../core/run/obstacles";
import { cancel, useSession } from "../../core/run/session";
import { useWorkspace } from "../../core/state/store";
import { isOpening } from "../../core/workspace/opening";
import { useLanguage, useTexts } from "../../ui/language";
import { texts } from "./texts";

export function JobStatus() {
  const text = useTexts(texts).status;
  const language = useLanguage();
  const { status, run } = useSession((session) => session);
  const { job, input } = useWorkspace(({ setup }) => setup);
  const obstacle = useObstacle();
  const { share } = usePythonDownload();
  const failure = status.phase === "finished" ? run?.failure : null;
  const worded = useFailureWording(Boolean(obstacle ?? failure ?? run?.exitStatus));

  function describe(): string {
    if (obstacle) return worded ? describeObstacle(obstacle, language, worded.problem) : "";
    if (status.phase === "running" && share !== null) return text.loadingPython(formatPercent(share));
    if (status.phase !== "finished") return text[status.phase](describeInput(input, language));
    if (!run) return "";
    const ranOn = describeInput(run.setup.input, language);
    const where = failure?.task ? ` (${failure.task.type} ${failure.task.index})` : "";
    if (failure) return worded ? text.failed(ranOn + where, worded.problem(failure.problem)) : "";
    const succeeded = text.succeeded(ranOn, formatSeconds(run.milliseconds));
    if (!run.exitStatus) return succeeded;
    return worded ? `${succeeded} · ${worded.problem({ code: "driverExited", status: run.exitStatus })}` : "";
  }

  const message = describe();
  const progress = status.phase === "running" ? status.progress : null;
  return (
    <div
      className="job-status"
      data-phase={status.phase}
      data-failed={Boolean(failure) || obstacle?.kind === "refusedSetting"}
    >
      <p role="status" aria-label={text.status} className="truncate" title={message}>
        {message}
      </p>
      {status.phase === "running" &&
        (job.program || share !== null || (input && !isOpening(input) && !isTyped(input.id))) && (
          <>
            <span className="muted">
              {progress ? `map ${formatPercent(progress.map)} reduce ${formatPercent(progress.reduce)}` : text.opening}
            </span>
            <progress
              aria-label={text.progress}
              value={progress ? 0.8 * progress.map + 0.2 * progress.reduce : (share ?? undefined)}
            />
            <button className="button small" onClick={cancel}>
              {text.cancel}
            </button>
          </>
        )}
    </div>
  );
}
