import { SETTINGS, type SettingValues } from "../config/settings";
import { JobError } from "../problems";
import type { Answer } from "../tableFacts";

/** What the user has said about the tables in the input. */
export type TableRules = Pick<
  SettingValues,
  "tableSeparator" | "tableFirstLine" | "tableDecimal" | "tableTotals" | "tableMultiline"
>;

const SEPARATORS: Record<string, string> = { tab: "\t", comma: ",", semicolon: ";", space: " " };

export function chosenSeparator({ tableSeparator }: TableRules): string | undefined {
  return SEPARATORS[tableSeparator];
}

const LAST_FIRST_LINE = 1000;

/** The line at which a file's rows begin, if the user has said so in a list of `LINE` and `FILE:LINE`. */
export function chosenFirstLine({ tableFirstLine }: TableRules, file: string): number | undefined {
  const entries = [...tableFirstLine.matchAll(/\s*(?:(.+?):)??(\d+)\s*(?:,|$)/gy)];
  const isWhole = entries.map(([entry]) => entry).join("") === tableFirstLine;
  if (!isWhole || entries.some(([, , line]) => Number(line) < 1 || Number(line) > LAST_FIRST_LINE)) {
    const allowed = { kind: "integer", min: 1, max: LAST_FIRST_LINE } as const;
    throw new JobError({ code: "badSetting", key: SETTINGS.tableFirstLine.key, value: tableFirstLine, allowed });
  }
  const entry =
    entries.findLast(([, name]) => name === file) ??
    entries.findLast(([, name]) => name === undefined || file.endsWith(`/${name}`));
  return entry && Number(entry[2]);
}

export function firstLineAnswer(says: Answer["says"], rules: TableRules, file: string, line: number): Answer {
  const value = [rules.tableFirstLine, `${file}:${line}`].filter(Boolean).join(",");
  return { says, key: SETTINGS.tableFirstLine.key, value };
}

export const ANSWERS = {
  point: { says: "point", key: SETTINGS.tableDecimal.key, value: "point" },
  comma: { says: "comma", key: SETTINGS.tableDecimal.key, value: "comma" },
  skipTotals: { says: "totals", key: SETTINGS.tableTotals.key, value: "skip" },
  keepTotals: { says: "data", key: SETTINGS.tableTotals.key, value: "keep" },
  plainQuotes: { says: "plainQuotes", key: SETTINGS.tableMultiline.key, value: "false" },
} satisfies Record<string, Answer>;
