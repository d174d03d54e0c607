import type { LanguageId } from "../../languages/program";
import type { SharedSpec, TaskSpec } from "../taskSpec";
import type { Host, WorkerPort } from "./host";
import { FailureError } from "../problems";
import { programCall } from "./programCall";
import { HADOOP_TIMEOUT_SECONDS, type Stall, Watchdog } from "./watchdog";
import type { FromWorker } from "../worker/serve";
import type { EventOf, Method, RequestOf, ResultOf } from "../worker/service";

export interface CallOptions<M extends Method> {
  /** The run whose files the call may create. */
  folder: string;
  signal?: AbortSignal;
  onEvent?: (event: EventOf<M>) => void;
}

export interface PoolOptions {
  /** Called each second while a program is stalled, and with null once it no longer is. */
  onStall?: (stall: Stall | null) => void;
  /** How long a stall may last, unless the settings say. Infinity leaves it to `stopStalled`. */
  timeoutSeconds?: number;
}

interface Call extends CallOptions<Method> {
  method: Method;
  request: unknown;
  /** Runs while it waits for a worker that is slow to start. */
  patience?: ReturnType<typeof setTimeout> | "over";
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

interface Slot {
  port: WorkerPort;
  language: LanguageId;
  call: Call | null;
  /** Runs while a cancelled call has yet to end. */
  killTimer?: ReturnType<typeof setTimeout>;
  watchdog?: Watchdog;
  /** That of its latest task. */
  shared?: SharedSpec;
  /** It has moved enough data to have grown large buffers. */
  grown?: boolean;
  /** It has written enough in one call for its code to have been compiled. */
  warm?: boolean;
  /** While a slow starter has yet to run anything: how much longer that is no stall. */
  startSeconds: number;
}

/** A cancelled call gets this long to end by itself, which keeps the worker and its compiled code. */
const GRACE_MILLISECONDS = 150;

/** After this many seconds with nothing to do, the pool ends all but a few workers that have stayed small. */
const IDLE_SECONDS = 10;
const WORKERS_KEPT = 2;
const GROWN_BYTES = 2 ** 23;
const WARM_BYTES = 2 ** 15;

/** Its workers serve the calls that run no program. */
const LIGHTEST_LANGUAGE: LanguageId = "typescript";

/** Its workers take a second to start, so a call waits this long for a busy one before it gets a new one. */
const SLOW_STARTER: LanguageId = "python";
const PATIENCE_MILLISECONDS = 400;
const MOST_START_SECONDS = 60;

/** Sending all of each spec would take time by the square of the number of inputs. */
function withoutKnown(request: unknown, slot: Slot): unknown {
  const { spec } = request as { spec?: TaskSpec };
  if (!spec) return request;
  const { program, origin, ...own } = spec;
  const isKnown = slot.shared?.program === program && slot.shared.origin === origin;
  slot.shared = { program, origin };
  return isKnown ? { ...(request as object), spec: own } : request;
}

/** One worker a core, started when first needed. Calls are served in the order made. */
export class WorkerPool {
  private readonly slots = new Set<Slot>();
  private readonly queue: Call[] = [];
  private calls = 0;
  /** Ticks once a second, from a call until the pool has been idle for a while. */
  private clock?: ReturnType<typeof setInterval>;
  private idleSeconds = 0;
  private isStalled = false;

  constructor(
    readonly host: Host,
    private readonly options: PoolOptions = {},
  ) {}

  call<M extends Method>(method: M, request: RequestOf<M>, options: CallOptions<M>): Promise<ResultOf<M>> {
    const { signal } = options;
    let onAbort = () => {};
    return new Promise<ResultOf<M>>((resolve, reject) => {
      signal?.throwIfAborted();
      const call = { ...options, method, request, resolve, reject } as Call;
      onAbort = () => this.cancel(call);
      signal?.addEventListener("abort", onAbort);
      this.queue.push(call);
      this.idleSeconds = 0;
      this.clock ??= setInterval(() => this.tick(), 1000);
      this.dispatch();
    }).finally(() => signal?.removeEventListener("abort", onAbort));
  }

  get warmWorkers(): number {
    return [...this.slots].filter(({ warm }) => warm).length;
  }

  /** Starts workers ahead of need, until `count` of them are for this language. */
  warmUp(count = this.host.cores, language = LIGHTEST_LANGUAGE): void {
    let ready = [...this.slots].filter((slot) => slot.language === language).length;
    while (ready < count && this.addSlot(language)) ready++;
  }

  /** Ends the workers. Later calls get new ones, which no earlier job has touched. */
  reset(): void {
    const stopped = new DOMException("The workers were stopped", "AbortError");
    for (const call of this.queue.splice(0)) call.reject(stopped);
    for (const slot of this.slots) this.retire(slot, stopped);
    this.stopClock();
  }

  /** Ends the idle workers that hold large buffers. Nothing else gives their memory back at once. */
  private freeMemory(): void {
    for (const slot of [...this.slots]) if (slot.grown && !slot.call) this.retire(slot, null);
  }

  /** Ends the idle workers, so that what they have loaded is gone. */
  renew(): void {
    for (const slot of [...this.slots]) if (!slot.call) this.retire(slot, null);
  }

