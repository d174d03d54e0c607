import { useState } from "react";
import { toFailure } from "../../../runtime/failure";
import type { Failure } from "../../../runtime/problems";
import type { Language } from "../../../wording/language";
import { HelpLink } from "../../core/help/HelpLink";
import { FailureFacts } from "../../core/parts/FailureFacts";
import { useWorkspace } from "../../core/state/store";
import type { Setup } from "../../core/workspace/workspace";
import { useLanguage, useTexts } from "../../ui/language";
import type { Refusal } from "./exporting";
import { texts } from "./texts";

interface Attempt {
  setup: Setup;
  language: Language;
  busy?: boolean;
  refusal?: Refusal;
  failure?: Failure;
}

export function ExportPanel() {
  const text = useTexts(texts).cluster;
  const language = useLanguage();
  const setup = useWorkspace((workspace) => workspace.setup);
  const [latest, setLatest] = useState<Attempt>();
  const { busy, refusal, failure } = latest?.setup === setup && latest.language === language ? latest : ({} as Attempt);

  async function take(): Promise<void> {
    const attempt = { setup, language };
    setLatest({ ...attempt, busy: true });
    try {
      const { downloadForCluster } = await import("./exporting");
      setLatest({ ...attempt, refusal: await downloadForCluster(setup, language) });
    } catch (error) {
      setLatest({ ...attempt, failure: toFailure(error) });
    }
  }

  return (
    <section className="card code-panel" aria-label={text.heading} aria-busy={busy}>
      <div className="code-panel-head">
        <h2>{text.heading}</h2>
        <button className="button" disabled={setup.job.heldFor !== null} onClick={() => !busy && void take()}>
          {text.take}
        </button>
      </div>
      <div aria-live="polite" className="code-findings">
        {!refusal && !failure && (
          <p className="muted">
            {text.intro} <HelpLink to="command-line/exporting-a-job" />
          </p>
        )}
        {failure && <FailureFacts failure={failure} />}
        {refusal && (
          <article className="code-finding" data-fault>
            <h3>{refusal.title}</h3>
            {refusal.reasons.map((reason) => (
              <p key={reason}>{reason}</p>
            ))}
            <HelpLink to="command-line/what-cannot-be-exported" />
          </article>
        )}
      </div>
    </section>
  );
}
