import { Numeral } from "../../../../engine/output/rows";
import { NullWritable as NullType } from "../../../../engine/writable/null";
import * as numbers from "../../../../engine/writable/numbers";
import { VerbatimText } from "../../../../engine/writable/verbatimText";
import type { Writable as EngineType } from "../../../../engine/writable/writable";
import { type JavaClass, newInstance, stringOf } from "../../core";
import type { Configuration } from "../conf/Configuration";
import { JavaType } from "../io/JavaType";
import { NullWritable } from "../io/NullWritable";
import { BooleanWritable } from "../io/primitives/BooleanWritable";
import { DoubleWritable } from "../io/primitives/DoubleWritable";
import { FloatWritable } from "../io/primitives/FloatWritable";
import { IntWritable } from "../io/primitives/IntWritable";
import { LongWritable } from "../io/primitives/LongWritable";
import { PrimitiveWritable } from "../io/primitives/PrimitiveWritable";
import { Text } from "../io/Text";

/** The classes that the engine has types of its own for. It is handed what they hold, which it sorts fastest. */
const ENGINE_TYPES = new Map<JavaClass, EngineType<unknown>>([
  [Text.java, VerbatimText],
  [IntWritable.java, numbers.IntWritable],
  [LongWritable.java, numbers.WideLongWritable],
  [DoubleWritable.java, numbers.DoubleWritable],
  [FloatWritable.java, numbers.FloatWritable],
  [BooleanWritable.java, numbers.BooleanWritable],
  [NullWritable.java, NullType],
] as [JavaClass, EngineType<unknown>][]);

/** An object of one of those classes. */
export interface Box {
  value: unknown;
  load(value: unknown): void;
}

/** How the objects of a key or value class cross between a program and the engine. */
export class Border {
  readonly type: EngineType<unknown>;
  readonly isBoxed: boolean;

  constructor(
    readonly javaClass: JavaClass,
    conf: Configuration,
  ) {
    this.isBoxed = ENGINE_TYPES.has(javaClass);
    this.type = ENGINE_TYPES.get(javaClass) ?? (new JavaType(javaClass, conf) as EngineType<unknown>);
  }

  /** An object to reuse for the engine's values. Null where those are Java's objects already. */
  newBox(): Box | null {
    if (this.javaClass === NullWritable.java) return NullWritable.get();
    return this.isBoxed ? newInstance<Box>(this.javaClass) : null;
  }
}

/** The engine's value as Java's object. */
export function boxed(box: Box | null, value: unknown): unknown {
  if (box === null) return value;
  box.load(value);
  return box;
}

/** What TextOutputFormat prints of an object, in a form that the engine writes as it is. */
export function printable(object: unknown): string | number | Uint8Array | Numeral | null {
  if (object instanceof Text) return object.value;
  // A subclass may print itself in its own way.
  if (object instanceof IntWritable && object.constructor === IntWritable) return object.value;
  if (object === null || object instanceof NullWritable) return null;
  const isNumber = object instanceof PrimitiveWritable && typeof object.value !== "boolean";
  return isNumber ? new Numeral(object.toString()) : stringOf(object);
}
