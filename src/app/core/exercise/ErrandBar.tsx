import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { endErrand } from "../actions/errand";
import { useWorkspace } from "../state/store";
import { texts } from "./texts";
import "./errand.css";

/** The way back from the step at which an answer went wrong. */
export default function ErrandBar() {
  const text = useTexts(texts).errand;
  const isOwn = useWorkspace(({ errand }) => Boolean(errand?.work));
  return (
    <div className="errand">
      <button className="button small primary" onClick={() => void endErrand()}>
        <Icon name="back" /> {isOwn ? text.back : text.backToAnswer}
      </button>
      <p className="truncate">{text.about}</p>
    </div>
  );
}
