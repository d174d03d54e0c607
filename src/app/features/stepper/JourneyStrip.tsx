import { memo, useEffect } from "react";
import type { Stop } from "../../../engine/inspect/journey";
import { clip } from "../../../engine/clip";
import { formatCount } from "../../../wording/numbers";
import { PartitionBadge } from "../../core/parts/Partition";
import { follow } from "../../core/state/view";
import { goTo } from "../../core/stepping/navigation";
import { useScene } from "../../core/stepping/scene";
import { KEY_KINDS } from "../../core/stepping/stepSizes";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { RunToButtons } from "./controls/RunToMenu";
import { visible } from "./parts/Chip";
import type { Leg } from "./searchForKey";
import { texts } from "./texts";
import { useJourney } from "./useJourney";

export function JourneyStrip({ followed }: { followed: string }) {
  const text = useTexts(texts).journey;
  const { occurrence } = useTexts(texts).controls;
  const { run, cursor } = useScene();
  const { legs, unlisted, searched } = useJourney(run, cursor.job, followed);
  const isNowhere = searched === 1 && legs.length === 0;
  useNearestSpelling(followed, isNowhere);
  return (
    <section className="journey card" aria-label={text.name}>
      <h2 className="mono truncate">
        <span data-followed>{visible(followed) || "“”"}</span>
      </h2>
      <RunToButtons name={occurrence} target={{ kinds: KEY_KINDS, key: followed }} />
      <ol aria-label={text.stops}>
        {legs.map((leg) => {
          const here = leg.task.type === cursor.task?.type && leg.task.index === cursor.task.index;
          return (
            <LegStops
              key={`${leg.task.type} ${leg.task.index}`}
              leg={leg}
              job={cursor.job}
              step={here ? cursor.step : -1}
            />
          );
        })}
        {unlisted > 0 && <li className="muted">{text.more(formatCount(unlisted))}</li>}
        {isNowhere && <li className="muted">{text.nowhere}</li>}
      </ol>
      {searched < 1 && <progress aria-label={text.searching} value={searched} />}
      <button className="button small quiet" aria-label={text.stop} title={text.stop} onClick={() => follow(null)}>
        <Icon name="close" />
      </button>
    </section>
  );
}

const LegStops = memo(function LegStops({
  leg: { task, stops, unlisted },
  job,
  step,
}: {
  leg: Leg;
  job: number;
  step: number;
}) {
  const text = useTexts(texts).journey;
  return (
    <li>
      <b>
        {task.type} {task.type === "reduce" ? <PartitionBadge partition={task.index} /> : task.index}
      </b>
      {stops.map((stop) => (
        <button
          key={`${stop.place} ${stop.step}`}
          aria-current={stop.step === step ? "step" : undefined}
          onClick={() => void goTo({ job, task, step: stop.step })}
        >
          {text.places[stop.place](formatCount(stop.at))}
          {stop.place !== "transfer" && <Amount stop={stop} />}
        </button>
      ))}
      {unlisted > 0 && <span className="muted">{text.more(formatCount(unlisted))}</span>}
    </li>
  );
});

const VALUE_LENGTH = 16;

/** What a stop makes of the key: its values, or how often a line has it. */
function Amount({ stop: { values, records } }: { stop: Stop }) {
  const text = useTexts(texts).journey;
  if (values.every((value) => value === "")) return records > 1 && ` ×${formatCount(records)}`;
  return (
    <>
      : <b>{values.map((value) => visible(clip(value, VALUE_LENGTH))).join(", ")}</b>
      {records > values.length && ` ${text.more(formatCount(records - values.length))}`}
    </>
  );
}

/** A job may trim its words or fold their case, so a key that is nowhere as it was typed is tried that way. */
function useNearestSpelling(key: string, isNowhere: boolean): void {
  useEffect(() => {
    const next = [key.trim(), key.toLowerCase()].find((spelling) => spelling !== key);
    if (isNowhere && next) follow(next);
  }, [key, isNowhere]);
}
