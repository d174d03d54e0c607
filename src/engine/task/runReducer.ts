import type { ReduceContext } from "../job/context";
import { JobCall } from "../job/jobCalls";
import { type AnyReducer, boundReduce, newReducer, ReturnedResult } from "../job/userCode";
import { Step } from "../steps";
import type { GroupingIterator } from "./groupingIterator";
import type { Task } from "./task";
import { type PairSink, TaskContext } from "./taskContext";
import { GroupValues } from "./values";

/** The context of a reducer or a combiner. */
export class ReducerContext extends TaskContext implements ReduceContext {
  readonly values: GroupValues;
  readonly #task: Task;
  readonly #grouping: GroupingIterator;
  readonly #sink: PairSink;

  constructor(task: Task, grouping: GroupingIterator, sink: PairSink) {
    super(task);
    this.values = new GroupValues(grouping);
    this.#task = task;
    this.#grouping = grouping;
    this.#sink = sink;
  }

  write(key: unknown, value: unknown): void {
    if (this.#task.calls.current.context === this) this.#sink.write(key, value);
    else this.#task.refuseWrite();
  }

  get currentKey(): unknown {
    return this.#grouping.key;
  }

  get currentValue(): unknown {
    return this.#grouping.value;
  }

  nextKey(): boolean {
    return this.#grouping.nextKey();
  }

  nextKeyValue(): boolean {
    if (!this.#grouping.hasMore) return false;
    this.#grouping.nextKeyValue(Step.nextKeyValue);
    return true;
  }
}

/** Hadoop's Reducer.run, for a new instance of the job's reducer or combiner. */
export function runReducer(task: Task, part: "combine" | "reduce", grouping: GroupingIterator, sink: PairSink): void {
  const { calls } = task;
  const context = new ReducerContext(task, grouping, sink);
  if (part === "reduce") task.output.open(context);
  const returned = new ReturnedResult();
  calls.during(new JobCall(part, context), () => {
    const reducer = newReducer(task.job[part]);
    grouping.ownLoop = reducer.run !== undefined;
    if (reducer.run) return reducer.run(context);
    calls.during(new JobCall("setup", context), () => reducer.setup?.(context));
    try {
      reduceGroups(boundReduce(reducer), grouping, context, returned);
    } finally {
      calls.during(new JobCall("cleanup", context), () => reducer.cleanup?.(context));
    }
    if (sink.records === 0 && task.output.isEmpty) returned.check(part, reducer);
  });
  grouping.dropMark();
}

function reduceGroups(
  reduce: Required<AnyReducer>["reduce"],
  grouping: GroupingIterator,
  context: ReducerContext,
  returned: ReturnedResult,
): void {
  while (grouping.nextKey()) {
    const result: unknown = reduce(grouping.key, context.values, context);
    if (result !== undefined) returned.note(result);
  }
}
