import type { Failure } from "../../runtime/problems";
import { describePlace, describeProblem } from "../../wording/failure";
import { useLanguage } from "../state/preferences";

export function FailureNotice({ failure }: { failure: Failure }) {
  const language = useLanguage();
  return (
    <div role="alert" className="failure">
      <strong>{describeProblem(failure.problem, language)}</strong>
      {describePlace(failure, language).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
