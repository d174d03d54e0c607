import { useEffect, useLayoutEffect } from "react";
import { clip } from "../../../engine/clip";
import { parseAddress } from "../../core/address/format";
import { notify } from "../../core/notices";
import { currentWorkspace } from "../../core/state/store";
import { chooseDetail, markPlace, useView } from "../../core/state/view";
import type { Cursor, Position } from "../../core/stepping/cursor";
import { currentNavigation, goTo, useNavigation } from "../../core/stepping/navigation";
import { pause } from "../../core/stepping/playback";
import { sceneOf } from "../../core/stepping/scene";
import { storyOf } from "../../core/stepping/story";
import { useTexts } from "../../ui/language";
import { chosenIn, EMBEDDED, EMBEDDED_PANELS, embeddedPartOfPicture, panelsIn, roomFor } from "./embedParts";
import { stageStarts } from "./stageStarts";
import { toolTexts } from "./toolTexts";
import { useMode } from "./useMode";
import "./embed.css";

const { parts, unknown } = EMBEDDED;

/** Null while a chosen panel is on, or if none ever is. Otherwise the next step that has one, or else the first. */
function wayBack(position: Position): { cursor: Cursor; ahead: boolean } | null {
  if (chosenIn(sceneOf(position).stage).length > 0) return null;
  const story = storyOf(position.run);
  const starts = stageStarts(position.run).filter(({ stage }) => chosenIn(stage).length > 0);
  const next = starts.find(({ cursor }) => story.numberOf(cursor) > story.numberOf(position.cursor));
  return starts.length > 0 ? { cursor: (next ?? starts[0]).cursor, ahead: next !== undefined } : null;
}

/** A shared link brings a step of its own. */
function openOnPanels(): void {
  if (parseAddress(location.hash).share) return;
  if (currentWorkspace().view.detail === "basics") return markPlace(embeddedPartOfPicture());
  const way = wayBack(currentNavigation().position!);
  if (way) void goTo(way.cursor);
}

/** A link that names `ring` means Internals, whether or not it says so. */
function suitDetail(): void {
  const missing = (detail: "basics" | "internals") => {
    const others = panelsIn(detail === "basics" ? "internals" : "basics");
    return others.filter((id) => parts.includes(id) && !panelsIn(detail).includes(id));
  };
  const [basics, internals] = [missing("basics"), missing("internals")];
  if (EMBEDDED_PANELS!.every((id) => id === "overview")) chooseDetail("basics");
  else if (basics.length !== internals.length) {
    chooseDetail(basics.length < internals.length ? "basics" : "internals");
  }
  const { detail } = currentWorkspace().view;
  const names = [...unknown, ...missing(detail)].join(", ");
  if (names)
    notify("opening", (language) => toolTexts[language].embed.unknown(clip(names), panelsIn(detail).join(", ")));
}

/** Takes the header's place in an embed. */
export default function EmbedBar() {
  const text = useTexts(toolTexts).embed;
  const detail = useView("detail");
  const position = useNavigation("position");
  const run = position?.run;
  const way = position && detail === "internals" && wayBack(position);
  useMode("embed");
  useLayoutEffect(() => {
    const { dataset, style } = document.documentElement;
    dataset.embed = parts.join(" ");
    for (const [side, rem] of Object.entries(roomFor(parts, detail))) style.setProperty(`--${side}`, String(rem));
  }, [detail]);
  useEffect(() => {
    if (!run) return;
    suitDetail();
    openOnPanels();
  }, [run]);
  useEffect(() => {
    // A file dropped on an embed would lead to a tab that it has no way back from.
    const ignore = (event: Event) => (event.preventDefault(), event.stopImmediatePropagation());
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "drop"])
      addEventListener(type, ignore, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <header className="embed-bar">
      <h1 id="tab-step">
        <img src="./icon.svg" alt="" /> Spillway
      </h1>
      {way && (
        <p>
          {text.away}{" "}
          <button className="link" onClick={() => (pause(), void goTo(way.cursor))}>
            {way.ahead ? text.ahead : text.again}
          </button>
        </p>
      )}
      <a className="link" href={location.href.replace(/([#&])embed(=[^&]*)?(&|$)/, "$1")} target="_blank">
        {text.open}
      </a>
    </header>
  );
}
