import { type CSSProperties, type ReactNode, type SyntheticEvent, useEffect, useMemo, useRef, useState } from "react";
import type { JobRun } from "../../../runtime/run";
import { EMBED } from "../../core/embedding";
import { useFailureWording } from "../../core/failureWording";
import type { FinishedRun } from "../../core/run/runSetup";
import { useWorkspace } from "../../core/state/store";
import { chooseDetail, follow, useView } from "../../core/state/view";
import { countsWords as isWordCount } from "../../core/workspace/workspace";
import { useTexts } from "../../ui/language";
import { onDemand } from "../../ui/onDemand";
import { Bar } from "./Bar";
import { Drawing } from "./drawing/Drawing";
import { Headings } from "./drawing/Headings";
import { CombinerSwitch, ExampleSwitch, ReducerCount } from "./Knobs";
import { columnsOf, NARROW } from "./layout/columns";
import { fit, leastHeight } from "./layout/fit";
import { place } from "./layout/place";
import type { Row } from "./model/picture";
import { compareMoments, momentAt, type Stage } from "./model/stages";
import { texts } from "./texts";
import { useLostJob } from "./useLostJob";
import { usePicture } from "./usePicture";
import { useRoom } from "./useRoom";
import { goToMoment } from "./useStops";

const Rounds = onDemand(async () => (await import("./Rounds")).Rounds);
const ThreadSummary = onDemand(async () => (await import("./ThreadSummary")).ThreadSummary);

interface JobPictureProps {
  run: FinishedRun;
  job: JobRun;
  /** The text's editor, while it is open, and the button that opens and closes it. */
  editor: ReactNode;
  editButton: ReactNode;
  afterwards: ReactNode;
}

export function JobPicture({ editor, editButton, afterwards, ...wanted }: JobPictureProps) {
  const text = useTexts(texts);
  const followed = useView("followed");
  const anchor = useWorkspace((workspace) => workspace.anchor);
  // A lesson's stop is one record's step, and what comes after it could give an answer away.
  const secretive = useWorkspace(({ lesson }) => lesson !== null && lesson.phase !== "exploring" && !lesson.answering);
  const byRecord = useView("stepSize") === "record";
  const { picture, run, state, current } = usePicture(wanted.run, wanted.job, followed);
  const worded = useFailureWording(typeof state === "object");
  const { job, maps, reducers } = picture;
  const { splits, config, hasCombiner } = job.plan;
  const countsWords = isWordCount(run.setup.job);
  // The round before stays as it ended until the next one can be drawn.
  const leaving = run === wanted.run && job.round < wanted.job.round && anchor.kind === "submit";
  const now = momentAt(job, leaving ? { ...anchor, kind: "done" } : anchor, byRecord || secretive);

  const canvas = useRef<HTMLDivElement>(null);
  const room = useRoom(canvas);
  const fitted = useMemo(() => fit(picture, room.height), [picture, room.height]);
  const columns = columnsOf(picture, room.width, now.stage);
  const sorted = compareMoments(now, { stage: "shuffle" }) > 0 || (now.stage !== "shuffle" && !secretive);
  const shapes = place(fitted, columns, now, sorted);

  // On a phone the bar stays at the foot of the window, and the picture must not lie behind it.
  const cramped = room.width < NARROW && now.stage !== "split" && !secretive && EMBED === null;
  useEffect(() => {
    if (cramped) canvas.current!.scrollIntoView({ block: "nearest" });
  }, [cramped, now.stage]);

  const [hovered, setHovered] = useState<Pick<Row, "key" | "thread"> | null>(null);
  function rowUnder({ target }: SyntheticEvent) {
    const { key, thread } = (target as HTMLElement).closest<HTMLElement>("[data-key]")?.dataset ?? {};
    if (key === undefined) return null;
    const pair = maps.flatMap(({ written }) => written.heaviest).find((row) => row.key === key);
    return { key, thread: thread ?? pair?.thread ?? "" };
  }
  function onClick(event: SyntheticEvent) {
    const row = rowUnder(event);
    setHovered(null);
    if (row) follow(row.key === followed ? null : row.key);
  }
  function lookInside(stage: Stage) {
    goToMoment(job, { stage });
    chooseDetail("internals");
  }

  const chosen = hovered ?? (picture.foundFollowed ? picture.lead : null);
  const lit = chosen ?? (secretive || followed !== null ? null : picture.lead);
  const lost = useLostJob(job) && now.stage === "done";
  const ready = current && state !== "surveying";
  const sizes = { "--pitch": `${fitted.pitch}rem`, "--piece-width": `${columns.split?.width ?? room.width / 2}rem` };
  return (
    <>
      <section
        className="picture"
        aria-label={text.name}
        aria-busy={!ready}
        data-stage={now.stage}
        style={sizes as CSSProperties}
      >
        {run.jobs.length > 1 && <Rounds jobs={run.jobs} current={job} stage={now.stage} />}
        <Headings {...{ picture, columns, now, countsWords, secretive }} width={room.width} onLookInside={lookInside} />
        <div
          ref={canvas}
          className="picture-canvas"
          style={{ minHeight: `${leastHeight(picture)}rem` }}
          onPointerOver={(event) => event.pointerType === "mouse" && setHovered(rowUnder(event))}
          onPointerLeave={() => setHovered(null)}
          onClick={onClick}
        >
          <Drawing
            shapes={shapes}
            room={room}
            now={now}
            lit={lit?.thread ?? null}
            secretive={secretive}
            committed={now.stage === "done" && !lost}
          />
          {editor}
        </div>
        <div className="picture-foot">
          <div>
            {splits.length > maps.length && <p className="muted">{text.more.pieces(splits.length - maps.length)}</p>}
            <div className="knobs">
              {job.round === 0 && editButton}
              {countsWords && <ExampleSwitch />}
              {hasCombiner && config.reducers > 0 && <CombinerSwitch job={job} />}
            </div>
          </div>
          {state !== "complete" ? (
            <p className="muted truncate">{state === "surveying" ? text.surveying : worded?.problem(state.problem)}</p>
          ) : (
            !secretive &&
            (chosen || (followed !== null && ready)) && (
              <ThreadSummary picture={picture} row={chosen} followed={followed} />
            )
          )}
          <div style={{ minWidth: columns.split && columns.group && `${room.width - columns.group.x}rem` }}>
            {config.reducers > reducers.length && (
              <p className="muted">{text.more.reducers(config.reducers - reducers.length)}</p>
            )}
            <div className="knobs">{config.reducers > 0 && <ReducerCount job={job} />}</div>
          </div>
        </div>
      </section>
      <Bar {...{ run, picture, fitted, now, ready, lost, countsWords, afterwards }} />
    </>
  );
}
