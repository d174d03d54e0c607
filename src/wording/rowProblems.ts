import type { JobProblem } from "../engine/problems";
import { defineTexts } from "./language";

type BadRow = Extract<JobProblem, { code: "badRow" }>;

const separators = defineTexts<Record<string, string | undefined>>(
  { "\t": "tabs", ",": "commas", ";": "semicolons", " ": "spaces" },
  { "\t": "制表符", ",": "逗号", ";": "分号", " ": "空格" },
);

/** A first line that does not fit is most often a header or a title. */
function mayBeHeader({ place, fault }: BadRow): boolean {
  return (
    place?.line === 1 &&
    (fault.kind === "count" || fault.kind === "empty" || (fault.kind === "number" && fault.type === null))
  );
}

function causeEn({ fault, columns, separator }: BadRow): string {
  const name = (mark: string) => separators.en[mark] ?? `"${mark}"`;
  const wanted = columns.join(", ") + (columns.length > 1 ? `, separated by ${name(separator)}` : " and nothing else");
  switch (fault.kind) {
    case "header":
      return "this is a header row. Remove it: a mapper takes every line as data.";
    case "separator":
      return `the fields are separated by ${name(fault.used)}, but the job expects ${wanted}.`;
    case "count":
      return `found ${fault.found} ${fault.found === 1 ? "field" : "fields"}, but the job expects ${wanted}.`;
    case "empty":
      return `${fault.column} is missing. The job expects ${wanted}.`;
    case "number":
      return `${fault.column} is "${fault.text}", which ${fault.type ? `${fault.type} cannot hold` : "is not a plain number"}.`;
  }
}

function causeZh({ fault, columns, separator }: BadRow): string {
  const name = (mark: string) => separators.zh[mark] ?? `“${mark}”`;
  const wanted = `作业需要的是${columns.length > 1 ? `用${name(separator)}分隔的` : "单独一列"} ${columns.join("、")}。`;
  switch (fault.kind) {
    case "header":
      return "这是表头，请删掉它：mapper 会把每一行都当作数据。";
    case "separator":
      return `字段是用${name(fault.used)}分隔的，而${wanted}`;
    case "count":
      return `这一行有 ${fault.found} 个字段，而${wanted}`;
    case "empty":
      return `缺少 ${fault.column}。${wanted}`;
    case "number":
      return `${fault.column} 是“${fault.text}”，${fault.type ? `${fault.type} 无法容纳` : "不是普通的数字"}。`;
  }
}

export const rowProblem = defineTexts<(problem: BadRow) => string>(
  (problem) =>
    `${problem.place ? `${problem.place.file}, line ${problem.place.line}` : "Bad row"}: ${causeEn(problem)}` +
    (mayBeHeader(problem) ? " If this line is a header or a title, remove it." : ""),
  (problem) =>
    `${problem.place ? `${problem.place.file} 第 ${problem.place.line} 行` : "无法读取的行"}：${causeZh(problem)}` +
    (mayBeHeader(problem) ? "如果这一行是表头或标题，请删掉它。" : ""),
);
