import { JobError } from "../../engine/problems";
import { layerSettings, type Settings } from "../../engine/config/settings";
import { plainPath } from "../driver/paths";
import { toFailure } from "../failure";
import type { FileChoices } from "../fileChoices";
import { type Failure, FailureError, RunError } from "../problems";
import {
  countersOf,
  emptyRun,
  type FinishedJob,
  type History,
  type JobRun,
  partFiles,
  plainInput,
  type UserFile,
  type PrintedLine,
  type Run,
  type StoredInput,
  tasksOf,
} from "../run";
import type { DriveResult } from "../worker/drive";
import {
  type DriverRequest,
  firstHistory,
  inOneFolder,
  outputNameOf,
  settingsFor,
  sideFilesAmongInput,
} from "./driving";
import type { WorkerPool } from "./pool";
import { type RunProgress, runTasks } from "./runTasks";

export type { RunProgress };

/** A run whose inputs come prepared needs none of this, and the page opens with one. */
const loadInputs = () => import("./inputs");

/** Past this size of file, the second worker starts beside the first, and not once the maps are waiting for it. */
const WORTH_TWO_WORKERS = 2 ** 22;

export interface RunRequest extends DriverRequest {
  choices?: FileChoices;
  /** The files as an earlier run has prepared them, or a sample of those. */
  prepared?: StoredInput[];
  /** Settings to suit a job's input, which the job's own win over. */
  suggest?: (inputs: StoredInput[], round: number) => Settings;
  /** Keep the output's rows as records, for browsing. */
  rows?: boolean;
  trace?: boolean;
  /** The run will not be stepped through, nor its spills listed. It then has no limit on spills. */
  brief?: boolean;
}

export interface RunOptions {
  signal?: AbortSignal;
  /** See `gentleStart`. */
  startsGently?: boolean;
  onProgress?: (progress: RunProgress) => void;
  /** The lines that the driver has printed since this was last called. */
  onPrint?: (lines: PrintedLine[]) => void;
}

/**
 * Runs a program to its end. One that fails gives a run with a failure; only an abort throws.
 * The caller removes the run's folder when it has finished with it.
 */
export async function runJob(pool: WorkerPool, request: RunRequest, options: RunOptions = {}): Promise<Run> {
  const started = performance.now();
  // It arrives while the folder is being made. If it cannot, the run says so when it asks again.
  if (!request.prepared) loadInputs().catch(() => {});
  const run = emptyRun(request.program, await pool.host.createFolder());
  const runner = new Runner(pool, request, options, run);
  try {
    await runner.runProgram();
  } catch (error) {
    if (options.signal?.aborted) {
      await pool.host.removeFolder(run.folder);
      throw options.signal.reason;
    }
    const failure = toFailure(error);
    run.failure = await loadInputs().then(
      ({ withRefusals }) => withRefusals(pool, failure, runner.inputs, runner.calling),
      () => failure,
    );
    if (!request.program.source.args && mayWantArguments(run.failure)) run.failure.args = run.args;
  }
  run.milliseconds = performance.now() - started;
  return run;
}

/** A driver that lacks an argument prints its usage and ends, or reads past the end of `args`. */
function mayWantArguments({ problem, during }: Failure): boolean {
  if (problem.code === "noJob" || problem.code === "driverExited") return true;
  return during === "driver" && problem.code === "jobThrew" && problem.message.includes("ArrayIndexOutOfBounds");
}

/** Starts the driver, runs the job at which it pauses, and starts it again, until it ends. */
class Runner {
  inputs: StoredInput[] = [];
  readonly calling: { folder: string; signal?: AbortSignal };

  constructor(
    private readonly pool: WorkerPool,
    private readonly request: RunRequest,
    private readonly options: RunOptions,
    private readonly run: Run,
  ) {
    this.calling = { folder: run.folder, signal: options.signal };
  }

  async runProgram(): Promise<void> {
    const { pool, request, run } = this;
    if (request.files.some(({ data }) => data.size > WORTH_TWO_WORKERS))
      pool.warmUp(2, request.program.source.language);
    this.inputs = request.prepared ?? (await this.prepare());
    try {
      await this.runDriver([]);
      if (sideFilesAmongInput(run).length === 0) return;
    } catch (error) {
      if (this.options.signal?.aborted || sideFilesAmongInput(run).length === 0) throw error;
    }
    const aside = sideFilesAmongInput(run);
    Object.assign(run, { jobs: [], output: [] });
    await this.runDriver(aside);
  }

