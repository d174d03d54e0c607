import { checkFunction, type Context, type Job, type Mapper, type RecordWriter, type Reducer } from "./defineJob";

type AnyMapper = Mapper<unknown, unknown, unknown, unknown>;
export type AnyReducer = Reducer<unknown, unknown, unknown, unknown>;

/** A new instance of a class, or an object with a plain function as its method. */
function instantiate<T extends { setup?: unknown; cleanup?: unknown }>(code: unknown, method: keyof T & string): T {
  const isClass = /^class\b/.test(Function.prototype.toString.call(code));
  const instance = isClass ? new (code as new () => T)() : ({ [method]: code } as unknown as T);
  checkFunction(method, instance[method]);
  for (const hook of ["setup", "cleanup"] as const) if (instance[hook]) checkFunction(hook, instance[hook]);
  return instance;
}

export function newMapper(job: Job): AnyMapper {
  return instantiate<AnyMapper>(job.map, "map");
}

export function newReducer(code: Job["reduce"]): AnyReducer {
  return instantiate<AnyReducer>(code ?? identity, "reduce");
}

export function newRecordWriter(code: Job["outputFormat"]): RecordWriter<unknown, unknown> {
  return instantiate<RecordWriter<unknown, unknown>>(code, "write");
}

function identity(key: unknown, values: Iterable<unknown>, context: Context): void {
  for (const value of values) context.write(key, value);
}
