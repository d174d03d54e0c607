import { type ReactNode, useEffect, useState } from "react";
import { isTyped } from "../../core/actions/inputs";
import { run as runAgain } from "../../core/actions/run";
import { FailureNotice, ObstacleNotice } from "../../core/parts/lateNotices";
import { useObstacle } from "../../core/run/obstacles";
import type { FinishedRun } from "../../core/run/runSetup";
import { useIsOutdated, useSession } from "../../core/run/session";
import { onWorkspaceChange, useWorkspace } from "../../core/state/store";
import { pause } from "../../core/stepping/playback";
import { useTexts } from "../../ui/language";
import { JobPicture } from "./JobPicture";
import { roundAt } from "./model/stages";
import { canEdit, TextEditor } from "./TextEditor";
import { texts } from "./texts";
import "./wholeJob.css";

/** Every stage of the run in one picture. `afterwards` is offered once the picture has been told to its end. */
export function WholeJob({ afterwards }: { afterwards: ReactNode }) {
  const text = useTexts(texts).tools;
  const latest = useSession((session) => session.run);
  const anchor = useWorkspace((workspace) => workspace.anchor);
  const obstacle = useObstacle();
  /** The run on whose files the editor opened. It stands in for one that leaves nothing to draw, so that the editor stays. */
  const [editing, setEditing] = useState<FinishedRun | null>(null);
  useEffect(
    () =>
      onWorkspaceChange(({ id, setup: { input } }, before) => {
        const replaced = input?.id !== before.setup.input?.id && !isTyped(input?.id);
        if (replaced || id !== before.id) setEditing(null);
      }),
    [],
  );
  const run = latest?.jobs.length ? latest : editing;
  const job = run && roundAt(run, anchor);
  const notice = obstacle ? (
    <ObstacleNotice obstacle={obstacle} />
  ) : (
    latest?.failure && <FailureNotice failure={latest.failure} />
  );

  function toggleEditor() {
    pause();
    setEditing(editing ? null : run);
  }

  return (
    <div className="whole-job" data-stale={run !== latest}>
      {(!job || run !== latest) && notice}
      <EarlierRunNote run={latest} />
      {job && (
        <JobPicture
          run={run}
          job={job}
          afterwards={afterwards}
          editor={editing && <TextEditor files={editing.files} />}
          editButton={
            (editing || canEdit(run)) && (
              <button className="link" onClick={toggleEditor}>
                {editing ? text.stopEditing : text.edit}
              </button>
            )
          }
        />
      )}
    </div>
  );
}

function EarlierRunNote({ run }: { run: FinishedRun | null }) {
  const text = useTexts(texts).tools;
  const outdated = useIsOutdated(run);
  const noneOnItsWay = useSession(({ status }) => status.phase !== "running");
  if (!outdated || !noneOnItsWay) return null;
  return (
    <p className="picture-earlier" role="note">
      {text.earlier}{" "}
      <button className="link" onClick={runAgain}>
        {text.run}
      </button>
    </p>
  );
}
