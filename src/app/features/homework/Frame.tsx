import type { ReactNode } from "react";
import { HelpLink } from "../../core/help/HelpLink";
import type { HelpPlace } from "../../core/help/places";
import { openDesk } from "../../core/state/view";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { texts } from "./texts";

interface FrameProps {
  title: string;
  help: HelpPlace;
  tools?: ReactNode;
  children: ReactNode;
}

export function Frame({ title, help, tools, children }: FrameProps) {
  const text = useTexts(texts);
  return (
    <div className="homework">
      <header>
        <button className="button quiet" aria-label={text.back} title={text.back} onClick={() => openDesk()}>
          <Icon name="back" />
        </button>
        <h2 className="truncate">{title}</h2>
        <HelpLink to={help} className="link muted" />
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
