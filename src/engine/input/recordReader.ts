import type { Config } from "../config/config";
import type { InputLine } from "./inputLine";
import type { OpenInput } from "./splits";

export type LineRules = Pick<Config, "delimiter" | "maxLineLength" | "replaceBadBytes">;

/** Reads one range of one file. Use: `await open()`, then `while (await fill()) while (next()) …`. */
export interface RecordReader {
  readonly input: OpenInput;
  readonly start: number;
  readonly end: number;
  /** How it cuts the file into lines. */
  readonly rules: LineRules;
  /** Whether `open` discards the line that the range starts in. */
  readonly skipsLine: boolean;
  /** It is an `OwnReader`, which runs the job's code. */
  readonly isOwn?: true;
  /** Where the current record begins, and how far the reader has come. */
  readonly offset: number;
  readonly position: number;
  /** What map() is called with. */
  readonly key: unknown;
  readonly value: unknown;
  /** The line that the record came from, if the format reads lines. */
  readonly line?: InputLine;
  open(): Promise<void>;
  fill(): Promise<boolean>;
  next(): boolean;
  /** `open` and `fill` for a caller that cannot wait. */
  openSync(): void;
  fillSync(): boolean;
}
