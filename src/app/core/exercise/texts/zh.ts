import { clip } from "../../../../engine/clip";
import type en from "./en";

export default {
  back: "课程与练习",
  statement: "题目",
  example: "示例",
  output: "输出",
  hint: (number, all) => `查看提示 ${number}（共 ${all} 条）`,
  hintNumber: (number) => `提示 ${number}：`,
  showSolution: "查看参考解答",
  solution: "参考解答",

  answer: "解答",
  editor: "解答代码",
  saved: "已保存在本浏览器中",
  unsaved: "浏览器的存储空间已满或被禁用，你的代码没有保存。请把它复制到别处。",
  restart: "重新开始",
  open: "打开我的文件",
  replaced: "你的代码已被替换。",

  tests: "测试",
  verdict: "测试结果",
  run: "运行测试",
  stop: "停止",
  about: "测试会像集群那样运行你的作业：改变切片、reducer 个数和值的顺序，combiner 有时运行，有时不运行。",
  fetchingPython: "正在获取 Python，只需一次…",
  running: "正在运行…",
  stale: "这是你修改之前的结果。",
  cutShort: "有一项测试停不下来，其余的没有运行。",
  solved: "完成！全部测试通过。",
  passed: "通过",
  failed: "未通过",
  shrinking: "正在寻找最小的出错输入…",
  step: {
    toKey: (key) => `跳到写出${key ? `“${clip(key, 24)}”` : "空键"}的那一步`,
    toFailure: "跳到出错的那一步",
    through: "单步查看这次运行",
  },
  errand: {
    about: "这是解答在出错输入上的运行过程，运行方式与测试时相同。",
    back: "回到练习",
    backToLesson: "回到挑战",
    backToAnswer: "回到解答",
  },
} satisfies typeof en;
