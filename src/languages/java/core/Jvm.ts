import type { EncodedText } from "../../../engine/writable/writable";
import type { JavaClass } from "./JavaObject";
import type { Library } from "./Library";

/** All that a program can learn of, or do to, the world outside it. */
export interface Environment {
  out(text: string): void;
  err(text: string): void;
  /** Milliseconds since 1970. */
  now(): number;
  /** From 0 up to 1. */
  random(): number;
  /** The input line being mapped, whose bytes are quicker to read than its text. */
  reading?: { line: EncodedText | undefined };
}

/** A place in a program's source. */
export interface Frame {
  className: string;
  method: string;
  file: string;
  line: number;
}

/** One run of a program, such as a driver or a task attempt. It holds the library's static state. */
export class Jvm {
  private readonly statics = new Map<unknown, unknown>();

  /** @param framesOf Finds the program's frames in a JavaScript stack trace, innermost first. */
  constructor(
    readonly library: Library,
    readonly programClasses: ReadonlyMap<string, JavaClass>,
    readonly environment: Environment,
    readonly framesOf: (error: Error) => Frame[],
  ) {}

  /** A library class's static state: `create` is called once in each `Jvm`, and is also the key. */
  state<T>(create: (jvm: Jvm) => T): T {
    if (!this.statics.has(create)) this.statics.set(create, create(this));
    return this.statics.get(create) as T;
  }

  findClass(binaryName: string): JavaClass | undefined {
    return this.programClasses.get(binaryName) ?? this.library.classes.get(binaryName);
  }
}

/** Thrown by `System.exit`. Like all that is not a `Throwable`, it passes by `catch` and `finally`. */
export class Exit {
  constructor(readonly status: number) {}
}

/** Ends a run at something that cannot be done exactly as Java does it. No program can catch it. */
export class Unsupported extends Error {
  constructor(readonly feature: string) {
    super(`${feature} is not supported`);
  }
}
