import fs from "node:fs";
import path from "node:path";
import { BUILT_IN_JOBS, loadBuiltInJob } from "../jobs/programs";
import type { CompiledProgram, Program, SourceFile } from "../languages/program";
import { compileProgram } from "../languages/registry";
import { isBesideSources, readProgram } from "../runtime/client/readProgram";
import { fileStorage, pathRef } from "../runtime/node/fileStorage";
import { UsageError } from "./errors";
import { mrjobSources } from "./mrjobScript";

/** For `parseArgs`. */
export const PROGRAM_OPTIONS = { main: { type: "string" }, "source-encoding": { type: "string" } } as const;

export type ProgramFlags = { [Option in keyof typeof PROGRAM_OPTIONS]?: string } & {
  /** What follows `--`. */
  args?: string[];
};

/** `job` is a built-in name, a source file, or a folder or zip of sources. */
export async function loadProgram(job: string, flags: ProgramFlags): Promise<CompiledProgram> {
  if (!BUILT_IN_JOBS.includes(job)) return compileProgram(await readJob(job, flags));
  return { source: await readJob(job, flags), code: (await loadBuiltInJob(job)).code };
}

export async function readJob(job: string, flags: ProgramFlags): Promise<Program> {
  const { main, args, "source-encoding": encoding } = flags;
  if (BUILT_IN_JOBS.includes(job)) return { ...(await loadBuiltInJob(job)).source, args };
  if (!fs.existsSync(job)) {
    throw new UsageError(
      path.extname(job)
        ? `The job file ${job} does not exist.`
        : `There is no job "${job}". Give a source file, a folder or zip of sources, or one of: ${BUILT_IN_JOBS.join(", ")}.`,
    );
  }
  const isFolder = fs.statSync(job).isDirectory();
  const folder = isFolder ? job : path.dirname(job);
  const mrjob = mrjobSources(job)?.map(({ name }) => name);
  const names = isFolder ? filesIn(job) : (mrjob ?? [path.basename(job)]);
  const files = names.map((name) => ({ name, source: fileStorage.open(pathRef(path.join(folder, name)), name) }));
  return { ...(await readProgram(files, encoding)), main: main ?? mrjob?.[0], args };
}

/** A Python script, whatever its name ends in. */
export async function readScript(file: string, flags: ProgramFlags): Promise<SourceFile> {
  const name = `${path.basename(file, ".py")}.py`;
  const { files } = await readProgram(
    [{ name, source: fileStorage.open(pathRef(file), name) }],
    flags["source-encoding"],
  );
  return files[0];
}

function filesIn(root: string, folder = ""): string[] {
  return fs
    .readdirSync(path.join(root, folder), { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const name = path.posix.join(folder, entry.name);
      if (isBesideSources(name)) return [];
      if (entry.isDirectory()) return filesIn(root, name);
      return fs.statSync(path.join(root, name), { throwIfNoEntry: false })?.isFile() ? [name] : [];
    });
}
