import { useEffect, useRef } from "react";
import type { Script } from "../../../lessons/script";
import { leaveLesson, lookAround, predict } from "../../core/actions/lesson";
import { Prose } from "../../core/parts/Prose";
import { currentWorkspace, useWorkspace } from "../../core/state/store";
import { useView } from "../../core/state/view";
import type { LessonPlace } from "../../core/workspace/workspace";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { ChallengeBody } from "./ChallengeBody";
import type { Listing } from "./listings";
import { goToStop, usePlayer } from "./player";
import { texts } from "./texts";
import "./lesson.css";

export default function LessonBar() {
  const place = useWorkspace(({ lesson }) => lesson);
  const { listing, script } = usePlayer();
  return place && listing?.link === place.link && <Bar place={place} listing={listing} script={script} />;
}

function Bar({ place, listing, script }: { place: LessonPlace; listing: Listing; script: Script | null }) {
  const text = useTexts(texts);
  const { number } = listing;
  const title = useTexts(listing.lesson.title);
  const index = place.stop;
  const moving = place.phase === "turning" || !script;
  const elsewhere = useView("tab") !== "step";
  const away = !moving && (place.phase === "exploring" || elsewhere);
  const stop = script?.stops.at(index);
  const phase = away ? "away" : phaseOf(script, index);
  const bar = useRef<HTMLElement>(null);
  useRemote(!away);
  // The button that was pressed may have gone with its stop.
  useEffect(() => {
    if (document.activeElement === document.body) bar.current!.focus();
  }, [index, phase]);
  return (
    <section
      ref={bar}
      className="lesson card"
      aria-label={text.region}
      aria-busy={moving}
      data-phase={phase}
      data-asking={!away && Boolean(stop?.question)}
      tabIndex={-1}
    >
      <header>
        <h2 className="truncate">
          {number !== null && <span className="muted">{text.numbered(number)} · </span>}
          {title}
        </h2>
        {away ? <p className="muted truncate">{text.exploring}</p> : script && <Stops script={script} index={index} />}
        {away ? (
          <button className="button small primary" onClick={() => goToStop(index)}>
            {text.resume}
          </button>
        ) : (
          <button className="button small quiet" disabled={moving} onClick={lookAround}>
            {text.explore}
          </button>
        )}
        <button
          className="button small quiet"
          aria-label={text.leave}
          title={text.leave}
          onClick={() => void leaveLesson()}
        >
          <Icon name="close" />
        </button>
      </header>
      {!script ? (
        <p className="muted">{text.preparing}</p>
      ) : away ? null : stop ? (
        <StopBody place={place} script={script} />
      ) : (
        <ChallengeBody number={number} script={script} />
      )}
    </section>
  );
}

/** Decides how much of the page the lesson takes. */
function phaseOf(script: Script | null, index: number): string {
  if (!script) return "preparing";
  return index < script.stops.length ? "stop" : script.challenge.code ? "code" : "challenge";
}

function Stops({ script, index }: { script: Script; index: number }) {
  const text = useTexts(texts);
  return (
    <ol className="lesson-stops">
      {[...script.stops.map((_, i) => text.stop(i + 1)), text.challenge].map((name, i) => (
        <li key={i}>
          <button
            aria-label={name}
            title={name}
            aria-current={i === index && "step"}
            data-past={i < index}
            onClick={() => goToStop(i)}
          />
        </li>
      ))}
    </ol>
  );
}

function StopBody({ place: { stop: index, choices }, script }: { place: LessonPlace; script: Script }) {
  const text = useTexts(texts);
  const { text: words, question } = script.stops[index];
  const asked = script.stops[index - 1]?.question;
  const choice = choices[index - 1];
  const outcome = choice === undefined ? "answer" : choice === asked?.right ? "right" : "wrong";
  return (
    <div className="lesson-body">
      <div className="lesson-words" aria-live="polite">
        {asked && (
          <p className="lesson-outcome" data-outcome={outcome}>
            {outcome !== "answer" && <Icon name={outcome === "right" ? "check" : "close"} />} {text[outcome]}{" "}
            <b>
              <Prose text={asked.options[asked.right]} />
            </b>
          </p>
        )}
        <p className="lesson-text">
          <Prose text={words} />
        </p>
        {question && (
          <div className="lesson-options" role="group" aria-label={text.predict} key={index}>
            <span className="muted">{text.predict}</span>
            {question.options.map((option, i) => (
              <button key={i} className="button" onClick={() => predict(i)}>
                <span>
                  <Prose text={option} />
                </span>
              </button>
            ))}
          </div>
        )}
      </div>
      <div className="lesson-moves">
        <button
          className="button"
          aria-label={text.previous}
          title={text.previous}
          aria-disabled={index === 0}
          onClick={() => goToStop(index - 1)}
        >
          <Icon name="back" />
        </button>
        <button className={question ? "button" : "button primary"} onClick={() => goToStop(index + 1)}>
          {question ? text.reveal : text.next} <Icon name="forward" />
        </button>
      </div>
    </div>
  );
}

const MOVES = new Map([
  ["PageDown", 1],
  ["PageUp", -1],
  ["ArrowRight", 1],
  ["ArrowLeft", -1],
]);

/** A presenter's remote moves through the stops. It listens first, so that the stepper does not also move. */
function useRemote(enabled: boolean): void {
  useEffect(() => {
    if (!enabled) return;
    const onKeyDown = (event: KeyboardEvent) => {
      const move = MOVES.get(event.key);
      const typing = (event.target as Element).closest?.("input, select, textarea, [contenteditable], dialog");
      if (!move || typing || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) goToStop(currentWorkspace().lesson!.stop + move);
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [enabled]);
}
