#!/usr/bin/env node
import { setMaxListeners } from "node:events";
import { parseArgs, type ParseArgsConfig } from "node:util";
import { version } from "../../package.json";
import { toFailure } from "../runtime/failure";
import { describePathError, UsageError } from "./errors";
import { HELP } from "./help";
import { INPUT_OPTIONS } from "./inputOptions";
import { printFailure, printLines } from "./print";
import { PROGRAM_OPTIONS } from "./programFiles";
import { runCommand } from "./runCommand";

const OPTIONS = {
  define: { type: "string", short: "D", multiple: true, default: [] },
  bind: { type: "string", multiple: true },
  ...PROGRAM_OPTIONS,
  ...INPUT_OPTIONS,
  text: { type: "string" },
  report: { type: "string" },
  keep: { type: "string" },
  trace: { type: "string" },
  json: { type: "boolean" },
  lang: { type: "string" },
  port: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} satisfies ParseArgsConfig["options"];

function parseCommandLine(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: OPTIONS,
    });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/** Hadoop's flags have one dash, and Spillway's own options two. */
async function streaming(words: string[]): Promise<void> {
  if (words.some((word) => /^--?(h|help|info)$/.test(word))) return console.log(HELP);
  const isOption = (word = "") => word.startsWith("--") && word.slice(2).split("=")[0] in OPTIONS;
  const isOwn = (i: number) => isOption(words[i]) || (isOption(words[i - 1]) && !words[i - 1].includes("="));
  const { values } = parseCommandLine(words.filter((_, i) => isOwn(i)));
  const flags = words.filter((_, i) => !isOwn(i));
  return (await import("./streamingCommand")).streamingCommand(flags, values);
}

async function main(): Promise<void> {
  const all = process.argv.slice(2);
  if (all[0] === "streaming") return streaming(all.slice(1));
  const dashes = all.indexOf("--");
  const { values, positionals } = parseCommandLine(dashes < 0 ? all : all.slice(0, dashes));
  const options = { ...values, args: dashes < 0 ? undefined : all.slice(dashes + 1) };
  const [command, ...words] = positionals;
  if (options.help || options.version) return console.log(options.help ? HELP : version);
  if (command === "run") return runCommand(words, options);
  if (command === "check") return (await import("./checkCommand")).checkCommand(words, options);
  if (command === "test") return (await import("./testCommand")).testCommand(words, options);
  if (command === "export") return (await import("./exportCommand")).exportCommand(words, options);
  if (command === undefined) return (await import("./serveCommand")).serveCommand(options.port);
  throw new UsageError(`There is no command "${command}".`);
}

// Each waiting call listens for an abort, and from the eleventh on Node would warn of a leak.
setMaxListeners(0);

// A closed pipe, as after `2>&1 | head`, must not cut the cleaning up short.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

main().catch((error: unknown) => {
  const pathError = describePathError(error);
  if (error instanceof UsageError) printLines([error.message, "See spillway --help."]);
  else if (pathError) printLines([`Error: ${pathError}`]);
  else printFailure(toFailure(error));
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
