import { JobError } from "../problems";
import { describe } from "../writable/describe";
import { checkFunction } from "./checkJob";
import type { ReduceContext } from "./context";
import type { Job, Mapper, RecordWriter, Reducer } from "./defineJob";

export type AnyMapper = Mapper<unknown, unknown, unknown, unknown>;
export type AnyReducer = Reducer<unknown, unknown, unknown, unknown>;

/** A new instance of a class, or an object with a plain function as its method. */
function instantiate<T extends object>(code: unknown, method: string): T {
  const isClass = /^class\b/.test(Function.prototype.toString.call(code));
  const instance = (isClass ? new (code as new () => object)() : { [method]: code }) as Record<string, unknown>;
  // A class with its own loop need not have the method that the usual loop calls.
  if (method === "write" || !instance.run) checkFunction(method, instance[method]);
  for (const hook of ["setup", "cleanup", "run"]) if (instance[hook]) checkFunction(hook, instance[hook]);
  return instance as T;
}

// Each task has classes of its own, and V8 would compile the engine's loop anew for each. It leaves out what a bound
// function calls. The method itself cannot be bound, since a class may replace it between calls, as to skip a header.

export function boundMap(mapper: AnyMapper): Required<AnyMapper>["map"] {
  return callMap.bind(mapper);
}

export function boundReduce(reducer: AnyReducer): Required<AnyReducer>["reduce"] {
  return callReduce.bind(reducer);
}

const callMap: Required<AnyMapper>["map"] = function (this: AnyMapper, key, value, context) {
  return this.map!(key, value, context);
};

const callReduce: Required<AnyReducer>["reduce"] = function (this: AnyReducer, key, values, context) {
  return this.reduce!(key, values, context);
};

export function newMapper(code: Job["map"]): AnyMapper {
  return instantiate(code, "map");
}

export function newReducer(code: Job["reduce"]): AnyReducer {
  return instantiate(code ?? identity, "reduce");
}

export function newRecordWriter(code: Job["outputFormat"]): RecordWriter<unknown, unknown> {
  return instantiate(code, "write");
}

function identity(_firstKey: unknown, values: Iterable<unknown>, context: ReduceContext): void {
  for (const value of values) context.write(context.currentKey, value);
}

/**
 * Catches the mistake of returning a result instead of writing it. An arrow function often returns something by
 * accident, so that alone is no mistake: the function must also have no `write` in it, and its task no output.
 */
export class ReturnedResult {
  private first: unknown = undefined;

  note(result: unknown): void {
    if (this.first !== undefined || !result || result === true) return;
    if (!Array.isArray(result) || result.length > 0) this.first = result;
  }

  /** For a task that has written nothing. */
  check(part: "map" | "combine" | "reduce", instance: { map?: unknown; reduce?: unknown; cleanup?: unknown }): void {
    if (this.first === undefined || instance.cleanup) return;
    const source = Function.prototype.toString.call(part === "map" ? instance.map : instance.reduce);
    if (!source.includes("write"))
      throw new JobError({ code: "returnedResult", part, value: describe(this.first), source });
  }
}
