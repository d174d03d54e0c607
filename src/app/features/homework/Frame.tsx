import type { ReactNode } from "react";
import { openDesk } from "../../core/state/view";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { texts } from "./texts";

export function Frame({ title, tools, children }: { title: string; tools?: ReactNode; children: ReactNode }) {
  const text = useTexts(texts);
  return (
    <div className="homework">
      <header>
        <button className="button quiet" aria-label={text.back} title={text.back} onClick={() => openDesk()}>
          <Icon name="back" />
        </button>
        <h2 className="truncate">{title}</h2>
        {tools}
      </header>
      {children}
    </div>
  );
}

export function Alert({ children }: { children: ReactNode }) {
  return (
    <div role="alert" className="homework-alert">
      {children}
    </div>
  );
}
