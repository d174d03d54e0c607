import { parseSettings } from "../../engine/config/settings";
import type { Job } from "../../engine/job/defineJob";
import { Reading } from "../../engine/task/reading";
import { TaskLog } from "../../engine/task/taskLog";
import { seededRandom } from "../../engine/random";
import { DriverPaused, type JobOutcome, type Submission } from "../../languages/driver";
import type { LoadedProgram, ProgramInstance, Surroundings } from "../../languages/library";
import { DRIVER_LIMITS } from "../limits";
import { RunError } from "../problems";
import type { FinishedJob, History } from "../run";
import type { Tools } from "../tools";
import type { Entries } from "./fileTree";
import { findJobFiles, type JobFiles } from "./jobFiles";
import { joinPath, plainPath } from "./paths";
import { fileOfBytes, PrivateFiles } from "./privateFiles";

/** What a driver and a task each have of their own. */
export type Voice = Pick<Surroundings, "random" | "console">;

/** How the files stood after the runtime had looked through or changed them. Null if that threw. */
export type Stage = Entries | null;

/** One start of a driver. It is told what its earlier jobs did, and is paused at the first that has yet to run. */
export class DriverPass {
  readonly files: PrivateFiles;
  /** The `step` of its lines is how many jobs had ended. */
  readonly log = new TaskLog(DRIVER_LIMITS.printedLines, DRIVER_LIMITS.printedLineLength);
  readonly reading = new Reading();
  instance?: ProgramInstance;
  next?: { submission: Submission; job: Job };
  /** What the latest job reads. A pass that is given its stages does not look. */
  jobFiles?: JobFiles;
  /** It has done work that a pass with its stages would skip. */
  hasPrepared = false;
  /** Of a driver that came to its end. */
  exitStatus?: number;
  /** The job of a paused driver goes on to be a task's, which then puts its own here. */
  voice: Voice;
  private readonly ended = { count: 0 };
  private paused = false;
  private stagesPassed = 0;

  /** With the `stages` of an earlier pass over the same history, its time does not follow the number of files. */
  constructor(
    private readonly history: History,
    private readonly tools: Pick<Tools, "readNow" | "lookIn">,
    readonly stages: Stage[] = [],
  ) {
    this.files = new PrivateFiles(tools, history.inputs);
    this.log.steps = this.ended;
    this.voice = { random: seededRandom(parseSettings(history.settings).seed), console: this.log.console() };
  }

  run(program: LoadedProgram): void {
    const { args, settings, bindings, aside = [] } = this.history;
    this.stage(() => {
      this.files.bindings.placeInputs();
      this.files.bindings.use(aside.map((input) => ({ input })));
      for (const binding of bindings) this.files.bindings.bind(binding);
    });
    const print = (...parts: unknown[]) => this.voice.console.log(...parts);
    const instance = program.instantiate({
      random: () => this.voice.random(),
      console: { log: print, info: print, warn: print, error: print, debug: print },
      files: this.files,
      reading: this.reading,
      lookIn: this.tools.lookIn,
    });
    this.instance = instance;
    try {
      const submit = (submission: Submission, job: Job) => this.submit(submission, job);
      const prepareFiles = (work: () => void) => this.prepareFiles(work);
      const status = instance.drive({ args: [...args], settings: { ...settings }, submit, prepareFiles });
      if (!this.paused) this.exitStatus = status;
    } catch (error) {
      if (!this.paused && !(error instanceof DriverPaused)) throw error;
    }
  }

  private submit(submission: Submission, job: Job): JobOutcome {
    const { jobs, settings } = this.history;
    const round = this.ended.count;
    // A run ends with its first failed job. The driver hears of that only so that it can have its say.
    if (this.paused || jobs[round - 1]?.succeeded === false) this.pause();
    this.stage(() => (this.jobFiles = findJobFiles(submission, settings, this.files)));
    if (round === jobs.length) {
      if (round === DRIVER_LIMITS.rounds) throw new RunError({ code: "tooManyRounds", limit: round });
      this.next = { submission: structuredClone(submission), job };
      this.stage(() => this.addLinks(this.jobFiles!));
      this.pause();
    }
    const finished = jobs[round];
    if (JSON.stringify(submission) !== JSON.stringify(finished.submission)) {
      throw new RunError({ code: "driverDiverged" });
    }
    if (finished.succeeded) this.stage(() => this.addOutput(finished));
    this.ended.count++;
    return { succeeded: finished.succeeded, counters: structuredClone(finished.counters) };
  }

  private prepareFiles(work: () => void): void {
    if (this.paused) return work();
    try {
      this.hasPrepared ||= this.stagesPassed === this.stages.length;
      this.stage(work);
    } finally {
      // The work may have drawn numbers, and the driver must go on alike without it.
      this.voice.random = seededRandom(parseSettings(this.history.settings).seed, this.stagesPassed);
    }
  }

  private stage(change: () => void): void {
    const { tree } = this.files;
    const at = this.stagesPassed++;
    const known = this.stages[at];
    if (known) return tree.restore(known);
    // A program may catch and change what is thrown, so each pass throws its own.
    this.stages[at] = null;
    change();
    this.stages[at] = tree.snapshot();
  }

  /** Nothing that the driver's `catch` and `finally` do from here on is of any effect. */
  private pause(): never {
    this.paused = this.files.readOnly = true;
    this.voice = { ...this.voice, console: new TaskLog(0).console() };
    throw new DriverPaused();
  }

  /** Hadoop links each cache file into a task's working folder. */
  private addLinks({ links }: JobFiles): void {
    const { tree } = this.files;
    for (const [link, path] of links) for (const [name, file] of tree.below(path)) tree.put(joinPath(link, name), file);
  }

  private addOutput({ submission, files }: FinishedJob): void {
    const folder = plainPath(submission.output);
    for (const file of files) this.files.tree.put(file.name, file);
    const marker = joinPath(folder, "_SUCCESS");
    this.files.tree.put(marker, fileOfBytes(marker, new Uint8Array(0)));
  }
}
