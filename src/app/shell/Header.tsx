import type { KeyboardEvent } from "react";
import { LANGUAGE_NAMES, LANGUAGES } from "../../wording/language";
import { endErrand } from "../core/actions/errand";
import { HelpLink } from "../core/help/HelpLink";
import { currentWorkspace } from "../core/state/store";
import { showTab, useView } from "../core/state/view";
import { prefer, preferLanguage } from "../core/storage/preferences";
import { type Tab, TABS } from "../core/workspace/workspace";
import { ClassroomMenu } from "../features/classroom/ClassroomMenu";
import { ShareButton } from "../features/share/ShareButton";
import { Icon } from "../ui/Icon";
import { useLanguage, useTexts } from "../ui/language";
import { texts } from "./texts";

export function Header() {
  const text = useTexts(texts).header;
  const other = LANGUAGES[(LANGUAGES.indexOf(useLanguage()) + 1) % LANGUAGES.length];
  const toggleTheme = () => prefer({ theme: document.documentElement.dataset.theme === "dark" ? "light" : "dark" });
  return (
    <header className="header">
      <h1>
        <img src="./icon.svg" alt="" /> Spillway
      </h1>
      <p className="tagline">{text.tagline}</p>
      <Tabs label={text.pages} />
      <div className="header-tools">
        <ShareButton />
        <ClassroomMenu />
        <HelpLink to="" className="button quiet">
          {text.help}
        </HelpLink>
        <button className="button quiet" lang={other} onClick={() => void preferLanguage(other)}>
          {LANGUAGE_NAMES[other].name}
        </button>
        <button className="button quiet" aria-label={text.theme} title={text.theme} onClick={toggleTheme}>
          <Icon name="theme" />
        </button>
      </div>
    </header>
  );
}

function choose(tab: Tab): void {
  if (tab === "lessons" && currentWorkspace().errand) void endErrand();
  else showTab(tab);
}

function Tabs({ label }: { label: string }) {
  const names = useTexts(texts).tabs;
  const tab = useView("tab");
  // Every tab is a tab stop, which leaves the arrow keys to the stepper.
  const onKeyDown = (event: KeyboardEvent) => {
    const move = tab === "step" ? 0 : ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0);
    if (move === 0) return;
    const id = TABS.at((TABS.indexOf(tab) + move) % TABS.length)!;
    event.preventDefault();
    choose(id);
    document.getElementById(`tab-${id}`)?.focus();
  };
  return (
    <div role="tablist" aria-label={label} className="tabs" onKeyDown={onKeyDown}>
      {TABS.map((id) => (
        <button
          key={id}
          id={`tab-${id}`}
          role="tab"
          aria-selected={id === tab}
          aria-controls="page"
          onClick={() => choose(id)}
        >
          {names[id]}
        </button>
      ))}
    </div>
  );
}
