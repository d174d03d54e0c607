import { defineTexts } from "../../wording/language";
import { useIsHeld } from "../share/trust";
import { FailureNotice } from "../shell/FailureNotice";
import { useTexts } from "../state/preferences";
import { useSession } from "../state/session";

const texts = defineTexts(
  { held: "This job's code came from someone else, and runs only once you accept it.", show: "Show the code" },
  { held: "这个作业的代码来自别人，你确认之后才会运行。", show: "查看代码" },
);

/** Says why there is nothing to step through. */
export function NoSteps() {
  const text = useTexts(texts);
  const failure = useSession((session) => session.run?.failure);
  const held = useIsHeld(useSession((session) => session.setup.source));
  if (!held) return failure && <FailureNotice failure={failure} />;
  return (
    <div className="placeholder">
      <p>
        {text.held}{" "}
        <button className="button" onClick={() => useSession.setState({ tab: "code" })}>
          {text.show}
        </button>
      </p>
    </div>
  );
}
