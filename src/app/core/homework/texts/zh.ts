import type en from "./en";

export default {
  test: (number) => `测试 ${number}`,
  otherVersion: (title) => `${title}（另一版本）`,
  keptOtherVersion: (title) => `浏览器里的表单与文件不同，已另存为“${title}”。`,
  readAs: (encoding) => `按 ${encoding} 读取`,
  noAnswers: "这些文件里没有答卷。",
  notHomework: (name) => `${name} 既不是题目文件，也不是答卷。`,
  replaced: { solutions: "参考答案已被替换。", starters: "起始代码已被替换。" },
  tookTest: (name) => `这份输入已添加为“${name}”。`,
} satisfies typeof en;
