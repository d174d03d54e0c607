import type { Failure, Problem } from "../runtime/problems";
import { jobProblems } from "./jobProblems";
import { defineTexts, type Language } from "./language";
import { runProblems } from "./runProblems";

const places = defineTexts(
  {
    task: (type: string, index: number) => `In ${type} ${index}`,
    line: (line: number) => `At line ${line} of the job`,
    record: (file: string, offset: number, text: string) => `Input record at byte ${offset} of ${file}: ${text}`,
    key: (key: string) => `Key: ${key}`,
  },
  {
    task: (type, index) => `任务：${type} ${index}`,
    line: (line) => `位置：作业的第 ${line} 行`,
    record: (file, offset, text) => `输入记录（${file} 的偏移量 ${offset}）：${text}`,
    key: (key) => `键：${key}`,
  },
);

export function describeProblem(problem: Problem, language: Language): string {
  const wording = { ...jobProblems[language], ...runProblems[language] }[problem.code];
  return (wording as (problem: Problem) => string)(problem);
}

/** Where a failure arose, a line for each thing that is known. */
export function describePlace({ task, line, record }: Failure, language: Language): string[] {
  const text = places[language];
  return [
    task && text.task(task.type, task.index),
    line !== undefined && text.line(line),
    record && ("key" in record ? text.key(record.key) : text.record(record.file, record.offset, record.text)),
  ].filter((part) => typeof part === "string");
}
