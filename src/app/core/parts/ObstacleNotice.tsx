import type { UserFile } from "../../../runtime/run";
import { describeProblem } from "../../../wording/failure";
import { FileButton } from "../../ui/FileButton";
import { useLanguage, useTexts } from "../../ui/language";
import { asUserFiles, backToExample, countFiles, readIfMany } from "../actions/inputs";
import { HelpLink } from "../help/HelpLink";
import { ProblemHelp } from "../help/ProblemHelp";
import { describeObstacle, type Obstacle } from "../run/obstacles";
import { showTab, useView } from "../state/view";
import { KEPT_BYTES } from "../storage/inputFiles";
import { texts } from "../texts";
import "./parts.css";

async function chooseAgain(files: UserFile[]): Promise<void> {
  await countFiles(files, await readIfMany(files));
}

/** Says why nothing has run, with the way on. */
export function ObstacleNotice({ obstacle }: { obstacle: Obstacle }) {
  const text = useTexts(texts).obstacles;
  const language = useLanguage();
  const tab = useView("tab");
  return (
    <div className="card obstacle">
      <p>{describeObstacle(obstacle, language, (problem) => describeProblem(problem, language))}</p>
      {obstacle.kind === "held" && tab !== "code" && (
        <button className="button small" onClick={() => showTab("code")}>
          {text.showCode}
        </button>
      )}
      {obstacle.kind === "held" && <HelpLink to="sharing/code-from-other-people" />}
      {obstacle.kind === "refusedSetting" && <ProblemHelp problem={obstacle.problem} />}
      {obstacle.kind === "missingFiles" && (
        <>
          <FileButton multiple onFiles={(files) => void chooseAgain(asUserFiles(files))}>
            {text.chooseFiles}
          </FileButton>
          <button className="button small quiet" onClick={() => void backToExample()}>
            {text.example}
          </button>
          <span className="setting-note">
            {text.whyMissing(KEPT_BYTES)} <HelpLink to="sharing/what-is-kept" />
          </span>
        </>
      )}
    </div>
  );
}
