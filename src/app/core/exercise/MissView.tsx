import type { ReactNode } from "react";
import { describeCause, describeMiss, differingRows } from "../../../exercises/judge/describe";
import type { Explanation } from "../../../exercises/judge/explain";
import { judgeTexts } from "../../../exercises/judge/texts";
import type { Miss } from "../../../exercises/judge/verdict";
import type { Program } from "../../../languages/program";
import { useLanguage, useTexts } from "../../ui/language";
import { FINDING_PLACES } from "../help/findingPlaces";
import { HelpLink } from "../help/HelpLink";
import { FailureFacts } from "../parts/FailureFacts";
import { InputListings, Listing } from "./Listing";
import { texts } from "./texts";

interface MissViewProps {
  miss: Miss;
  program: Program;
  /** Undefined while it is being looked for. */
  explanation?: Explanation;
  /** What can be done about it. */
  children?: ReactNode;
}

/** Why a test failed: the reason, the input and the rows that differ. */
export function MissView({ miss, program, explanation, children }: MissViewProps) {
  const text = useTexts(texts);
  const judged = useTexts(judgeTexts);
  const language = useLanguage();
  if (!explanation) {
    return (
      <div className="miss" aria-busy>
        <strong>{describeMiss(miss, language)}</strong>
        <p className="muted">{text.shrinking}</p>
      </div>
    );
  }
  const { reason, files, isShrunk, layout } = explanation;
  const cause = describeCause(miss, language);
  return (
    <div className="miss">
      {(reason.kind !== "failed" || cause) && <strong>{describeMiss({ ...miss, reason }, language)}</strong>}
      {"failure" in reason && <FailureFacts failure={reason.failure} source={program} />}
      {cause && (
        <p>
          {cause} {miss.variation && <HelpLink to={FINDING_PLACES[miss.variation.vary]} />}
        </p>
      )}
      {children}
      {files.length > 0 && <h3>{isShrunk ? judged.smallestInput : judged.input}</h3>}
      <InputListings files={files} />
      {differingRows(reason, language).map((rows) => (
        <Listing key={rows.title} {...rows} />
      ))}
      {files.length > 0 && <p className="muted">{judged.layouts[layout]}</p>}
    </div>
  );
}
