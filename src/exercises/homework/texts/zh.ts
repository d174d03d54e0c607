import { formatBytes } from "../../../wording/numbers";
import type en from "./en";

export default {
  file: {
    damaged: "这个文件已损坏或不完整。请对方重新发送。",
    newer: "这个文件由更新版本的 Spillway 生成。请先更新 Spillway，再试一次。",
  },
  notAnAnswer: "这是题目文件本身，不是答卷。",
  noProgram: (files) => (files ? `没有 Java、Python 或 TypeScript 源文件，只有 ${files}。` : "没有提交任何内容。"),
  otherHomework: (title) => `这份答卷属于另一份作业“${title}”，已按本次作业评分。`,
  again: (count) => `这名学生共有 ${count} 份答卷。`,
  latest: "这一份保存得最晚。",
  encoding: (encoding) => `源文件不是 UTF-8，已按 ${encoding} 读取。`,
  stops: {
    endlessLoop: "迟迟不读下一条输入，像是陷入了死循环。",
    endlessOutput: "不停地写出数据。",
    heapFull: "耗尽了内存。",
  },
  notMarked: "尚未评分。",
  at: (file, line) => `（${file} 第 ${line} 行）`,
  loss: (tests, marks, reason) => `${tests.join("、")}（扣 ${marks} 分）：${reason}`,
  allTests: "全部测试",
  columns: { number: "学号", name: "姓名", marks: "得分", outOf: "满分", reasons: "扣分原因", from: "文件" },
  faults: {
    noTitle: () => "请填写标题。",
    noStatement: () => "请填写题目描述。",
    noOpenTest: () => "至少要有一个公开测试，它是给学生看的示例。",
    noMarks: () => "各测试的分值总和为 0。",
    noOutput: () => "参考答案在所有测试上都没有输出，这样空程序也能得满分。",
    solutionInStatement: () => "题目描述或提示里含有参考答案，学生会看到。",
    tooLarge: ({ limit }) => `输入总共不能超过 ${formatBytes(limit)}。`,
    noInput: ({ test }) => `“${test}”没有输入。`,
    badMarks: ({ test }) => `“${test}”的分值必须是不小于 0 的数。`,
    hiddenIsOpen: ({ test }) => `“${test}”是隐藏测试，但它的输入与某个公开测试相同。`,
    sameFileNames: ({ test }) => `“${test}”有两个同名文件。`,
  },
  notCompiled: (reason) => `参考答案无法运行。${reason}`,
  solutionFails: (test, reason) => `参考答案没有通过“${test}”。${reason}`,
  starterSolves: (language) => `${language} 起始代码泄露了答案。请删去要让学生写的部分。`,
} satisfies typeof en;
