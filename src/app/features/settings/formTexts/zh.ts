import type en from "./en";

export default {
  sizes: "各项大小",
  scaled: "按输入缩放",
  hadoop: "Hadoop 默认值",
  scaledNote: "灰色的值是自动选的，好让每个环节都看得到。64 MB 及以上的输入使用 Hadoop 的默认大小。",
  ownProgramNote:
    "你自己的 Java 或 Python 程序可能默认只有一个 reducer、小文件只有一个 map，所以按 Hadoop 的默认值运行。想看到更多 map 和溢写，请选“按输入缩放”。",
  hadoopNote: "灰色的大小是 Hadoop 的默认值。输入很小时，只会有一个 map 和一次溢写。",
  other: "其他设置",
  otherHint: "any.other.key=value",
  add: "添加",
  remove: "移除",
  all: "全部设置项",
  reset: "清除我的设置",
  origins: {
    job: "来自作业。",
    link: "来自链接，换作业后即失效。",
    lesson: "来自课程。",
    opening: "来自简短的示例，换作业或输入后即失效。",
    comparison: "来自“对比”，换作业或输入后即失效。",
    answer: "你对这张表的回答，换作业或输入后即失效。",
    check: "来自一致性检查，换作业或输入后即失效。",
  },
} satisfies typeof en;
