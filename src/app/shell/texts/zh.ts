import type en from "./en";

export default {
  stall: {
    question: "这个作业是比较慢，还是陷入了死循环？",
    since: (seconds) => `它已经连续 ${seconds} 秒没有处理新的输入。`,
    wait: "继续等待",
    stop: "终止作业",
  },
  dismiss: "关闭提示",
  insideNotLoaded: "详细视图加载失败。请检查网络连接，然后刷新页面。",
  crash: { message: "Spillway 无法显示当前内容。你保存的作业不受影响。", restart: "重新开始" },
  job: { name: "作业与输入", title: "MapReduce 怎样统计词频", run: "运行" },
  header: { tagline: "一步一步看懂 Hadoop MapReduce", help: "帮助", pages: "页面", theme: "切换浅色或深色" },
  tabs: { step: "单步演示", results: "结果", compare: "对比", code: "代码", lessons: "课程" },
} satisfies typeof en;
