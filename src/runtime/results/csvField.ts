/** Without it, Excel reads UTF-8 in the system's own encoding. */
export const BOM = "\ufeff";

/** Spreadsheets for Chinese and Japanese take the full-width signs too. */
const STARTS_FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** Some spreadsheets split at semicolons and tabs. An empty field is quoted so that a row is never a blank line. */
const NEEDS_QUOTES = /[",;\t\r\n]|^ | $|^$/;

/** A cell that a spreadsheet shows as text, and never takes for a formula. */
export function textField(text: string): string {
  const inert = STARTS_FORMULA.test(text) ? `'${text}` : text;
  return NEEDS_QUOTES.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
