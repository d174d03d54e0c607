import type { Context, ReduceContext, Values } from "../../../../engine/job/context";
import type { Job } from "../../../../engine/job/defineJob";
import { JobError } from "../../../../engine/problems";
import type { JavaClass } from "../../core";
import { IOException, NoSuchElementException } from "../../jdk/base/exceptions";
import { JavaIterable } from "../../jdk/util/Collection";
import { overrides } from "../base/overrides";
import { ValueIterator } from "../mapreduce/MarkableIterator";
import { type GroupSource, Reducer, ReducerContext } from "../mapreduce/Reducer";
import { type Box, boxed } from "./borders";
import { classFor } from "./classFor";
import type { JavaTask } from "./JavaTask";
import type { JobDescription } from "./JobDescription";
import { openPart, type PartSink } from "./output";
import { SharedStatics } from "./SharedStatics";
import { FROM_COMBINER, ShuffleSink } from "./sinks";

/** A reducer's groups as Java's objects. As in Hadoop, one key and one value are loaded again for each record. */
class Groups extends ValueIterator implements GroupSource {
  key: unknown = null;
  value: unknown = null;
  readonly values = new OneIterator(this);
  private readonly keyBox: Box | null;
  private readonly valueBox: Box | null;
  private readonly source: Values<unknown>;
  /** The group's first record is loaded, and its value has not been handed out. */
  private isFirst = false;

  constructor(
    job: JobDescription,
    private readonly engine: ReduceContext,
  ) {
    super();
    this.keyBox = job.key.newBox();
    this.valueBox = job.value.newBox();
    this.source = engine.values;
  }

  beginGroup(): true {
    this.key = boxed(this.keyBox, this.engine.currentKey);
    this.value = boxed(this.valueBox, this.engine.currentValue);
    return (this.isFirst = true);
  }

  nextKey(): boolean {
    return this.engine.nextKey() && this.beginGroup();
  }

  nextKeyValue(): boolean {
    return this.engine.nextKeyValue() && this.beginGroup();
  }

  hasNext(): boolean {
    return this.source.hasNext();
  }

  next(): unknown {
    let value: unknown;
    try {
      value = this.source.nextValue();
    } catch (error) {
      throw asJava(error, NoSuchElementException, "iterate past last value");
    }
    if (this.isFirst) this.isFirst = false;
    else this.keyBox?.load(this.engine.currentKey);
    return boxed(this.valueBox, value);
  }

  mark(): void {
    this.source.mark();
  }

  reset(): void {
    try {
      this.source.reset();
    } catch (error) {
      throw asJava(error, IOException, "Reset called without a previous mark");
    }
  }

  clearMark(): void {
    this.source.clearMark();
  }
}

/** One of the engine's complaints, as an exception that a program can catch. */
function asJava(error: unknown, exception: typeof IOException, message: string): unknown {
  return error instanceof JobError && error.message === message ? new exception(message) : error;
}

/** A second loop over a key's values goes on where the first stopped. */
class OneIterator extends JavaIterable<unknown> {
  constructor(private readonly groups: ValueIterator) {
    super();
  }

  iterator(): ValueIterator {
    return this.groups;
  }
}

class Attempt {
  protected reducer!: Reducer;
  protected groups!: Groups;
  protected context!: ReducerContext;
  private sink!: PartSink;
  private interrupted!: Context;
  private statics!: SharedStatics;

  constructor(
    private readonly task: JavaTask,
    private readonly type: JavaClass,
    private readonly part: "combine" | "reduce",
  ) {}

  protected begin(engine: ReduceContext): void {
    const { task, type, part } = this;
    const { job } = task;
    this.interrupted = task.engine;
    task.enter(engine);
    this.statics = new SharedStatics(job.conf.jvm, type);
    this.reducer = job.newReducer(type);
    this.sink = part === "combine" ? new ShuffleSink(job, engine, FROM_COMBINER) : openPart(task, engine);
    this.groups = new Groups(job, engine);
    this.context = new ReducerContext(job.conf, task.context.attempt, this.groups, this.sink);
  }

  protected end(): void {
    this.sink.close?.();
    this.statics.check();
    this.task.engine = this.interrupted;
  }
}

class OwnLoop extends Attempt {
  run(engine: ReduceContext): void {
    this.begin(engine);
    this.reducer.run(this.context);
    this.end();
  }
}

class UsualLoop extends Attempt {
  setup(engine: ReduceContext): void {
    this.begin(engine);
    this.reducer.setup(this.context);
  }

  reduce(): void {
    const { groups } = this;
    groups.beginGroup();
    this.reducer.reduce(groups.key, groups.values, this.context);
  }

  cleanup(): void {
    this.reducer.cleanup(this.context);
    this.end();
  }
}

/** The engine's reducer or combiner for one of Java's. */
export function reducerFor(task: JavaTask, type: JavaClass, part: "combine" | "reduce"): Job["reduce"] {
  const Loop = !task.job.isOld && overrides(type, Reducer, "run") ? OwnLoop : UsualLoop;
  return classFor<OwnLoop | UsualLoop>(() => new Loop(task, type, part));
}
