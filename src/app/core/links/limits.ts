/** Longer links are often cut short by mail and chat programs. */
export const MAX_FRAGMENT_LENGTH = 16_000;

/** A file that Share made is opened, not counted. */
export const SHARED_FILE_SUFFIX = ".spillway";

export function isSharedFile({ name }: { name: string }): boolean {
  return name.toLowerCase().endsWith(SHARED_FILE_SUFFIX);
}
