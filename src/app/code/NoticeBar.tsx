import { defineTexts } from "../../wording/language";
import { useLanguage } from "../state/preferences";
import { Icon } from "../ui/Icon";
import { dismissNotice, useNotice } from "./notices";
import "./notice.css";

const dismiss = defineTexts("Dismiss", "关闭提示");

export function NoticeBar() {
  const language = useLanguage();
  const { notice } = useNotice();
  if (!notice) return null;
  const { message, action } = notice;
  return (
    <div role="alert" className="page-notice">
      <p>{message(language)}</p>
      {action && (
        <button
          className="button small"
          onClick={() => {
            dismissNotice();
            action.act();
          }}
        >
          {action.label[language]}
        </button>
      )}
      <button className="button small quiet" aria-label={dismiss[language]} onClick={dismissNotice}>
        <Icon name="close" />
      </button>
    </div>
  );
}
