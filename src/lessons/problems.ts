import type { Failure } from "../runtime/problems";
import { describeProblem } from "../wording/failure";
import { defineTexts, type Language } from "../wording/language";

const texts = defineTexts(
  {
    notJson: (why: string) => `This is not JSON: ${why}`,
    notLesson: () => 'This is not a lesson. A lesson begins with "spillwayLesson": 1.',
    newer: () => "This lesson was written for a newer Spillway. Reload the page to update it, then try again.",
    tooLarge: (limit: string) => `A lesson can be at most ${limit}.`,
    missing: () => "This field is missing.",
    unknownField: () => "There is no such field. Check its spelling.",
    expected: (what: string) => `Expected ${what}.`,
    badPlace: (text: string) => `“${text}” is not a place. Write submit, done, or one like map 0 spillStart 0.`,
    badCondition: (text: string) => `“${text}” is not a comparison. Write one like {maps} = 3, with the spaces.`,
    unknownReading: (text: string) => `There is no reading called {${text}}.`,
    unknownRun: (name: string) => `There is no run called “${name}”.`,
    noSuchPlace: (text: string) => `The run has no “${text}”. Tasks and events are counted from 0.`,
    noValue: (text: string) => `{${text}} has no value in this run. Check its place.`,
    rightOptions: (count: string) => `Exactly one option must be right, but the run makes ${count} right.`,
    sameOptions: (text: string) => `Two options both read “${text}”.`,
    lastQuestion: () => "A question needs a stop after it, to show the answer.",
    solvedAlready: () => "The challenge meets its goals before the learner has changed anything.",
    unsolved: () => "The solution does not meet the goals.",
    outOfReach: (what: string) => `The solution changes ${what}, which the learner cannot.`,
    runFailed: (why: string) => `The job failed: ${why}`,
  },
  {
    notJson: (why) => `这不是有效的 JSON：${why}`,
    notLesson: () => '这不是课程文件。课程文件以 "spillwayLesson": 1 开头。',
    newer: () => "这节课是为更新版本的 Spillway 写的。请刷新页面完成更新后再试。",
    tooLarge: (limit) => `一节课不能超过 ${limit}。`,
    missing: () => "缺少这个字段。",
    unknownField: () => "没有这个字段，请检查拼写。",
    expected: (what) => `这里应当是 ${what}。`,
    badPlace: (text) => `“${text}”不是有效的位置。请写 submit、done，或 map 0 spillStart 0 这样的形式。`,
    badCondition: (text) => `“${text}”不是比较式。请写成 {maps} = 3 这样的形式，空格不能省。`,
    unknownReading: (text) => `没有名为 {${text}} 的读数。`,
    unknownRun: (name) => `没有名为“${name}”的运行。`,
    noSuchPlace: (text) => `这次运行里没有“${text}”。任务和事件都从 0 开始编号。`,
    noValue: (text) => `{${text}} 在这次运行里没有值，请检查它的位置。`,
    rightOptions: (count) => `正确选项必须恰好有一个，但按运行结果有 ${count} 个。`,
    sameOptions: (text) => `有两个选项都是“${text}”。`,
    lastQuestion: () => "提问之后还需要一站，用来揭晓答案。",
    solvedAlready: () => "学生还什么都没改，挑战的目标就已经达成了。",
    unsolved: () => "参考答案没有达成目标。",
    outOfReach: (what) => `参考答案改了 ${what}，而学生改不了它。`,
    runFailed: (why) => `作业失败了：${why}`,
  },
);

/** What is wrong with a lesson, for its author. */
export class LessonError extends Error {
  /** The field at fault, such as `stops.2.at`. */
  path = "";

  constructor(
    readonly code: keyof typeof texts.en,
    private readonly detail: string | Failure = "",
  ) {
    super();
    this.message = this.describe("en");
  }

  at(path: string): this {
    this.path ||= path;
    this.message = this.describe("en");
    return this;
  }

  describe(language: Language): string {
    const detail = typeof this.detail === "string" ? this.detail : describeProblem(this.detail.problem, language);
    return (this.path && `${this.path}: `) + texts[language][this.code](detail);
  }
}

/** Names the field in any LessonError that `work` throws. */
export async function within<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof LessonError ? error.at(path) : error;
  }
}
