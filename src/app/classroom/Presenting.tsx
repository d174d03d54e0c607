import { useEffect } from "react";
import { defineTexts } from "../../wording/language";
import { usePreferences, useTexts } from "../state/preferences";
import { useSession } from "../state/session";
import type { Position } from "../step/cursor";
import { useLayout } from "../step/layout";
import { sceneOf } from "../step/scene";
import { Icon } from "../ui/Icon";
import { largePanels } from "./largePanels";
import { setPresenting } from "./modes";
import { useMode } from "./useMode";
import "./presenting.css";

const texts = defineTexts(
  { overview: "Whole job", stop: "Stop presenting" },
  { overview: "作业全貌", stop: "退出演示" },
);

function choose(position: Position) {
  const { stage, frame } = sceneOf(position);
  return largePanels(stage, frame?.kind, usePreferences.getState().detail, useLayout.getState());
}

/** Escape first closes whatever is open over the panels. */
function stopOnEscape({ key }: KeyboardEvent): void {
  if (key !== "Escape" || useLayout.getState().enlarged) return;
  if (!document.querySelector("dialog[open], :popover-open, .cluster-view, .cm-focused")) setPresenting(false);
}

/** The presenting mode, and its buttons in the header. */
export default function Presenting() {
  const text = useTexts(texts);
  const stepping = useSession((session) => session.tab === "step");
  const whole = useLayout((layout) => layout.enlarged === "overview");
  useMode("present", choose);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", stopOnEscape, { signal, capture: true });
    // In full screen the browser keeps Escape to itself.
    addEventListener("fullscreenchange", () => !document.fullscreenElement && setPresenting(false), { signal });
    return () => {
      listening.abort();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, []);
  return (
    <div className="presenting-tools">
      {stepping && (
        <button
          className="button"
          aria-pressed={whole}
          onClick={() => useLayout.setState({ enlarged: whole ? null : "overview" })}
        >
          {text.overview}
        </button>
      )}
      <button className="button" aria-keyshortcuts="Escape" onClick={() => setPresenting(false)}>
        <Icon name="close" /> {text.stop}
      </button>
    </div>
  );
}
