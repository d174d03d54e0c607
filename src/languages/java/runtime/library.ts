import { SETTINGS } from "../../../engine/config/settings";
import type { JobProblem } from "../../../engine/problems";
import type { Driver } from "../../driver";
import {
  FIXED_TIME,
  type LoadedProgram,
  type ProgramInstance,
  type RuntimeLibrary,
  type Surroundings,
} from "../../library";
import type { JavaJobCode } from "../compileJob";
import { Exit, type Jvm, load as loadClasses, runMain, type Throwable, toThrowable, Unsupported } from "../core";
import { Uncaught } from "../hadoop/base/exceptions";
import { hostOf } from "../hadoop/base/host";
import { submitJob } from "../hadoop/bridge/submit";
import type { Configuration } from "../hadoop/conf/Configuration";
import { filesOf } from "../jdk/files/PrivateFiles";
import { library } from "../library";
import { LinePrinter } from "./LinePrinter";
import { shapeOf, staticsOf } from "./shapes";

const exceptionIn = (thrown: unknown) => (thrown instanceof Uncaught ? thrown.error : toThrowable(thrown));

function load({ classes, main, readsBytes }: JavaJobCode): LoadedProgram {
  const code = loadClasses(classes, library);
  const settings = readsBytes ? { [SETTINGS.replaceBadBytes.key]: "true" } : {};
  let latest: Jvm;

  function instantiate({ random, console, files, lookIn, reading, watch }: Surroundings): ProgramInstance {
    const [out, err] = [new LinePrinter(console), new LinePrinter(console)];
    const environment = { out: out.print, err: err.print, now: () => FIXED_TIME, random, reading };
    const jvm = (latest = code.start(environment, lookIn, watch));
    if (watch) Object.assign(watch, { shapeOf, statics: (within?: string) => staticsOf(jvm, within) });
    filesOf(jvm).system = files;

    function endLine(): void {
      out.flush();
      err.flush();
    }

    function flush(): void {
      endLine();
      filesOf(jvm).current();
    }

    function submit(driver: Driver, conf: Configuration, api: string) {
      flush();
      conf.setAll(settings);
      return submitJob(driver, conf, api === "mapred");
    }

    function drive(driver: Driver): number {
      Object.assign(hostOf(jvm), {
        settings: driver.settings,
        prepareFiles(work: () => void) {
          filesOf(jvm).current();
          driver.prepareFiles(work);
        },
        submit: (conf: Configuration, api: string) => submit(driver, conf, api),
      });
      try {
        runMain(jvm, main, driver.args);
        return 0;
      } catch (thrown) {
        if (thrown instanceof Exit) return thrown.status;
        throw thrown;
      } finally {
        flush();
      }
    }
    return { drive, endLine, settings };
  }

  function describe(thrown: unknown): JobProblem | undefined {
    if (thrown instanceof Unsupported) return { code: "unsupported", feature: thrown.feature };
    if (thrown instanceof Exit) return { code: "jobThrew", message: `System.exit(${thrown.status})` };
    const message = exceptionIn(thrown)?.stackTraceText(latest).trimEnd();
    return message === undefined ? undefined : { code: "jobThrew", message };
  }

  function trace(thrown: unknown) {
    const origins = [...causesOf(exceptionIn(thrown)).map(({ origin }) => origin), thrown];
    const frames = origins
      .map((origin) => (origin instanceof Error ? code.framesOf(origin) : []))
      .find((found) => found.length > 0);
    return (frames ?? []).map(({ file, line, method, className }) => ({
      file,
      line,
      function: method,
      owner: className,
    }));
  }

  return { instantiate, describe, trace };
}

/** An exception and what caused it, the first cause first. */
function causesOf(exception: Throwable | null): Throwable[] {
  const chain: Throwable[] = [];
  for (let link = exception; link && !chain.includes(link); link = link.getCause()) chain.unshift(link);
  return chain;
}

export const javaLibrary: RuntimeLibrary<JavaJobCode> = { load };
