import { describeProblem } from "../../../wording/failure";
import { forgetRefusedSources, openSources, useRefusedSources } from "../../core/actions/sources";
import { ProblemHelp } from "../../core/help/ProblemHelp";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { texts } from "./texts";

const ENCODINGS = ["GBK", "Big5", "Shift_JIS", "EUC-KR", "Windows-1252", "Windows-1251", "UTF-16LE"];

/** Why the sources that the user chose were not opened. */
export function RefusedSources() {
  const text = useTexts(texts).refused;
  const language = useLanguage();
  const { refused } = useRefusedSources();
  if (!refused) return null;
  const { files, problem } = refused;
  return (
    <div role="alert" className="code-banner">
      <div>
        <p>
          <strong>{text.title}</strong> {describeProblem(problem, language)} <ProblemHelp problem={problem} />
        </p>
        {problem.code === "sourceEncoding" && (
          <p className="code-actions">
            {text.encoding}
            {ENCODINGS.map((encoding) => (
              <button key={encoding} className="button small" onClick={() => void openSources(files, encoding)}>
                {encoding}
              </button>
            ))}
          </p>
        )}
      </div>
      <button className="button small quiet" aria-label={text.dismiss} onClick={forgetRefusedSources}>
        <Icon name="close" />
      </button>
    </div>
  );
}
