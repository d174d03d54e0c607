// What compiled code calls, each under its name with a `$` before it.
import { arrayOf, sameArrayClass, type JavaArray } from "./arrays";
import {
  ClassCastException,
  ClassNotFoundException,
  CloneNotSupportedException,
  ExceptionInInitializerError,
  JavaError,
  NoClassDefFoundError,
} from "./exceptions";
import { JavaEnum } from "./JavaEnum";
import { JavaObject, stringClass, type Implementation, type JavaClass } from "./JavaObject";
import type { Jvm } from "./Jvm";
import { Throwable } from "./Throwable";
import { toThrowable } from "./toThrowable";
import { cast, isInstance } from "./values";

export { divisor, doubleToInt } from "./arithmetic";
export { arrayOf, checkedStore, checkIndex, newArray, newArrays } from "./arrays";
export { primitiveClasses } from "./JavaObject";
export * as long from "./long";
export { newInstance } from "./reflection";
export { StringIdentity } from "./StringIdentity";
export { cast, classOf, compare, equals, hashCode, isInstance, lambda, nonNull, stringOf } from "./values";

/** A cast to a class, which is quick when it succeeds. */
export function castToClass(value: unknown, type: Implementation): unknown {
  return value instanceof type ? value : cast(value, type.java);
}

export function castToString(value: unknown): unknown {
  return typeof value === "string" ? value : cast(value, stringClass);
}

type Method = (...args: unknown[]) => unknown;

/** Calls a method of an interface that `String` implements. */
export function callOn(
  receiver: string | Record<string, Method>,
  key: string,
  ofString: Method,
  ...args: unknown[]
): unknown {
  return typeof receiver === "string" ? ofString(receiver, ...args) : receiver[key](...args);
}

/** Gives a lambda's method the further names that it has in the interfaces above its own. */
export function withAliases(object: Record<string, Method>, key: string, aliases: string[]): object {
  for (const alias of aliases) object[alias] = object[key];
  return object;
}

/** What a `catch` has caught, as a Java exception if it is one. */
export function caught(thrown: unknown): unknown {
  return toThrowable(thrown) ?? thrown;
}

/** Whether something that was caught ends the program without running its `finally` blocks. */
export function halts(thrown: unknown): boolean {
  return thrown !== null && !(thrown instanceof Throwable);
}

/** Closes a resource. @param pending What the body of the `try` threw, or null. */
export function close(resource: { close(): void } | null, pending: unknown): void {
  if (resource === null || halts(pending)) return;
  try {
    resource.close();
  } catch (thrown) {
    const failure = caught(thrown);
    if (pending === null || halts(failure)) throw failure;
    (pending as Throwable).addSuppressed(failure as Throwable);
  }
}

interface Initializable extends Implementation {
  $$isReady: boolean;
  $$hasFailed: boolean;
  $$runInitializers(): void;
}

export function initialize(type: Initializable): Initializable {
  if (type.$$hasFailed) throw new NoClassDefFoundError(`Could not initialize class ${type.java.name}`);
  // While its initializers run, a class counts as ready.
  type.$$isReady = true;
  try {
    type.java.superclass?.initialize();
    type.$$runInitializers();
    return type;
  } catch (thrown) {
    Object.assign(type, { $$isReady: false, $$hasFailed: true });
    const cause = caught(thrown);
    throw cause instanceof Throwable && !isInstance(cause, JavaError.java)
      ? new ExceptionInInitializerError(null, cause)
      : cause;
  }
}

export function clone(value: JavaObject | JavaArray): unknown {
  if (!(value instanceof JavaObject)) return sameArrayClass(value, value.slice());
  const type = value.getClass();
  if (![...type.ancestors].some(({ name }) => name === "java.lang.Cloneable"))
    throw new CloneNotSupportedException(type.name);
  return Object.assign(Object.create(Object.getPrototypeOf(value)), value);
}

export const enumValues = (type: JavaClass) => arrayOf(type, type.getEnumConstants()!);
export const enumValueOf = JavaEnum.constantOf;

export const classIsInstance = (type: JavaClass, value: unknown) => isInstance(value, type);
export const classCast = (type: JavaClass, value: unknown) => cast(value, type);

export function asSubclass(type: JavaClass, parent: JavaClass): JavaClass {
  if (!parent.isAssignableFrom(type)) throw new ClassCastException(type.toString());
  return type;
}

export function forName(jvm: Jvm, name: string): JavaClass {
  const type = jvm.findClass(name);
  if (!type) throw new ClassNotFoundException(name);
  type.initialize();
  return type;
}
