import { formatBytes as bytes, formatCount as count } from "../../../wording/numbers";
import type en from "./en";

export default {
  tooSlow: (seconds) => `${seconds} 秒内没有运行完。`,
  tooMuchOutput: (size) => `写出了 ${bytes(size)}，远多于正确答案。`,
  hardCoded: "写出的是另一项测试的结果。输出必须根据输入算出来。",
  wrongRow: (expected, got) => `应为“${expected}”，实际写出“${got}”。`,
  missingRow: (row) => `缺少“${row}”这一行。`,
  unexpectedRow: (row) => `多出了“${row}”这一行。`,
  repeatedRow: (row) => `“${row}”这一行写出的次数太多了。`,
  jumbled: "各部分都对，只是顺序不对。Hadoop 只给键排序，从不给值排序。",
  emptyKey: "写出了键为空的一行。切分一行时可能会切出空字符串。",
  order: (row) => `各行内容都对，但从第 ${count(row)} 行起顺序不对。`,
  shuffled: (records, limit) =>
    `各行内容都对，但有 ${count(records)} 条记录到达 reducer，而限额是 ${count(limit)} 条。`,
  held: (records) =>
    `各行内容都对，但有 reducer 读了 ${count(records)} 个值才写出第一行，说明它把这些值全留在了内存里。`,
  heap: (limit) => `有任务用完了 ${bytes(limit)} 的堆内存。`,
  depends: (subject) => `结果取决于${subject}。`,
  expected: "应有却没有写出的行",
  got: "不该写出的行",
  expectedOrder: "从那里起应为",
  gotOrder: "从那里起实际写出",
  more: (rows) => `还有 ${count(rows)} 行`,
  moreFiles: (files) => `还有 ${count(files)} 个文件`,
  smallestInput: "找到的最小出错输入",
  input: "输入",
  passed: (passed, all) => `${all} 项测试通过了 ${passed} 项`,
  marks: (marks, outOf) => `得分 ${marks}/${outOf}`,
  layouts: {
    given: "",
    plain: "运行方式：每个文件一个 map，不用 combiner。",
    usual: "运行方式：每个文件一个 map。",
    spread: "运行方式：许多小切片，3 个 reducer（作业自己设定了个数的除外）。",
    spilled: "运行方式：每个 map 溢写多次，2 个 reducer（作业自己设定了个数的除外）。",
  },
} satisfies typeof en;
