import { readSites, type SiteTable } from "../../watch/sites";
import type { Watch } from "../../watch/Watch";
import { arrayOf } from "./arrays";
import { CallStack, STACK_DEPTH } from "./CallStack";
import { stringClass } from "./JavaObject";
import { Jvm, type Environment, type Frame } from "./Jvm";
import type { Library } from "./Library";
import * as operations from "./operations";
import { ProgramClasses } from "./ProgramClasses";

/** A compiled program, as plain data. */
export interface JavaCode {
  /** The body of a function of `$` (the operations), `$library`, `$define` and `$calls`, which gives an `Enter`. */
  script: string;
  /** The same, but it tells `$calls` of each call and statement. */
  trackingScript: string;
  /** The same again, and it also reports to `$$watch`. */
  watched: { script: string; lines: number[]; sites: SiteTable };
  places: (Frame | null)[];
  /** For each line of `script`, the number of the place that it comes from. */
  lines: number[];
}

/** Makes the program's code run in this `Jvm` from now on. */
type Enter = (jvm: Jvm, lookIn: () => number) => void;

export interface LoadedCode {
  /**
   * Gives a `Jvm` with the program's classes, in which nothing has run yet. The one before it must not be used again.
   * @param lookIn Called by loops now and then. Gives the number of turns after which to call again.
   */
  start(environment: Environment, lookIn?: () => number, watch?: Watch): Jvm;
  /** The program's frames in a JavaScript stack trace, innermost first. */
  framesOf(error: Error): Frame[];
}

const SCRIPT_LINE = /spillway-java-(watched-)?\w+\.js:(\d+)/g;

const scriptLines = (error: Error) =>
  [...String(error.stack).matchAll(SCRIPT_LINE)].map((match) => ({
    isWatched: Boolean(match[1]),
    line: Number(match[2]),
  }));

function defineScript(body: string, prefix = ""): (...args: unknown[]) => unknown {
  // Under a name of its own, a script does not inherit what the engine learned about an earlier one's classes.
  const name = `spillway-java-${prefix}${performance.now().toString(36).replace(".", "")}.js`;
  const text = `"use strict";${body}\n//# sourceURL=${name}`;
  return new Function("$", "$library", "$define", "$calls", "$$watch", "$$sites", text) as () => unknown;
}

export function load({ script, trackingScript, watched, places, lines }: JavaCode, library: Library): LoadedCode {
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit || 0, STACK_DEPTH);
  // Engines differ in how many lines they put before a function's body.
  const [first] = scriptLines(defineScript("const error = new Error(); return error;")() as Error);
  const traces = new WeakMap<Error, Frame[]>();
  const framesOf = (error: Error) =>
    traces.get(error) ??
    scriptLines(error).flatMap(
      ({ isWatched, line }) => places[(isWatched ? watched.lines : lines)[line - first.line]] ?? [],
    );

  function defineClasses(watch?: Watch) {
    const classes = new ProgramClasses();
    const findImplementation = (name: string) => library.classes.get(name)!.implementation;
    const run = watch ? defineScript(watched.script, "watched-") : defineScript(first ? script : trackingScript);
    const calls = new CallStack(places, traces);
    const enter = run(operations, findImplementation, classes.define, calls, watch, watch && readSites(watched.sites));
    return { classes, enter: enter as Enter };
  }

  let unwatched: ReturnType<typeof defineClasses> | undefined;
  return {
    framesOf,
    start(environment, lookIn = () => 2 ** 30, watch) {
      const { classes, enter } = watch ? defineClasses(watch) : (unwatched ??= defineClasses());
      const jvm = new Jvm(library, classes.byName, environment, framesOf);
      classes.reset();
      enter(jvm, lookIn);
      return jvm;
    },
  };
}

/** Calls the `main` of a class that has one. What it throws is for `toThrowable`. */
export function runMain(jvm: Jvm, className: string, args: string[]): void {
  const type = jvm.programClasses.get(className)!;
  const statics = type.implementation as unknown as Record<string, (args: string[]) => void>;
  statics[type.program!.main!](arrayOf(stringClass, [...args]));
}
