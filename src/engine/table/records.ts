import type { TableRecord } from "../tableFacts";
import { parseQuoted } from "./fields";

/** A spreadsheet's cell holds an eighth of this. A quote that stays open for longer was never meant to open a field. */
export const LONGEST_RECORD = 2 ** 18;

/** `# text`, or a line of the fence that comes along with a table copied from Markdown. */
export const COMMENT = /^\s*"?(#+( |$)|```)/;

export interface Joined extends TableRecord {
  /** Its quotes do not pair up as CSV's do. */
  broken?: boolean;
}

/** Puts together the lines of a record that has a line break within quotes. */
export class RecordJoiner {
  constructor(
    private readonly separator: string,
    public open: TableRecord | null = null,
  ) {}

  /** The record that this line completes, or null if more of it is to come. */
  add(line: string, offset: number): Joined | null {
    const { open } = this;
    const turns = hasOddQuotes(line);
    if (open === null) {
      if (!turns || !this.opens(line)) return { offset, text: line };
      this.open = { offset, text: line };
      return null;
    }
    const record = { offset: open.offset, text: `${open.text}\n${line}` };
    this.open = turns || offset - open.offset > LONGEST_RECORD ? null : record;
    if (this.open) return null;
    const { fields, quotes } = parseQuoted(record.text.trimEnd(), this.separator);
    const swallows = fields.some((field) => field.includes("\n") && this.swallowsFields(field));
    return { ...record, broken: !turns || quotes !== "good" || swallows };
  }

  private opens(line: string): boolean {
    const { fields, quotes } = parseQuoted(line, this.separator);
    return quotes === "unclosed" && !COMMENT.test(line) && !this.swallowsFields(fields.at(-1)!);
  }

  /** Programs write tab-separated text without quoting it, as a word count does with a word that begins a quotation. */
  private swallowsFields(quoted: string): boolean {
    return this.separator === "\t" && quoted.includes("\t");
  }
}

export function hasOddQuotes(line: string): boolean {
  let odd = false;
  for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) odd = !odd;
  return odd;
}