  /** Fails each call that is getting no further, and says where it was. */
  stopStalled(): void {
    for (const slot of [...this.slots]) {
      const { call, watchdog } = slot;
      if (!call || !watchdog || watchdog.seconds <= 1) continue;
      const { where, seconds } = watchdog;
      this.retire(slot, new FailureError({ ...where, problem: { code: "endlessLoop", seconds, byUser: true } }));
    }
  }

  private tick(): void {
    const slots = [...this.slots];
    for (const slot of slots) {
      if (slot.startSeconds-- > 0) continue;
      const failure = slot.call && slot.watchdog?.tick();
      if (failure) this.retire(slot, new FailureError(failure));
    }
    this.reportStall();
    if (slots.some(({ call }) => call) || ++this.idleSeconds < IDLE_SECONDS) return;
    this.freeMemory();
    const costliestFirst = [...this.slots].sort(
      (a, b) => Number(b.language === SLOW_STARTER) - Number(a.language === SLOW_STARTER),
    );
    for (const slot of costliestFirst.slice(WORKERS_KEPT)) this.retire(slot, null);
    this.stopClock();
  }

  private reportStall(): void {
    const stall = [...this.slots].map(({ call, watchdog }) => call && watchdog?.stall).find(Boolean) ?? null;
    if (stall || this.isStalled) this.options.onStall?.(stall);
    this.isStalled = stall !== null;
  }

  private stopClock(): void {
    clearInterval(this.clock);
    this.clock = undefined;
  }

  private dispatch(): void {
    while (this.queue.length > 0) {
      const running = programCall(this.queue[0].request);
      const language = running?.program.source.language;
      if (language === SLOW_STARTER && this.waitsForBusy(language)) return;
      const slot = this.freeSlot(language);
      if (!slot) return;
      const { method, folder, request } = (slot.call = this.queue.shift()!);
      slot.watchdog = running && new Watchdog(running, this.options.timeoutSeconds ?? HADOOP_TIMEOUT_SECONDS);
      slot.port.post({ type: "call", id: this.calls++, method, folder, request: withoutKnown(request, slot) });
    }
  }

  private waitsForBusy(language: LanguageId): boolean {
    const own = [...this.slots].filter((slot) => slot.language === language);
    if (own.length === 0 || own.some(({ call }) => !call) || this.queue[0].patience === "over") return false;
    this.queue[0].patience ??= setTimeout(
      (first: Call) => {
        if (this.queue[0] === first) for (const call of this.queue) call.patience = "over";
        this.dispatch();
      },
      PATIENCE_MILLISECONDS,
      this.queue[0],
    );
    return true;
  }

  private freeSlot(language: LanguageId | undefined): Slot | undefined {
    const suits = (slot: Slot) => language === undefined || slot.language === language;
    return [...this.slots].find((slot) => !slot.call && suits(slot)) ?? this.addSlot(language ?? LIGHTEST_LANGUAGE);
  }

  /** An idle worker of another language gives way if there is no core to spare. */
  private addSlot(language: LanguageId): Slot | undefined {
    if (this.slots.size >= this.host.cores) {
      const spare = [...this.slots].find((slot) => !slot.call && slot.language !== language);
      if (!spare) return undefined;
      this.slots.delete(spare);
      spare.port.terminate();
    }
    return this.spawn(language);
  }

  private spawn(language: LanguageId): Slot {
    const port = this.host.spawn(
      (message) => this.receive(slot, message),
      (problem) => this.retire(slot, new FailureError({ ...slot.watchdog?.where, problem })),
      language,
    );
    const slot: Slot = { port, language, call: null, startSeconds: language === SLOW_STARTER ? MOST_START_SECONDS : 0 };
    this.slots.add(slot);
    return slot;
  }

  private receive(slot: Slot, message: FromWorker): void {
    const { call } = slot;
    if (!call || !this.slots.has(slot)) return;
    const { pulse } = message;
    slot.watchdog?.feed(pulse);
    if (message.type !== "pulse" || pulse.where?.line !== undefined) slot.startSeconds = 0;
    slot.grown ||= pulse.readBytes + pulse.writtenBytes > GROWN_BYTES;
    slot.warm ||= pulse.writtenBytes > WARM_BYTES;
    if (message.type === "pulse") return;
    if (message.type === "event") {
      if (!call.signal?.aborted) call.onEvent?.(message.event as never);
      return;
    }
    clearTimeout(slot.killTimer);
    slot.call = null;
    if (message.type === "result") call.resolve(message.result);
    else call.reject(new FailureError(message.failure));
    if (this.isStalled) this.reportStall();
    this.dispatch();
  }

  private cancel(call: Call): void {
    call.reject(call.signal?.reason);
    if (this.queue.includes(call)) this.queue.splice(this.queue.indexOf(call), 1);
    const slot = [...this.slots].find((candidate) => candidate.call === call);
    if (!slot) return;
    slot.port.post({ type: "cancel" });
    slot.killTimer = setTimeout(() => this.retire(slot, call.signal?.reason), GRACE_MILLISECONDS);
  }

  private retire(slot: Slot, reason: unknown): void {
    if (!this.slots.delete(slot)) return;
    clearTimeout(slot.killTimer);
    slot.port.terminate();
    slot.call?.reject(reason);
    if (this.isStalled) this.reportStall();
    this.dispatch();
  }
}
