import type en from "./en";

export default {
  title: "帮助",
  contents: "目录",
  search: "搜索手册",
  results: "搜索结果",
  nothing: "手册里没有找到相关内容。",
  missing: "手册里没有这一页。",
  untranslated: "这一页只有英文版。",
  print: "打印",
  close: "关闭手册",
} satisfies typeof en;
