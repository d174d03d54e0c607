import type { Settings } from "../../../engine/config/settings";
import { clip } from "../../../engine/clip";
import type { Program } from "../../../languages/program";
import { COMBINED_INPUT, withCombinedInput } from "../../../languages/typescript/editor/sourceEdits";
import { type Advice, countFaults, type Fault, type Report } from "../../../runtime/check/findings";
import { checkTexts, describeAdvice, describeLines, describeScope, describeVariation } from "../../../wording/check";
import { editProgram } from "../../core/actions/jobs";
import { run } from "../../core/actions/run";
import { applySettings, dropSettingsFrom } from "../../core/actions/settings";
import { FINDING_PLACES } from "../../core/help/findingPlaces";
import { HelpLink } from "../../core/help/HelpLink";
import { notify } from "../../core/notices";
import { FailureFacts } from "../../core/parts/FailureFacts";
import { useObstacle } from "../../core/run/obstacles";
import { useIsOutdated } from "../../core/run/session";
import { useWorkspace } from "../../core/state/store";
import { sameValue } from "../../core/workspace/changes";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { startCheck, stopCheck, useCheck } from "./checking";

function reproduce(settings: Settings): void {
  applySettings("check", settings);
  notify("settings", (language) => checkTexts[language].reproducing, {
    label: (language) => checkTexts[language].restore,
    act: () => dropSettingsFrom("check"),
  });
}

export function CheckPanel() {
  const text = useTexts(checkTexts);
  const check = useCheck();
  const obstacle = useObstacle();
  const running = check.phase === "running";
  const stale = useIsOutdated(check.phase === "done" ? check.run : null);
  return (
    <section className="card code-panel" aria-label={text.title}>
      <div className="code-panel-head">
        <h2>{text.heading}</h2>
        <button className="button" disabled={obstacle !== null} onClick={running ? stopCheck : () => void startCheck()}>
          {running ? text.stop : text.title}
        </button>
      </div>
      {stale && <p className="code-stale">{text.stale}</p>}
      <div aria-live="polite" aria-busy={running} className="code-findings">
        {check.phase === "idle" && <p className="muted">{text.intro}</p>}
        {check.phase === "running" && <p className="muted">{text.running(check.reruns)}</p>}
        {check.phase === "jobFailed" && <p>{text.jobFailed}</p>}
        {check.phase === "broken" && <FailureFacts failure={check.failure} />}
        {check.phase === "done" && <Findings report={check.report} source={check.run.program.source} />}
      </div>
    </section>
  );
}

function Findings({ report, source }: { report: Report; source: Program }) {
  const text = useTexts(checkTexts);
  const { faults, advice, sampleFailure } = report;
  const faultCount = countFaults(report);
  const language = useLanguage();
  return (
    <>
      {sampleFailure ? (
        <article className="code-finding" data-fault>
          <h3>{text.sampleFailed}</h3>
          <FailureFacts failure={sampleFailure} source={source} />
        </article>
      ) : (
        <p className="code-verdict" data-clean={faultCount === 0}>
          {faultCount === 0 && <Icon name="check" />} {faultCount === 0 ? text.clean : text.faults(faultCount)}
        </p>
      )}
      {faults.map((fault) => (
        <FaultCard key={fault.variation.vary} fault={fault} source={source} />
      ))}
      {advice.map((piece) => (
        <AdviceCard key={piece.kind} advice={piece} source={source} />
      ))}
      <p className="muted">{describeScope(report, language)}</p>
    </>
  );
}

function FaultCard({ fault, source }: { fault: Fault; source: Program }) {
  const text = useTexts(checkTexts);
  const language = useLanguage();
  const { settings } = fault;
  const words = describeVariation(fault, language);
  const show = (lines: string[]) => describeLines(lines, language).join("\n");
  return (
    <article className="code-finding" data-fault>
      <h3>{text[fault.kind](words.subject)}</h3>
      {fault.kind === "changes" ? (
        <>
          <p>
            {text.firstKey} <code>{clip(fault.difference.key)}</code>
          </p>
          <dl>
            <dt>{words.before}</dt>
            <dd className="mono">{show(fault.difference.before)}</dd>
            <dt>{words.after}</dt>
            <dd className="mono">{show(fault.difference.after)}</dd>
          </dl>
        </>
      ) : (
        <div className="failure">
          <p>{words.after}</p>
          <FailureFacts failure={fault.failure} source={source} />
        </div>
      )}
      <p>
        {words.cause} <HelpLink to={FINDING_PLACES[fault.variation.vary]} />
      </p>
      {settings && (
        <button className="button small" onClick={() => reproduce(settings)}>
          {text.reproduce}
        </button>
      )}
    </article>
  );
}

function AdviceCard({ advice, source }: { advice: Advice; source: Program }) {
  const text = useTexts(checkTexts);
  const { title, body } = describeAdvice(advice, useLanguage());
  const current = useWorkspace(({ setup }) => !setup.job.program || sameValue(setup.job.program, source));
  const remedy = remedyFor(advice, source);
  return (
    <article className="code-finding" data-fault={advice.kind === "secondLoop" || undefined}>
      <h3>{title}</h3>
      <p>
        {body} <HelpLink to={FINDING_PLACES[advice.kind]} />
      </p>
      {remedy && (
        <div className="code-actions">
          <code>{remedy.shown}</code>
          <button className="button small" disabled={!current} onClick={remedy.apply}>
            {text.apply}
          </button>
        </div>
      )}
    </article>
  );
}

function remedyFor({ kind, fix }: Advice, source: Program): { shown: string; apply(): void } | null {
  if (fix) {
    const shown = Object.entries(fix).map(([key, value]) => `${key}=${value}`);
    return { shown: shown.join(" "), apply: () => applySettings("check", fix) };
  }
  const [file, ...others] = source.files;
  const edited = kind === "smallFiles" && source.language === "typescript" && withCombinedInput(file.text);
  if (!edited) return null;
  return {
    shown: COMBINED_INPUT,
    apply() {
      editProgram({ ...source, files: [{ ...file, text: edited }, ...others] });
      run();
    },
  };
}
