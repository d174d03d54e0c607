import { marksOf, type TaskOutline } from "../../../../engine/outline";
import { type JobRun, taskOf } from "../../../../runtime/run";
import { PartitionBadge } from "../../../core/parts/Partition";
import { pool } from "../../../core/run/pool";
import { showCluster, showTab } from "../../../core/state/view";
import { replayerOf } from "../../../core/stepping/replayers";
import { useScene } from "../../../core/stepping/scene";
import { useIsLostJob } from "../../../core/stepping/schedules";
import { useTexts } from "../../../ui/language";
import { oncePerJob } from "../parts/oncePerJob";
import { Panel } from "../parts/Panel";
import { texts } from "../texts";
import { OutputLine } from "./OutputPanel";

const CARDS = 12;
const LINES = 12;

function writersOf(job: JobRun): TaskOutline[] {
  return (job.plan.config.reducers > 0 ? job.reducers : job.maps).map(({ outline }) => outline);
}

/** The part files that get a card. Those with something in them come first. */
function listedIn(job: JobRun): TaskOutline[] {
  const isEmpty = ({ tallies }: TaskOutline) => Number(tallies.write === 0);
  return writersOf(job)
    .sort((a, b) => isEmpty(a) - isEmpty(b))
    .slice(0, CARDS);
}

const useBeginnings = oncePerJob(({ run, job }) => {
  const read = ({ type, index: part }: TaskOutline) => {
    const { rows } = taskOf(job, { type, index: part });
    const sources = rows ? [{ ...rows, blocks: rows.blocks.slice(0, 1), part }] : [];
    return pool.call("readRows", { sources, skip: 0, count: LINES }, { folder: run.folder }).catch(() => []);
  };
  return Promise.all(listedIn(job).map(read));
});

const useFields = oncePerJob(async ({ run, job, cursor }) => {
  const writer = listedIn(job).at(0);
  if (!writer || writer.tallies.write === 0) return null;
  // A job need not declare its output's types, so the names are known only once a result has been written.
  const task = { type: writer.type, index: writer.index };
  const replayer = replayerOf(run, cursor.job);
  try {
    const step = await replayer.find(task, { kinds: ["write"] }, 0, writer.steps - 1, 1);
    return step === null ? null : (await replayer.frame(task, step)).fields.output;
  } catch {
    return null;
  }
});

export function PartsPanel() {
  return useIsLostJob(useScene()) ? <NoParts /> : <Parts />;
}

function NoParts() {
  const { parts, lostJob } = useTexts(texts);
  return (
    <Panel id="parts" name={parts.name} title={lostJob.title}>
      {() => (
        <p className="placeholder">
          <button className="button" onClick={() => showCluster(true)}>
            {lostJob.show}
          </button>
        </p>
      )}
    </Panel>
  );
}

function Parts() {
  const text = useTexts(texts).parts;
  const { job } = useScene();
  const fields = useFields() ?? undefined;
  const toResults = (
    <button className="link" onClick={() => showTab("results")}>
      {text.all}
    </button>
  );
  return (
    <Panel id="parts" name={text.name} title={text.title(writersOf(job).length)} note={toResults} fields={fields}>
      {() => <Files />}
    </Panel>
  );
}

function Files() {
  const text = useTexts(texts).parts;
  const { job } = useScene();
  const rows = useBeginnings();
  if (!rows) return null;
  const unlisted = writersOf(job).length - rows.length;
  return (
    <div className="scroller" role="group" aria-label={text.name} tabIndex={0}>
      <div className="part-cards">
        {listedIn(job).map((task, i) => (
          <div key={task.index} className="split-card">
            <p>
              <code>
                {task.type === "reduce" && <PartitionBadge partition={task.index} />} {marksOf(task, "commit")[0].file}
              </code>
              <span className="muted">{text.lines(task.tallies.write)}</span>
            </p>
            <ol className="lines">
              {rows[i].map((pair, row) => (
                <OutputLine key={row} pair={pair} />
              ))}
            </ol>
            {task.tallies.write > rows[i].length && (
              <div className="muted unlisted">{text.moreLines(task.tallies.write - rows[i].length)}</div>
            )}
          </div>
        ))}
      </div>
      {unlisted > 0 && <p className="muted unlisted">{text.moreFiles(unlisted)}</p>}
    </div>
  );
}
