import type en from "./en";

export default {
  language: "代码语言",
  files: {
    group: "源文件",
    add: "添加文件",
    menu: "当前文件",
    name: "文件名",
    rename: "重命名",
    remove: "移除这个文件",
    taken: "已有同名的文件。",
    ending: (endings) => `文件名必须以 ${endings} 结尾。`,
    help: (language) => `${language} 帮助`,
    faulty: "有错误",
  },
  streaming: {
    group: "Streaming 命令",
    mapper: "Mapper",
    combiner: "Combiner",
    reducer: "Reducer",
    none: "无",
    flags: "其他选项",
    flagsHint: "-files、-D、-cmdenv 等，或粘贴整条 hadoop jar 命令",
  },
  start: {
    main: "程序入口",
    choose: "请选择…",
    args: "参数",
    argsHint: "先是你的文件，最后是输出目录",
  },
} satisfies typeof en;
