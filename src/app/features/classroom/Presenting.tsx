import { useEffect } from "react";
import { setPresenting } from "../../core/address/history";
import { currentWorkspace } from "../../core/state/store";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { toolTexts } from "./toolTexts";
import { useMode } from "./useMode";
import "./presenting.css";

/** Escape first closes whatever is open over the panels. */
function stopOnEscape({ key }: KeyboardEvent): void {
  if (key !== "Escape" || currentWorkspace().view.enlarged) return;
  if (!document.querySelector("dialog[open], :popover-open, .cluster-view, .cm-focused")) setPresenting(false);
}

/** The presenting mode, and its button in the header. */
export default function Presenting() {
  const text = useTexts(toolTexts).presenting;
  useMode("present");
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
      <button className="button" aria-keyshortcuts="Escape" onClick={() => setPresenting(false)}>
        <Icon name="close" /> {text.stop}
      </button>
    </div>
  );
}
