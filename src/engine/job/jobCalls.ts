/** A function of the job's that the engine calls, by its name in a job file. */
export type JobFunction =
  | "inputFormat"
  | "setup"
  | "map"
  | "partition"
  | "sortComparator"
  | "compareTo"
  | "combine"
  | "combinerGroupingComparator"
  | "groupingComparator"
  | "reduce"
  | "cleanup"
  | "outputFormat";

/** A call into the job's code, and the context that it may write to. */
export class JobCall {
  constructor(
    readonly name: JobFunction | null,
    readonly context: object | null = null,
  ) {}
}

/** The engine's own code is running. */
export const NO_CALL = new JobCall(null);

/** Knows which of the job's functions a task is in. They nest: `map` writes a pair, which sets off `combine`. */
export class JobCalls {
  /** The innermost call. */
  current = NO_CALL;
  /** The latest error that left a nested call, and that call. */
  private failure: { error: unknown; call: JobCall } | null = null;

  /** The innermost function that this error came from, or null if it arose outside the job's code. */
  origin(error: unknown): JobFunction | null {
    const { failure, current } = this;
    return (failure !== null && failure.error === error ? failure.call : current).name;
  }

  /** Notes that the error is leaving this call, unless it came from one further in. */
  blame(error: unknown, call: JobCall): unknown {
    if (this.failure === null || this.failure.error !== error) this.failure = { error, call };
    return error;
  }

  during<T>(call: JobCall, body: () => T): T {
    return this.invoke(call, body, undefined, undefined, undefined);
  }

  /** The same function, made known here while it runs. */
  tracked<A, B, C, Result>(name: JobFunction, code: (a: A, b: B, c: C) => Result): (a: A, b: B, c?: C) => Result {
    const call = new JobCall(name);
    return (a, b, c) => this.invoke(call, code, a, b, c!);
  }

  invoke<A, B, C, Result>(call: JobCall, code: (a: A, b: B, c: C) => Result, a: A, b: B, c: C): Result {
    const outer = this.current;
    this.current = call;
    try {
      return code(a, b, c);
    } catch (error) {
      throw this.blame(error, call);
    } finally {
      this.current = outer;
    }
  }
}
