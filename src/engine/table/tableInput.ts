import type { RecordReader } from "../input/recordReader";
import type { InputFile } from "../input/splits";
import { JobError } from "../problems";
import type { PassedLines, PassedOver, TableStart } from "../tableFacts";
import { FileRows, type OnPass } from "./fileRows";
import { layOut, plainDialect } from "./layout";
import { addPassedLine, noPassedLines } from "./passedLines";
import { RowParser } from "./rowParser";
import type { TableRules } from "./rules";
import type { Shape } from "./shape";
import { HEAD_LINES, TAIL_LINES } from "./survey";

const NO_RULES: TableRules = {
  tableSeparator: "",
  tableFirstLine: "",
  tableDecimal: "",
  tableTotals: "",
  tableMultiline: true,
};

/** By the names that the job asks for. */
export type SideFiles = Map<string, InputFile>;

/** V8 keeps a piece of a text this long as a view of the whole. */
const SHORTEST_VIEW = 13;

/** A joined text is never a view. That saves a trip to memory each time that a job looks a row up. */
function standingAlone(value: unknown): unknown {
  return typeof value === "string" && value.length >= SHORTEST_VIEW ? [value[0], value.slice(1)].join("") : value;
}

/** What the tables of one instance of a job file are reading, and the lines that they have passed over. */
export class TableInput {
  /** The tables that the job file made as it was loaded. Only these are known when files are surveyed. */
  readonly shapes: Shape[] = [];
  private readonly passed = noPassedLines();
  private readonly passedInSideFiles = new Map<string, PassedLines>();
  private rules = NO_RULES;
  private sideFiles: SideFiles = new Map();
  private reader: RecordReader | null = null;
  private files: FileRows[] = [];
  private readonly parsers = new WeakMap<Shape, RowParser>();

  /** The table's position among `shapes`, or -1 once the job has started. */
  declare(shape: Shape): number {
    return this.rules === NO_RULES ? this.shapes.push(shape) - 1 : -1;
  }

  start(rules: TableRules, sideFiles: SideFiles): void {
    this.rules = rules;
    this.sideFiles = sideFiles;
  }

  /** From now on, lines come from this reader. `starts` has an item for each of `shapes`, if the file was surveyed. */
  enter(reader: RecordReader, starts: TableStart[] = []): void {
    const file = reader.input.name;
    let latest = -1;
    const onPass: OnPass = (reason, text, offset) => {
      if (offset === latest) return;
      latest = offset;
      if (reason === "empty") this.passed.empty++;
      else addPassedLine(this.passed, { file, offset, reason, text });
    };
    this.reader = reader;
    this.files = starts.map((start, i) => new FileRows(this.shapes[i], start, this.rules, onPass));
  }

  passedOver(): PassedOver | undefined {
    const hasAny = [this.passed, ...this.passedInSideFiles.values()].some(({ count, empty }) => count + empty > 0);
    return hasAny ? { input: this.passed, sideFiles: [...this.passedInSideFiles] } : undefined;
  }

  row(shape: Shape, position: number, text: string): unknown[] | null {
    const { reader, files } = this;
    if (position >= 0 && position < files.length && text === reader!.value) {
      return files[position].read(text, reader!.offset, reader!.line?.text === text ? reader!.line : undefined);
    }
    // Other text, such as a reducer's value, has no file around it to judge it by.
    let parser = this.parsers.get(shape);
    if (!parser)
      this.parsers.set(shape, (parser = new RowParser(shape, plainDialect(shape, shape.separator), this.rules)));
    const fields = parser.cut(text);
    return fields.length === 0 ? null : parser.values(text, fields);
  }

  /** A side file is in memory, and its lines' numbers serve as their offsets. */
  load<Row>(shape: Shape, name: string, content: string, toRow: (values: unknown[]) => Row): Row[] {
    const file = this.sideFiles.get(name)?.name ?? name;
    const texts = content.split(/\r\n?|\n/);
    if (texts.at(-1) === "") texts.pop();
    const linesOf = (start: number, end?: number) =>
      texts.slice(start, end).map((text, i) => ({ text, offset: start + i + 1 }));
    const sample = {
      file,
      head: linesOf(0, HEAD_LINES),
      tail: linesOf(Math.max(HEAD_LINES, texts.length - TAIL_LINES)),
    };
    const passed = noPassedLines();
    this.passedInSideFiles.set(file, passed);
    const rows = new FileRows(
      shape,
      { layout: layOut(shape, sample, this.rules), open: null },
      this.rules,
      (reason, text, line) => {
        if (reason === "empty") passed.empty++;
        else addPassedLine(passed, { file, line, reason, text });
      },
    );
    try {
      // A line at a time, so that nothing else lasts long enough to be stored between the rows.
      const loaded: Row[] = [];
      texts.forEach((text, i) => {
        const values = rows.read(text, i + 1);
        if (values) loaded.push(toRow(values.map(standingAlone)));
      });
      return loaded;
    } catch (error) {
      if (error instanceof JobError && error.problem.code === "badRow") {
        error.problem.place = { file, line: error.problem.offset! };
      }
      throw error;
    }
  }
}
