import { useEffect, useState } from "react";
import { clip } from "../../engine/inspect/pairs";
import type { Failure } from "../../runtime/problems";
import { partFiles, tasksOf } from "../../runtime/run";
import { describePlace, describeProblem } from "../../wording/failure";
import { defineTexts } from "../../wording/language";
import { formatCount } from "../../wording/numbers";
import { FailureNotice } from "../shell/FailureNotice";
import { useLanguage, useTexts } from "../state/preferences";
import { currentRun, type FinishedRun, useSession } from "../state/session";
import { goToAnchor } from "../step/navigation";

const texts = defineTexts(
  {
    output: "Output",
    failed: "The job failed",
    notRun: "Nothing has run yet.",
    stale: (keys: string) => `This is from before your change. Run again with ${keys}.`,
    hint: (keys: string) => `${keys} runs`,
    empty: "The job wrote nothing.",
    firstLines: "First lines of the output",
    results: "All results",
    steps: "Step through it",
    stepsToFailure: "Step back from the failure",
    log: "What the job printed",
    moreLines: (count: number) => `… and ${formatCount(count)} more`,
  },
  {
    output: "输出",
    failed: "作业失败",
    notRun: "还没有运行。",
    stale: (keys) => `这是修改之前的结果。按 ${keys} 重新运行。`,
    hint: (keys) => `按 ${keys} 运行`,
    empty: "作业没有写出任何内容。",
    firstLines: "输出的前几行",
    results: "全部结果",
    steps: "单步查看",
    stepsToFailure: "从出错处往回看",
    log: "作业打印的内容",
    moreLines: (count) => `……还有 ${formatCount(count)} 行`,
  },
);

const RUN_KEYS = /Mac|iP/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl+Enter";
const PREVIEW_LINES = 8;
const PREVIEW_BYTES = 4096;
const LOG_LINES = 100;

export function RunPanel() {
  const text = useTexts(texts);
  const run = useSession((session) => session.run);
  const stale = useSession((session) => session.status.phase !== "running" && !currentRun(session));
  const title = run?.failure ? text.failed : text.output;
  return (
    <section className="card code-panel" aria-label={title}>
      <div className="code-panel-head">
        <h2>{title}</h2>
        {run && !stale && <span className="muted">{text.hint(RUN_KEYS)}</span>}
      </div>
      {!run && <p className="muted">{text.notRun}</p>}
      {run && stale && <p className="code-stale">{text.stale(RUN_KEYS)}</p>}
      {run && (run.failure ? <Exception run={run} failure={run.failure} /> : <Preview run={run} />)}
      {run && <Log run={run} />}
    </section>
  );
}

function Exception({ run, failure }: { run: FinishedRun; failure: Failure }) {
  const text = useTexts(texts);
  const { task } = failure;
  const job = run.jobs.length - 1;
  const hasSteps = task && tasksOf(run.jobs[job]).some((result) => result.failure);
  const walk = () => {
    useSession.setState({ tab: "step" });
    void goToAnchor({ job, task: task!, kind: "fail", ordinal: 0 });
  };
  return (
    <>
      {failure.line === undefined ? (
        <FailureNotice failure={failure} />
      ) : (
        <div role="alert" className="failure">
          <FailureFacts failure={failure} source={run.program.source} />
        </div>
      )}
      {hasSteps && (
        <button className="button small" onClick={walk}>
          {text.stepsToFailure}
        </button>
      )}
    </>
  );
}

/** The message, the line of code and the record. */
export function FailureFacts({ failure, source }: { failure: Failure; source: string }) {
  const language = useLanguage();
  const code = failure.line && source.split(/\r\n?|\n/)[failure.line - 1]?.trim();
  return (
    <div className="code-failure">
      <strong>{clip(describeProblem(failure.problem, language), 1000)}</strong>
      {code && <code lang="en">{clip(code, 200)}</code>}
      {describePlace(failure, language).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

async function firstLines(run: FinishedRun): Promise<string[]> {
  const parts = partFiles(run.jobs.at(-1)!).filter(({ data }) => data.size > 0);
  const heads = parts.slice(0, PREVIEW_LINES).map(({ data }) => (data as Blob).slice(0, PREVIEW_BYTES).text());
  const lines = (await Promise.all(heads)).flatMap((head) => head.replace(/\n[^\n]*$/, "").split("\n"));
  return lines.length > PREVIEW_LINES ? [...lines.slice(0, PREVIEW_LINES), "…"] : lines;
}

function Preview({ run }: { run: FinishedRun }) {
  const text = useTexts(texts);
  const [lines, setLines] = useState<string[] | null>(null);
  useEffect(() => {
    let wanted = true;
    // A read fails only when the run has been replaced and its files removed.
    firstLines(run).then(
      (read) => wanted && setLines(read),
      () => {},
    );
    return () => void (wanted = false);
  }, [run]);
  return (
    <>
      {lines?.length === 0 ? <p>{text.empty}</p> : <Lines lines={lines ?? []} label={text.firstLines} />}
      <div className="code-actions">
        <button className="button small" onClick={() => useSession.setState({ tab: "step" })}>
          {text.steps}
        </button>
        <button className="button small" onClick={() => useSession.setState({ tab: "results" })}>
          {text.results}
        </button>
      </div>
    </>
  );
}

function Log({ run }: { run: FinishedRun }) {
  const text = useTexts(texts);
  const outlines = run.jobs.flatMap(tasksOf).map(({ outline }) => outline);
  const lines = outlines.flatMap(({ type, index, log }) => log.map((line) => `${type} ${index}: ${line.text}`));
  if (lines.length === 0) return null;
  const shown = lines.slice(0, LOG_LINES);
  const more = outlines.reduce((sum, { droppedLogLines }) => sum + droppedLogLines, lines.length - shown.length);
  return (
    <>
      <h3>{text.log}</h3>
      <Lines lines={more > 0 ? [...shown, text.moreLines(more)] : shown} label={text.log} />
    </>
  );
}

function Lines({ lines, label }: { lines: string[]; label: string }) {
  return (
    <pre className="code-lines" role="group" aria-label={label} tabIndex={0}>
      {lines.join("\n")}
    </pre>
  );
}
