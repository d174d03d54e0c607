// What can be asked of any reference, be it a JavaObject, a string or an array.
import { ClassCastException, NullPointerException } from "./exceptions";
import {
  JavaObject,
  primitiveClasses,
  stringClass,
  stringHash,
  type Implementation,
  type JavaClass,
} from "./JavaObject";

/**
 * An array of references, longs or booleans. One that a program makes knows its class.
 * One that the library makes need not, and then passes any cast to an array class.
 */
export type ObjectArray<T = unknown> = T[] & { javaClass?: JavaClass };

export const TYPED_ARRAYS = {
  byte: Int8Array,
  short: Int16Array,
  char: Uint16Array,
  int: Int32Array,
  float: Float32Array,
  double: Float64Array,
};

const PRIMITIVE_NAMES = new Map<unknown, string>(Object.entries(TYPED_ARRAYS).map(([name, type]) => [type, name]));

export function classOf(value: unknown): JavaClass {
  if (typeof value === "string") return stringClass;
  if (value instanceof JavaObject) return value.getClass();
  if (Array.isArray(value)) {
    const guess = typeof value[0] === "string" ? stringClass : JavaObject.java;
    return (value as ObjectArray).javaClass ?? guess.arrayType();
  }
  return primitiveClasses[PRIMITIVE_NAMES.get(nonNull(value as object).constructor)!].arrayType();
}

export function isInstance(value: unknown, type: JavaClass): boolean {
  if (value === null) return false;
  if (type.component && Array.isArray(value) && !(value as ObjectArray).javaClass) return true;
  return type.isAssignableFrom(classOf(value));
}

export function cast<T>(value: unknown, type: JavaClass): T {
  if (value === null || isInstance(value, type)) return value as T;
  throw new ClassCastException(castMessage(classOf(value), type));
}

function castMessage(from: JavaClass, to: JavaClass): string {
  const [here, there] = [from, to].map(moduleOf);
  const places =
    here === there
      ? `${from.name} and ${to.name} are in ${here}`
      : `${from.name} is in ${here}; ${to.name} is in ${there}`;
  return `class ${from.name} cannot be cast to class ${to.name} (${places})`;
}

function moduleOf(type: JavaClass): string {
  if (type.component) return moduleOf(type.component);
  const isJdk = type.isPrimitive() || type.name.startsWith("java.");
  return isJdk ? "module java.base of loader 'bootstrap'" : "unnamed module of loader 'app'";
}

export function nonNull<T>(value: T | null): T {
  if (value === null) throw new NullPointerException();
  return value;
}

/** `Objects.equals`. */
export function equals(a: unknown, b: unknown): boolean {
  return a === b || (a instanceof JavaObject && a.equals(b));
}

/** `Objects.hashCode`. */
export function hashCode(value: unknown): number {
  if (typeof value === "string") return stringHash(value);
  if (value instanceof JavaObject) return value.hashCode();
  return value === null ? 0 : stringHash(classOf(value).name);
}

/** `String.valueOf(Object)`. */
export function stringOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (value instanceof JavaObject) return value.toString() ?? "null";
  return value === null ? "null" : `${classOf(value).name}@${(hashCode(value) >>> 0).toString(16)}`;
}

/** `String.compareTo`. */
export function compareStrings(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    const difference = a.charCodeAt(i) - b.charCodeAt(i);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

/** `((Comparable) a).compareTo(b)`. */
export function compare(a: unknown, b: unknown): number {
  if (typeof a === "string") return compareStrings(a, typeof b === "string" ? b : cast(b, stringClass));
  const comparable = nonNull(a) as { compareTo?(other: unknown): number };
  if (comparable.compareTo) return comparable.compareTo(b);
  throw new ClassCastException(castMessage(classOf(a), [...stringClass.ancestors].find(isComparable)!));
}

const isComparable = (type: JavaClass) => type.name === "java.lang.Comparable";

/** An instance of a functional interface, whose one abstract method is `body`. */
export function lambda<T, Method extends keyof T>(type: Implementation<T>, method: Method, body: T[Method]): T {
  const instance = new (type as unknown as new () => T)();
  instance[method] = body;
  return instance;
}
