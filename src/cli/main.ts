#!/usr/bin/env node
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { toFailure } from "../runtime/failure";
import { HELP } from "./help";
import { printFailure } from "./print";
import { runCommand } from "./runCommand";
import { serveCommand } from "./serveCommand";
import { UsageError } from "./usageError";

function parseCommandLine() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        define: { type: "string", short: "D", multiple: true, default: [] },
        report: { type: "string" },
        keep: { type: "string" },
        trace: { type: "string" },
        port: { type: "string" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean" },
      },
    });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

async function main(): Promise<number> {
  const { values: options, positionals } = parseCommandLine();
  const [command, ...words] = positionals;
  if (options.help || options.version) {
    console.log(options.help ? HELP : version);
    return 0;
  }
  if (command === "run") return runCommand(words, options);
  if (command === undefined) return serveCommand(options.port);
  throw new UsageError(`There is no command "${command}".`);
}

main().then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    if (error instanceof UsageError) console.error(`${error.message}\nSee spillway --help.`);
    else printFailure(toFailure(error));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  },
);
