import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { returnFromErrand } from "../actions/errand";
import { useWorkspace } from "../state/store";
import { texts } from "./texts";
import "./errand.css";

/** The way back from the step at which an answer went wrong. */
export default function ErrandBar() {
  const text = useTexts(texts).errand;
  const errand = useWorkspace((workspace) => workspace.errand);
  return (
    <div className="errand">
      <button className="button small primary" onClick={() => void returnFromErrand()}>
        <Icon name="back" /> {errand?.challenge ? text.backToLesson : errand?.work ? text.back : text.backToAnswer}
      </button>
      <p className="truncate">{text.about}</p>
    </div>
  );
}