  private async runDriver(aside: string[]): Promise<void> {
    const { pool, run, calling } = this;
    let [history, result] = await this.start(aside);
    for (this.note(history, result); result.next; this.note(history, result)) {
      const { submission } = result.next;
      const withJob = (job: FinishedJob) => ({ ...history, jobs: [...result.jobs, job] });
      try {
        history = withJob(await this.runRound(history, result.next));
      } catch (error) {
        const failed = withJob({ submission, succeeded: false, counters: { framework: {}, user: [] }, files: [] });
        // The driver may have something to say about it.
        await this.drive(failed).then(
          (last) => this.note(failed, last),
          () => {},
        );
        throw error;
      }
      result = await this.drive(history);
    }
    if (result.failure) throw new FailureError(result.failure);
    const { status = 0, output = [] } = result.exit ?? {};
    if (status !== 0 && output.length === 0) throw new RunError({ code: "driverExited", status });
    if (!result.exit || run.jobs.length === 0) throw new RunError({ code: "noJob" });
    run.exitStatus = status;
    if (run.jobs.flatMap(tasksOf).some(({ outline }) => outline.passedOver))
      run.passedOver = await (await loadInputs()).listPassedLines(pool, run.jobs, calling);
    run.output = output;
  }

  /** The program's own settings may say how its files are to be read. */
  private async prepare(): Promise<StoredInput[]> {
    const { pool, request, calling } = this;
    const { program, settings } = request;
    const [own, { prepareInputs }] = await Promise.all([
      pool.call("jobSettings", { program, settings }, calling),
      loadInputs(),
    ]);
    const { inputs, notes } = await prepareInputs(pool, request, layerSettings(own, settings), calling, {
      forWorkers: true,
    });
    this.run.notes = notes;
    return inputs;
  }

  private async start(aside: string[]): Promise<[History, DriveResult]> {
    const history = { ...firstHistory(this.request, this.inputs), aside };
    const result = await this.drive(history);
    const other = this.request.program.source.args ? null : inOneFolder(history, result.next?.submission);
    const otherResult = other && (await this.drive(other));
    return otherResult?.next ? [other!, otherResult] : [history, result];
  }

  private drive(history: History): Promise<DriveResult> {
    const { pool, request, inputs, calling } = this;
    return pool.call("drive", { program: request.program, history, output: outputNameOf(request, inputs) }, calling);
  }

  private note({ args }: History, { printed, droppedLines, bindings }: DriveResult): void {
    const { run } = this;
    if (printed.length > run.printed.length) this.options.onPrint?.(printed.slice(run.printed.length));
    const all = [...bindings, ...run.jobs.flatMap(tasksOf).flatMap((task) => task.bindings ?? [])];
    const distinct = new Map(all.map((binding) => [binding.path, binding]));
    Object.assign(run, { args, printed, droppedLines, bindings: [...distinct.values()] });
  }

  private async runRound(history: History, next: NonNullable<DriveResult["next"]>): Promise<FinishedJob> {
    const { pool, request, run, calling } = this;
    const { program, suggest, rows = false, trace = false, brief } = request;
    const { submission, files, sideFiles } = next;
    const round = history.jobs.length;
    const origin = { history, submission, files };
    const inputs = await Promise.all(
      next.inputs.map((file) => (file.input === undefined ? this.unpacked(file) : file)),
    );
    const readsUsers = next.inputs.some(({ input }) => input !== undefined);
    const users = settingsFor(submission, readsUsers, request.settings);
    const settings = layerSettings(suggest?.(inputs, round) ?? {}, submission.settings, users);
    const plan = await pool.call("planJob", { program, origin, inputs, sideFiles, settings }, calling);
    const job: JobRun = { program, round, origin, inputs, plan, maps: [], reducers: [] };
    run.jobs.push(job);
    await runTasks(pool, job, { ...this.options, ...calling, keep: { rows, trace, brief } });
    const output = distinctFiles(partFiles(job)).map(({ name, data }) =>
      plainInput({ name: plainPath(`${submission.output}/${name}`), data }),
    );
    // Summing throws if the tasks together made more counters than a job may have.
    return { submission, succeeded: true, counters: countersOf(job), files: output };
  }

  /** An earlier job may have packed its output. */
  private async unpacked(file: StoredInput): Promise<StoredInput> {
    if (!file.name.endsWith(".gz")) return file;
    const { prepareInputs } = await loadInputs();
    return (await prepareInputs(this.pool, { files: [file] }, {}, this.calling)).inputs[0];
  }
}

/** One task's file would otherwise replace another's in silence. */
function distinctFiles(files: UserFile[]): UserFile[] {
  const names = new Set<string>();
  for (const { name } of files) {
    if (names.has(name)) throw new JobError({ code: "outputExists", path: name });
    names.add(name);
  }
  return files;
}
