import { getSystemErrorMap } from "node:util";

/** The command line itself is wrong. */
export class UsageError extends Error {}

/** A path on the command line cannot be used. */
export class PathError extends Error {}

/** "Cannot use out: permission denied.", if the error is a path's or the file system's. */
export function describePathError(error: unknown): string | undefined {
  if (error instanceof PathError) return error.message;
  const { errno, path, dest = path } = error as NodeJS.ErrnoException & { dest?: string };
  const reason = errno && getSystemErrorMap().get(errno)?.[1];
  return reason ? `Cannot ${dest ? `use ${dest}` : "read or write a file"}: ${reason}.` : undefined;
}
