import type { OpenInput } from "../input/splits";
import type { Disk } from "../storage/disk";
import type { IFileWriter } from "../ifile/ifileWriter";
import { Scratch } from "../storage/scratch";
import { newWriter } from "../ifile/newWriter";
import { JobCalls } from "../job/jobCalls";
import { TaskOutput } from "../output/taskOutput";
import type { TaskId, TaskOutline } from "../outline";
import { JobError } from "../problems";
import { StepCounter } from "../stepCounter";
import { STEP_KINDS } from "../steps";
import { type Config, resolveConfig } from "../config/config";
import { type CounterValues, UserCounters } from "../job/counters";
import type { Job } from "../job/defineJob";
import { type Settings } from "../config/settings";
import type { Reading } from "./reading";
import { LoadedSideFile } from "./loadedSideFile";
import { TaskLog } from "./taskLog";

/** How far the promises that job code left behind are followed, to hear of a write from one of them. */
const PROMISE_TURNS = 64;

/** All that an attempt depends on, besides its input. */
export interface TaskSetup {
  /** A fresh instance of the job. */
  job: Job;
  settings: Settings;
  /** By the names that the job asks for. */
  sideFiles: Map<string, OpenInput>;
  /** The serialized keys at which the partitions of a total order begin. */
  cuts?: Uint8Array[];
  /** Where this instance of the job prints. */
  log?: TaskLog;
  /** What its `table` and `words` know. */
  reading?: Reading;
  scratch: Disk;
  /** Receives `file.out` or the part file. */
  output: Disk;
  /** Receives the row file, for those who will browse the output. */
  rows?: Disk;
  /** Without `rows`, those of any named outputs are kept in the scratch file. Most maps have none. */
  keepsRows?: boolean;
  /** Nobody will step through the task or list its spills, so its outline may be brief. */
  brief?: boolean;
}

/** What map and reduce attempts share. Its fields are public so that a probe can read them. */
export abstract class Task {
  readonly job: Job;
  readonly config: Config;
  readonly steps: StepCounter;
  readonly scratch: Scratch;
  readonly calls = new JobCalls();
  readonly output: TaskOutput;
  /** For spills and intermediate merge passes, of which one is written at a time. */
  readonly writer: IFileWriter;
  readonly userCounters: UserCounters;
  readonly log: TaskLog;
  readonly sideFiles = new Map<string, LoadedSideFile>();
  fileName = "";
  uniqueFileName = "";
  private refusedWrite: JobError | null = null;

  constructor(
    readonly id: TaskId,
    readonly setup: TaskSetup,
  ) {
    this.job = setup.job;
    this.config = resolveConfig(setup.settings);
    this.steps = new StepCounter(setup.brief);
    this.userCounters = new UserCounters(this.config.reducers > 0);
    this.scratch = new Scratch(setup.scratch);
    this.output = new TaskOutput(this);
    this.writer = newWriter(this.config.compressMapOutput);
    this.log = setup.log ?? new TaskLog();
    this.log.steps = this.steps;
    setup.reading?.start(this.config, setup.sideFiles);
  }

  /** From 0 to 1, weighted by phase as Hadoop does. */
  abstract progress(): number;
  protected abstract frameworkCounters(): CounterValues["framework"];
  protected abstract execute(): Promise<void>;

  async run(): Promise<void> {
    try {
      for (const [name, file] of this.setup.sideFiles) {
        this.sideFiles.set(name, await LoadedSideFile.read(file, this.config.replaceBadBytes));
      }
      await this.execute();
      for (let turn = 0; turn < PROMISE_TURNS; turn++) await null;
      if (this.refusedWrite) throw this.refusedWrite;
    } catch (error) {
      this.steps.mark({ kind: "fail" });
      throw error;
    }
  }

  /** Fails the task for a write from outside the context's own calls. It does not throw, since a callback's error reaches nobody. */
  refuseWrite(): void {
    this.refusedWrite ??= new JobError({ code: "lateWrite" });
  }

  counters(): CounterValues {
    return { framework: this.frameworkCounters(), user: this.userCounters.values() };
  }

  outline(): TaskOutline {
    const { steps, log } = this;
    const tallies = Object.fromEntries(STEP_KINDS.map((kind) => [kind, steps.tally(kind)])) as TaskOutline["tallies"];
    return {
      ...this.id,
      steps: steps.count,
      tallies,
      marks: steps.marks,
      counters: this.counters(),
      log: log.lines,
      droppedLogLines: log.dropped,
      passedOver: this.setup.reading?.tables.passedOver(),
    };
  }
}
