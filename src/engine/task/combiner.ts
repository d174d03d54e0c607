import type { IFileWriter } from "../ifile/ifileWriter";
import { haveEqualBytes, type KeyOrder, type RecordStream } from "../ifile/records";
import { combinerOrder } from "../job/comparators";
import { hadoopError } from "../problems";
import { Step } from "../steps";
import { classNameOf } from "../writable/classNames";
import { describe } from "../writable/describe";
import type { Writable } from "../writable/writable";
import { GroupingIterator } from "./groupingIterator";
import { PairSerializer } from "./pairSerializer";
import { runReducer } from "./runReducer";
import type { Task } from "./task";
import type { PairSink } from "./taskContext";

/** Runs the job's combiner over sorted records. What it writes is neither sorted nor partitioned again. */
export class Combiner implements PairSink {
  /** The run in progress. */
  input: GroupingIterator | null = null;
  /** How many records all the runs have written. */
  records = 0;
  /** Whether it is sure that each key that it was given is among those that it wrote. */
  keptKeys = true;
  readonly serializer: PairSerializer;
  private earlierInputRecords = 0;
  /** The latest group of this run whose own key was written, so long as each before it had that too. */
  private keptGroups = 0;
  private writer: IFileWriter | null = null;
  private readonly order: KeyOrder;

  constructor(private readonly task: Task) {
    this.order = combinerOrder(task.job, task.calls);
    this.serializer = new PairSerializer(task.job.mapOutput);
  }

  get inputRecords(): number {
    return this.earlierInputRecords + (this.input?.records ?? 0);
  }

  run(records: RecordStream, writer: IFileWriter): void {
    const { job, scratch } = this.task;
    this.writer = writer;
    this.input = new GroupingIterator(records, job.mapOutput, this.order, scratch, null);
    this.keptGroups = 0;
    runReducer(this.task, "combine", this.input, this);
    this.keptKeys &&= this.order.natural && !this.input.ownLoop && this.keptGroups === this.input.groups;
    this.earlierInputRecords = this.inputRecords;
    this.input = null;
  }

  write(key: unknown, value: unknown): void {
    const types = this.task.job.mapOutput;
    if (!types.key.accepts(key)) throw wrongClass("key", key, types.key);
    if (!types.value.accepts(value)) throw wrongClass("value", value, types.value);
    const { input, serializer } = this;
    // Most combiners write the text that they were given, which need not be encoded again.
    const isGiven = typeof key === "string" && key === input!.key;
    const record = isGiven ? serializer.withRawKey(input!.rawKey, value) : serializer.serialize(key, value);
    if (input!.groups === this.keptGroups + 1 && (isGiven || haveEqualBytes(record, input!.rawKey))) this.keptGroups++;
    this.writer!.append(record);
    this.records++;
    this.task.steps.take(Step.combine);
  }
}

function wrongClass(side: string, value: unknown, type: Writable<unknown>): Error {
  const message = `wrong ${side} class: class ${classNameOf(value)} is not class ${type.className}`;
  return hadoopError(message, describe(value));
}
