import { minIndex } from "d3-array";
import { type MarkOf, marksOf, type TaskOutline } from "../engine/outline";
import { runUntil } from "./clock";
import type { Pace } from "./pace";
import type { Attempt, Shuffle } from "./schedule";

/** What a reducer can learn from the rest of the cluster, and tell it. */
export interface Network {
  pace: Pace;
  outputOf(map: number): Attempt | null;
  isDead(node: number): boolean;
  reportFailure(reducer: Attempt, source: Attempt, retrySeconds: number): void;
}

/** The copy phase of one reduce attempt. It requests the outputs in the order in which the engine fetched them. */
export class Copier {
  readonly shuffle: Shuffle = { fetches: [], failedFetches: 0, waits: [], sortStart: Infinity, reduceStart: Infinity };
  private readonly marks: MarkOf<"fetch">[];
  /** When each fetcher thread is next idle. */
  private readonly fetchers: number[];
  /** When each host may next be asked: it serves one fetcher at a time, and is left alone after a failure. */
  private readonly hosts: number[] = [];
  private readonly failures = new Map<Attempt, number>();

  constructor(
    private readonly attempt: Attempt,
    outline: TaskOutline,
    parallelCopies: number,
    private readonly stepSeconds: number,
    private readonly network: Network,
  ) {
    this.marks = marksOf(outline, "fetch");
    this.fetchers = new Array<number>(parallelCopies).fill(0);
  }

  /** Requests all that it can now. Gives the time to try again, or null once every fetch is under way. */
  advance(now: number): number | null {
    const { marks, fetchers, hosts, network, shuffle } = this;
    while (shuffle.fetches.length < marks.length) {
      const mark = marks[shuffle.fetches.length];
      const source = network.outputOf(mark.map);
      if (!source || network.isDead(source.node)) this.beginWait(now);
      if (!source) return Infinity;
      const fetcher = minIndex(fetchers);
      const ready = Math.max(fetchers[fetcher], hosts[source.node] ?? 0);
      if (ready > now) return ready;
      if (network.isDead(source.node)) {
        this.fail(source, now);
        continue;
      }
      this.endWait(now);
      fetchers[fetcher] = hosts[source.node] = now + network.pace.fetchSeconds(mark.entry.partLength);
      shuffle.fetches.push({ map: mark.map, attempt: source.number, time: now });
      this.receive(mark.step, fetchers[fetcher]);
    }
    return null;
  }

  endWait(now: number): void {
    const { waits } = this.shuffle;
    const wait = waits.at(-1);
    if (wait?.end !== Infinity) return;
    if (now > wait.start) wait.end = now;
    else waits.pop();
  }

  /** A wait begins once what is already under way has arrived and been merged. */
  private beginWait(now: number): void {
    const { waits } = this.shuffle;
    if (waits.at(-1)?.end === Infinity) return;
    waits.push({ start: Math.max(now, this.attempt.clock.times.at(-1)!), end: Infinity });
  }

  /** A segment that arrives early is held until those before it have been taken in. */
  private receive(step: number, arrival: number): void {
    const { clock } = this.attempt;
    const idle = runUntil(clock, step - 1, this.stepSeconds);
    runUntil(clock, step, Math.max(this.stepSeconds, arrival - idle));
    const next = this.marks[this.shuffle.fetches.length];
    if (next) runUntil(clock, next.step - 1, this.stepSeconds);
  }

  private fail(source: Attempt, now: number): void {
    const failures = (this.failures.get(source) ?? 0) + 1;
    const retrySeconds = Math.min(10 * 1.3 ** failures, 60);
    this.failures.set(source, failures);
    this.hosts[source.node] = now + retrySeconds;
    this.shuffle.failedFetches++;
    this.network.reportFailure(this.attempt, source, retrySeconds);
  }
}
