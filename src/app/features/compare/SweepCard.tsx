import { useEffect, useId, useRef, useState } from "react";
import { SETTINGS } from "../../../engine/config/settings";
import { FRAMEWORK_COUNTERS } from "../../../engine/job/counters";
import { describeProblem } from "../../../wording/failure";
import { formatCount } from "../../../wording/numbers";
import type { FinishedRun } from "../../core/run/runSetup";
import { useSession } from "../../core/run/session";
import { formatSetting } from "../../core/settingValues";
import { partTexts } from "../../core/partTexts";
import { useLanguage, useTexts } from "../../ui/language";
import { Card } from "./Card";
import { namedCounters } from "./differences";
import { type JobSummary, summaryOf } from "./summary";
import { cancelSweep, startSweep, type Sweep, SWEPT, type SweptSetting, useSweep, valueInEffect } from "./sweep";
import { SweepPlot } from "./SweepPlot";
import { texts } from "./texts";

const TALLIES = ["maps", "spills", "mergePasses"] as const;

/** `measure` is a counter's display name, or one of the tallies that Hadoop has no counter for. */
function measureOf(job: JobSummary, measure: string): number {
  const tally = TALLIES.find((name) => name === measure);
  return tally ? job[tally] : (namedCounters(job).get(measure) ?? 0);
}

export function SweepCard({ run, round }: { run: FinishedRun; round: number }) {
  const text = useTexts(texts);
  const { fields } = useTexts(partTexts).settings;
  const sweep = useSweep((state) => state.sweep);
  const busy = useSession((session) => session.status.phase === "running");
  const [setting, setSetting] = useState<SweptSetting>(sweep?.setting ?? "sortBytes");
  const [chosen, setMeasure] = useState<string>(FRAMEWORK_COUNTERS.SPILLED_RECORDS);
  const id = useId();
  const measures = new Map<string, string>(TALLIES.map((name) => [name, text.measures[name]]));
  for (const name of namedCounters(summaryOf(run).jobs[round]).keys()) measures.set(name, name);
  const measure = measures.has(chosen) ? chosen : TALLIES[0];
  return (
    <Card title={text.sweep} area="sweep">
      <div className="compare-row">
        <label htmlFor={`${id}measure`}>{text.plot}</label>
        <select
          id={`${id}measure`}
          className="field"
          value={measure}
          onChange={(event) => setMeasure(event.target.value)}
        >
          {[...measures].map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
        <label htmlFor={`${id}setting`}>{text.against}</label>
        <select
          id={`${id}setting`}
          className="field"
          value={setting}
          onChange={(event) => setSetting(event.target.value as SweptSetting)}
        >
          {SWEPT.map((name) => (
            <option key={name} value={name}>
              {fields[name]}
            </option>
          ))}
        </select>
        <button
          className="button"
          disabled={busy}
          onClick={() => (sweep?.running ? cancelSweep() : void startSweep(run, setting))}
        >
          {sweep?.running ? text.cancel : text.runSweep}
        </button>
        <span className="muted" role="status">
          {sweep ? text.sweeping(sweep.points.length, sweep.values.length) : text.sweepHint}
        </span>
      </div>
      {sweep && <SweepResult run={run} sweep={sweep} round={round} measure={measure} label={measures.get(measure)!} />}
    </Card>
  );
}

interface SweepResultProps {
  run: FinishedRun;
  sweep: Sweep;
  round: number;
  measure: string;
  label: string;
}

function SweepResult({
  run,
  sweep: { setup, setting, values, points, running },
  round,
  measure,
  label,
}: SweepResultProps) {
  const text = useTexts(texts);
  const language = useLanguage();
  const name = useTexts(partTexts).settings.fields[setting];
  const { key } = SETTINGS[setting];
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (running) result.current!.scrollIntoView({ block: "nearest" });
  }, [running]);
  const stale = setup !== run.setup;
  const rows = points.map(({ value, jobs, failure }) => {
    return { value, failure, result: jobs[round] ? measureOf(jobs[round], measure) : null };
  });
  return (
    <>
      {stale && <p className="muted">{text.stale}</p>}
      <div ref={result} className="compare-sweep-result">
        <SweepPlot
          settingKey={key}
          values={values}
          points={rows}
          inUse={stale ? null : valueInEffect(run, setting)}
          titles={{ x: name, y: label }}
        />
        <table aria-label={text.plotted(label, name)}>
          <thead>
            <tr>
              <th scope="col">{name}</th>
              <th scope="col">{label}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ value, failure, result }) => (
              <tr key={value}>
                <th scope="row">{formatSetting(key, value)}</th>
                <td>
                  {failure ? describeProblem(failure.problem, language) : result === null ? "–" : formatCount(result)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
