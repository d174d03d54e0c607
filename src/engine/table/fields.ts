import Papa from "papaparse";

const SPACE = 0x20;
const QUOTE = 0x22;
const LAST_ASCII = 0x7e;
/** What a spreadsheet puts between cells. */
export const CELL_SEPARATORS = ["\t", ";", ","];

interface Parsed {
  fields: string[];
  /** `unclosed` if the text ends within quotes, and `stray` if a quote within them is not doubled. */
  quotes: "good" | "unclosed" | "stray";
}

export function parseQuoted(text: string, separator: string): Parsed {
  const parser = new Papa.Parser({ delimiter: separator });
  const { data, errors } = parser.parse(text, 0, false) as Papa.ParseResult<string[]>;
  const quotes = errors.length === 0 ? "good" : errors[0].code === "MissingQuotes" ? "unclosed" : "stray";
  return { fields: data[0] ?? [], quotes };
}

/**
 * A record's fields, without the spaces and quotes around them or empty ones at the end, and in Unicode's composed
 * form. `width` is how many to expect.
 */
export function cutFields(text: string, separator: string, width: number): string[] {
  if (separator === " ") text = text.trim().replace(/\s+/g, " ");
  return cutSimple(text, separator, width) ?? cutAnyhow(text, separator, width);
}

/**
 * The usual line, in a fifth of the parser's time: its quotes, if any, stand just around whole fields, and none is
 * doubled. Null for any other.
 */
export function cutSimple(text: string, separator: string, width: number): string[] | null {
  if (separator.length > 1) return null;
  const mark = separator.charCodeAt(0);
  // An array that grows by push is given room for 17.
  const fields = new Array<string>(width);
  let count = 0;
  let needsTidying = false;
  let hidesMark = false;
  for (let start = 0, end; start <= text.length; start = end + 1) {
    const isQuoted = start < text.length && text.charCodeAt(start) === QUOTE;
    if (isQuoted) start++;
    for (end = start; end < text.length; end++) {
      const unit = text.charCodeAt(end);
      if (unit === QUOTE || (unit === mark && !isQuoted)) break;
      if (unit === mark) hidesMark = true;
      if (unit <= SPACE || unit > LAST_ASCII) needsTidying = true;
    }
    fields[count++] = text.substring(start, end);
    if (isQuoted && end++ === text.length) return null;
    if (end < text.length && text.charCodeAt(end) !== mark) return null;
  }
  if (count < width) fields.length = count;
  if (needsTidying || fields[count - 1].length === 0) tidy(fields);
  // With too few fields, the quotes may be a spreadsheet's, around a whole line. A run of spaces counts as one.
  return hidesMark && (fields.length !== width || mark === SPACE) ? null : fields;
}

/** As CSV if that gives the expected fields, and otherwise in the ways that people and programs depart from it. */
function cutAnyhow(text: string, separator: string, width: number): string[] {
  const asCsv = cutQuoted(text, separator);
  if (asCsv?.length === width && !asCsv.some(isInQuotes)) return asCsv;
  // A quote after a space opens no field in CSV, but people type one there.
  const isSpaced = separator !== " " && (text.startsWith(" ") || text.includes(`${separator} `));
  const typed = isSpaced ? cutQuoted(withoutSpaceBeforeQuotes(text, separator), separator) : null;
  if (typed?.length === width) return typed;
  if (asCsv?.length === width) return asCsv;
  const resaved = cutResaved(text, separator);
  if (resaved?.length === width) return resaved;
  return asCsv ?? cutPlain(text, separator).map((field) => (isInQuotes(field) ? field.slice(1, -1) : field));
}

function withoutSpaceBeforeQuotes(text: string, separator: string): string {
  return text
    .split(separator)
    .map((piece) => piece.replace(/^ +"/, '"'))
    .join(separator);
}

function cutPlain(text: string, separator: string): string[] {
  return tidy(text.split(separator));
}

function cutQuoted(text: string, separator: string): string[] | null {
  const { fields, quotes } = parseQuoted(text.trimEnd(), separator);
  return quotes === "good" ? tidy(fields) : null;
}

/** A spreadsheet that does not know the separator keeps it within a cell, and saves that cell in quotes: "A:B,C". */
function cutResaved(text: string, separator: string): string[] | null {
  for (const between of CELL_SEPARATORS) {
    const cells = cutQuoted(text, between);
    if (!cells?.[0]?.includes(separator)) continue;
    const line = cells.join(between);
    return cutQuoted(line, separator) ?? cutPlain(line, separator);
  }
  return null;
}

function tidy(fields: string[]): string[] {
  for (let i = 0; i < fields.length; i++) fields[i] = composed(withoutPadding(fields[i]));
  while (fields.length > 0 && fields[fields.length - 1] === "") fields.pop();
  return fields;
}

/** Exports with fields of a fixed width fill them up with zero bytes. */
function withoutPadding(field: string): string {
  const text = field.trim();
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) === 0) end--;
  return end === text.length ? text : text.slice(0, end).trimEnd();
}

function isInQuotes(field: string): boolean {
  return field.length > 1 && field.startsWith('"') && field.endsWith('"');
}

/** An accent is then the same however it was saved. */
function composed(text: string): string {
  let bits = 0;
  for (let i = 0; i < text.length; i++) bits |= text.charCodeAt(i);
  return bits < 0x80 ? text : text.normalize();
}
