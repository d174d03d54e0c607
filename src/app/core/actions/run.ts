import { loadFailureWording } from "../failureWording";
import { notify } from "../notices";
import { describeObstacle, obstacleTo } from "../run/obstacles";
import { start } from "../run/session";
import { currentWorkspace } from "../state/store";
import { showTab } from "../state/view";
import { texts } from "../texts";

/** The Run button. If nothing can run, it says why. */
export function run(): void {
  const obstacle = obstacleTo(currentWorkspace().setup);
  if (obstacle?.kind === "held") {
    showTab("code");
    notify("held", (language) => texts[language].acceptFirst);
  } else if (obstacle) {
    void loadFailureWording().then(({ describeProblem }) =>
      notify(obstacle.kind === "missingFiles" ? "input" : "settings", (language) =>
        describeObstacle(obstacle, language, (problem) => describeProblem(problem, language)),
      ),
    );
  }
  void start();
}
