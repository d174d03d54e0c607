import { useEffect } from "react";
import { partFiles } from "../../../runtime/run";
import { FailureNotice } from "../../core/parts/lateNotices";
import type { FinishedRun } from "../../core/run/runSetup";
import { useTexts } from "../../ui/language";
import { PassedOver } from "./PassedOver";
import { ask, browse, useBrowsing } from "./browsing";
import { Details } from "./Details";
import { Downloads, EXCEL_ROWS } from "./Downloads";
import { RowPanel } from "./RowPanel";
import { useSaving } from "./saving";
import { TextLanguage } from "./TextLanguage";
import { texts } from "./texts";
import { TopChart } from "./TopChart";

/** The results of a run that succeeded. */
export function Output({ run, outdated }: { run: FinishedRun; outdated?: boolean }) {
  const text = useTexts(texts);
  useEffect(() => void browse(run), [run]);
  const summary = useBrowsing((browsing) => (browsing.run === run ? browsing.summary : null));
  const { isWordCount, query, failure } = useBrowsing();
  const savingFailure = useSaving((saving) => saving.failure);
  const job = run.jobs.at(-1)!;
  const problem = failure && (
    <div className="results-problem">
      <FailureNotice failure={failure} />
      <button className="button" onClick={() => void browse(run)}>
        {text.retry}
      </button>
    </div>
  );
  if (!summary) {
    if (problem) return <div className="results-notice">{problem}</div>;
    return <p className="results-notice results-running muted">{text.reading}</p>;
  }

  const hiding = isWordCount && query.hideCommon;
  const hints = isWordCount ? [text.followHint, text.includesAll] : [text.followKeyHint, text.includesAllRecords];
  const partitioned = job.plan.config.reducers > 0;
  return (
    <div className="results">
      <div className="results-head">
        <div>
          <h2>
            {isWordCount ? text.words(summary.total!, summary.rows) : text.records(summary.rows, partFiles(job).length)}
          </h2>
          {summary.rows > 0 && <p className="muted">{hints[hiding || query.search.trim() ? 1 : 0]}</p>}
        </div>
        {isWordCount && summary.rows > 0 && <TextLanguage />}
        {isWordCount && summary.rows > 0 && (
          <label className="button results-hide" title={text.hideCommonHint}>
            <input
              type="checkbox"
              checked={hiding}
              onChange={({ target }) => void ask({ hideCommon: target.checked })}
            />
            {text.hideCommon}
          </label>
        )}
        <Downloads run={run} summary={summary} />
      </div>
      {outdated && <p className="results-note">{text.earlier}</p>}
      {run.passedOver && <PassedOver passed={run.passedOver} />}
      {summary.rows >= EXCEL_ROWS && <p className="results-note">{text.excelLimit(EXCEL_ROWS)}</p>}
      {savingFailure && <FailureNotice failure={savingFailure} />}
      {problem}
      <div className="results-panels">
        {summary.values === "number" && summary.keys !== "null" && summary.top.length > 0 && (
          <TopChart
            rows={hiding ? summary.topUncommon : summary.top}
            isWordCount={isWordCount}
            partitioned={partitioned}
          />
        )}
        {summary.rows > 0 ? (
          <RowPanel summary={summary} partitioned={partitioned} />
        ) : (
          <p className="card results-table results-empty">{isWordCount ? text.noWords : text.noRecords}</p>
        )}
        <Details run={run} />
      </div>
    </div>
  );
}
