import { JobError } from "../../../engine/problems";
import { FIXED_TIME, type LoadedProgram, type RuntimeLibrary, type Surroundings } from "../../library";
import type { Call } from "../../program";
import { callsIn, defineScript } from "../../scripts";
import { readSites } from "../../watch/sites";
import * as api from "../api";
import { API_MODULE, HOOKS, type Module, type TypeScriptCode } from "./code";
import { programOf } from "./drive";
import { shapesIn } from "./shapes";

type Exports = { default?: unknown };
type Script = (...values: unknown[]) => void;

const TIMERS = ["setTimeout", "setInterval", "setImmediate"];
const PARAMETERS = [
  "require",
  "exports",
  "Math",
  "Date",
  "console",
  HOOKS.turnsLeft,
  HOOKS.lookIn,
  HOOKS.thrown,
  HOOKS.watch,
  HOOKS.sites,
  ...TIMERS,
];

/** The values are left unread, because a browser's worker fetches some of them only when a job reads them. */
const API = Object.getOwnPropertyDescriptors(api);

const FixedDate = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [FIXED_TIME], newTarget),
  apply: () => new Date(FIXED_TIME).toString(),
  get: (target, name) => (name === "now" ? () => FIXED_TIME : Reflect.get(target, name)),
});

/** A task ends before any timer fires, so what one wrote would be lost. */
function refuseTimer(): never {
  throw new Error("A job cannot use timers: it has to write its pairs before its function returns");
}

/** A function that has returned is on no stack, so it is found by its text. */
function placeOfReturn(source: string, modules: Module[]): Call[] {
  const module = modules.find(({ script }) => script.includes(source));
  if (!module) return [];
  const at = module.script.indexOf(source) + Math.max(0, source.search(/\breturn\b/));
  return [{ file: module.name, line: module.script.slice(0, at).split("\n").length }];
}

const define = (forms: Module[]) =>
  forms.map(({ script }, position) => defineScript<Script>(position, PARAMETERS, script));

function load({ modules, main, watched }: TypeScriptCode): LoadedProgram {
  const plainScripts = define(modules);
  const watchedModules = modules.map((module, position) => ({ ...module, script: watched.scripts[position] }));
  let watchedScripts: Script[] | undefined;
  const fileNames = modules.map(({ name }) => name);
  /** Only an `Error` knows where it came from, so anything else is noted as it is thrown. */
  let latestThrow: { value: unknown; at: Error } | undefined;

  function noteThrow(value: unknown): unknown {
    if (!(value instanceof Error)) latestThrow = { value, at: new Error() };
    return value;
  }

  function runModules({ random, console, lookIn, reading, watch }: Surroundings): Exports {
    const scripts = watch ? (watchedScripts ??= define(watchedModules)) : plainScripts;
    if (watch) watch.shapeOf = shapesIn(watched.scripts);
    const hooks = [0, lookIn, noteThrow, watch, watch && readSites(watched.sites)];
    // A plain object: reading a function from it is then as cheap as calling an import.
    const own = Object.getOwnPropertyDescriptors({ ...reading.functions, __esModule: true });
    const spillway = Object.freeze(Object.defineProperties({}, { ...API, ...own }));
    const math = Object.create(Math, { random: { value: random } }) as Math;
    const globals = [math, FixedDate, console, ...hooks, ...TIMERS.map(() => refuseTimer)];
    const started = new Map<number, Exports>();
    function exportsOf(position: number): Exports {
      if (!started.has(position)) {
        const { imports } = modules[position];
        const require = (path: string) => {
          if (path === API_MODULE) return spillway;
          if (Object.hasOwn(imports, path)) return exportsOf(imports[path]);
          throw new Error(`A program can import only "${API_MODULE}" and its own files, not "${path}"`);
        };
        started.set(position, {});
        scripts[position](require, started.get(position), ...globals);
      }
      return started.get(position)!;
    }
    return exportsOf(main);
  }

  return {
    instantiate: (surroundings) => programOf(runModules(surroundings).default, surroundings.files),
    trace(thrown) {
      if (thrown instanceof JobError && thrown.problem.code === "returnedResult") {
        return placeOfReturn(thrown.problem.source, [...modules, ...watchedModules]);
      }
      const error = latestThrow && Object.is(latestThrow.value, thrown) ? latestThrow.at : thrown;
      return error instanceof Error ? callsIn(error, fileNames) : [];
    },
  };
}

export const typescriptLibrary: RuntimeLibrary<TypeScriptCode> = { load };
