import type { Config } from "../config/config";
import type { Columns } from "../table/shape";
import { type SideFiles, TableInput } from "../table/tableInput";
import { tableOf } from "../table/tableOf";
import { builtInCutter } from "../text/cutters";
import { ANY_LANGUAGE, textLanguage } from "../text/textLanguage";
import { tokensOf } from "../text/tokens";
import type { EncodedText } from "../writable/writable";
import { wordsIn } from "../text/words";

/**
 * How one instance of a job reads its input. `table`, `tokens` and `words` are handed nothing but a line, so each instance gets
 * its own, which know the settings and the file that the line is from.
 */
export class Reading {
  readonly tables = new TableInput();
  /** The input line being mapped. */
  line: EncodedText | undefined = undefined;
  cutter = builtInCutter;
  private language = ANY_LANGUAGE;

  readonly functions = {
    table: (columns: Columns, separator?: string) => tableOf(this.tables, columns, separator),
    tokens: (line: string) => tokensOf(line, this.line),
    words: (line: string) => wordsIn(this.language, line, this.cutter),
  };

  start(config: Config, sideFiles: SideFiles = new Map()): void {
    this.tables.start(config, sideFiles);
    this.language = textLanguage(config.textLanguage);
  }
}
