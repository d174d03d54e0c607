import { clip } from "../../../engine/clip";
import { type Program, sourceFile } from "../../../languages/program";
import type { Failure } from "../../../runtime/problems";
import { describePlace, describeProblem } from "../../../wording/failure";
import { useLanguage, useTexts } from "../../ui/language";
import { ProblemHelp } from "../help/ProblemHelp";
import { texts } from "../texts";
import "./parts.css";

const LOG_LINES = 5;

/** The message, the line of code, the place and the end of the log. */
export function FailureFacts({ failure, source }: { failure: Failure; source?: Program }) {
  const text = useTexts(texts);
  const language = useLanguage();
  const { problem, file, line, log = [] } = failure;
  const lines = source ? sourceFile(source, file).text.split(/\r\n?|\n/) : [];
  const code = line && lines[line - 1]?.trim();
  // A stack trace or a compiler's notes follow the first line.
  const [message, ...details] = clip(describeProblem(problem, language), 4000).split("\n");
  return (
    <div className="failure-facts">
      <strong>{clip(message, 1000)}</strong>
      {details.length > 0 && <samp>{details.join("\n")}</samp>}
      {code && <code lang="en">{clip(code, 200)}</code>}
      {describePlace(failure, language).map((place, i) => (
        <p key={i}>{place}</p>
      ))}
      {log.length > 0 && (
        <>
          <p>{text.lastPrinted}</p>
          <samp>{log.slice(-LOG_LINES).join("\n")}</samp>
        </>
      )}
      <ProblemHelp problem={problem} />
    </div>
  );
}
