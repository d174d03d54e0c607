import { JobError } from "../problems";
import type { BadRow, Doubt, Layout, PassReason, TableStart } from "../tableFacts";
import type { EncodedText } from "../writable/writable";
import { cutSimple } from "./fields";
import { PlainRows } from "./plainRows";
import { COMMENT, type Joined, RecordJoiner } from "./records";
import { RowParser } from "./rowParser";
import { ANSWERS, type TableRules } from "./rules";
import type { Shape } from "./shape";
import { labelOf } from "./totals";
import { isTotalsWord, SPREADSHEET_ERROR } from "./vocabulary";

const HASH = 0x23;
const BACKTICK = 0x60;

export type OnPass = (reason: PassReason | "empty", text: string, offset: number) => void;

/** Reads a file's lines in order, from any line on, as the rows of one table. */
export class FileRows {
  private readonly layout: Layout;
  private readonly parser: RowParser;
  private readonly plain: PlainRows | null;
  private readonly joiner: RecordJoiner;
  /** Those still ahead, the nearest last. */
  private readonly verdicts: Layout["verdicts"];
  /** A job may ask for one line's row twice, and the joiner must see it once. */
  private joined: { offset: number; record: Joined | null } = { offset: -1, record: null };

  constructor(
    private readonly shape: Shape,
    { layout, open }: TableStart,
    private readonly rules: TableRules,
    private readonly onPass: OnPass,
  ) {
    this.layout = layout;
    this.parser = new RowParser(shape, layout, rules);
    const hasUsualRules = rules.tableDecimal !== "comma" && rules.tableTotals !== "skip";
    this.plain = hasUsualRules && PlainRows.suits(shape, layout) ? new PlainRows(shape, layout) : null;
    this.joiner = new RecordJoiner(layout.separator, open);
    this.verdicts = layout.verdicts.toSorted(([a], [b]) => b - a);
  }

  /** The values of the row that ends on this line, or null if none does. `encoded` is the same line with its bytes. */
  read(line: string, offset: number, encoded?: EncodedText): unknown[] | null {
    const isFresh = this.joiner.open === null && this.joined.offset !== offset;
    return (isFresh && encoded && this.plainRow(encoded, offset)) || this.anyRow(line, offset, isFresh);
  }

  /** Null unless the line is plainly a good row. */
  private plainRow(line: EncodedText, offset: number): unknown[] | null {
    const values = this.plain && this.plain.values(line);
    if (values === null || this.verdictAt(offset) !== null) return null;
    const first = line.bytes.u8[line.at];
    if (first === HASH || first === BACKTICK || line.text === this.layout.header) return null;
    return this.parser.isHeaderOfText(values) ? null : values;
  }

  private anyRow(line: string, offset: number, isFresh: boolean): unknown[] | null {
    const { layout, joiner, joined, parser } = this;
    if (!layout.multiline) return this.row(line, offset, parser.cut(line));
    const simple = isFresh && cutSimple(line, layout.separator, layout.width);
    if (simple) return this.row(line, offset, simple);

    if (joined.offset !== offset) [joined.offset, joined.record] = [offset, joiner.add(line, offset)];
    const { record } = joined;
    if (record) return this.row(record.text, record.offset, record.broken ? null : parser.cut(record.text));
    return offset === layout.lastLine ? this.row(line, joiner.open!.offset, null) : null;
  }

  /** `fields` is null if the record's quotes do not pair up. */
  private row(text: string, offset: number, fields: string[] | null): unknown[] | null {
    const { parser } = this;
    try {
      if (!fields) throw parser.refusal({ kind: "quote" }, [ANSWERS.plainQuotes]);
      const verdict = this.verdictAt(offset) ?? this.reasonToPass(text, fields);
      if (verdict === null) return parser.values(text, fields);
      if (typeof verdict !== "string") throw parser.refusal(verdict.fault, verdict.answers);
      this.onPass(verdict, text, offset);
      return null;
    } catch (error) {
      if (error instanceof JobError && error.problem.code === "badRow") this.place(error.problem, offset);
      throw error;
    }
  }

  private place(problem: BadRow, offset: number): void {
    const { above } = this.layout;
    problem.offset = offset;
    if (above && offset < above.offset && problem.answers.length === 0) problem.answers.push(above.answer);
  }

  private verdictAt(offset: number): PassReason | Doubt | null {
    const { verdicts } = this;
    for (; verdicts.length > 0; verdicts.pop()) {
      const next = verdicts[verdicts.length - 1];
      if (next[0] >= offset) return next[0] === offset ? next[1] : null;
    }
    return null;
  }

  private reasonToPass(text: string, fields: string[]): PassReason | "empty" | null {
    if (fields.length === 0) return "empty";
    const first = fields[0].length > 0 ? fields[0].charCodeAt(0) : 0;
    if ((first === HASH || first === BACKTICK) && this.isComment(text, fields)) return "comment";
    const { header } = this.layout;
    if (header !== null && text === header) return "header";
    return this.rules.tableTotals === "skip" && isTotalsWord(labelOf(fields)) ? "totals" : null;
  }

  /** A row may begin with a hashtag or a colour, so with no space after the # it is a comment only if it cannot be a row. */
  private isComment(text: string, fields: string[]): boolean {
    if (COMMENT.test(text)) return true;
    if (fields[0][0] !== "#" || SPREADSHEET_ERROR.test(fields[0])) return false;
    const { width, separator } = this.layout;
    return width === 1 ? !this.shape.fits(fields) : !text.includes(separator) || fields.length > width;
  }
}
