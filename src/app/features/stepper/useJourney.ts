import { useEffect, useState } from "react";
import type { Run } from "../../../runtime/run";
import { replayerOf } from "../../core/stepping/replayers";
import { type KeyJourney, searchForKey } from "./searchForKey";

const NOTHING_YET: KeyJourney = { legs: [], unlisted: 0, searched: 0 };

export function useJourney(run: Run, job: number, key: string): KeyJourney {
  const [latest, setLatest] = useState<{ run: Run; job: number; key: string; journey: KeyJourney } | null>(null);
  useEffect(() => {
    const stop = new AbortController();
    let journey = NOTHING_YET;
    const report = (next: KeyJourney) =>
      !stop.signal.aborted && setLatest({ run, job, key, journey: (journey = next) });
    // A task that cannot be replayed ends the search with what has been found.
    searchForKey(replayerOf(run, job), key, stop.signal, report).catch(() => {
      report({ ...journey, searched: 1 });
      stop.abort();
    });
    return () => stop.abort();
  }, [run, job, key]);
  return latest?.run === run && latest.job === job && latest.key === key ? latest.journey : NOTHING_YET;
}
