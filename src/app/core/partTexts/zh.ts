import { formatCount } from "../../../wording/numbers";
import type en from "./en";

export default {
  remedies: {
    question: "下面哪一种读起来是对的？每一种都已用整个文件试过。",
    names: {
      gb18030: "简体中文（GBK、GB18030）",
      "windows-1252": "西欧语言（Windows-1252）",
      big5: "繁体中文（Big5）",
      shift_jis: "日文（Shift JIS）",
      "euc-kr": "韩文（EUC-KR）",
      "windows-1251": "西里尔字母（Windows-1251）",
      "windows-1250": "中欧语言（Windows-1250）",
      "windows-1254": "土耳其文（Windows-1254）",
      "windows-1253": "希腊文（Windows-1253）",
      "windows-1255": "希伯来文（Windows-1255）",
      "windows-1256": "阿拉伯文（Windows-1256）",
      "euc-jp": "日文（EUC-JP）",
    },
    replace: "替换无效字节",
    mixed: (encoding) => `保留 UTF-8 部分，其余按${encoding}读取`,
    replaced: (count) => `· ${formatCount(count)} 处会变成 �`,
    garbled: (count) => `· ${formatCount(count)} 个正常的 UTF-8 字符会变成乱码`,
    rarer: "更多编码",
    forAll: (count) => `另外 ${formatCount(count)} 个不是 UTF-8 的文件也这样读取`,
    moreRefused: (count) => `还有 ${formatCount(count)} 个文件也无法读取。`,
    withoutAll: (count) => `去掉这 ${formatCount(count)} 个文件再运行`,
    without: (file) => `去掉 ${file} 再运行`,
  },
  links: {
    damaged: (carrier) => `这个${carrier === "link" ? "链接" : "文件"}已损坏或不完整，无法打开。请让对方重新发送。`,
    oversized: () => "这个链接的内容超过了上限，没有打开。请让对方改用文件分享。",
    newer: (carrier) =>
      `这个${carrier === "link" ? "链接" : "文件"}来自更新版本的 Spillway。请刷新页面完成更新后再试。`,
  },
  settings: {
    fields: {
      reducers: "Reducer 数量",
      splitMaxSize: "切片大小",
      sortBytes: "环形缓冲区大小",
      spillPercent: "溢写阈值",
      spillLag: "溢写期间写入的记录数",
      sortFactor: "一次归并的段数",
      reduceMemory: "Reducer 内存",
    },
    combiner: "运行 combiner（合并）",
    runsAs: (value) => `实际按 ${value} 运行。`,
  },
  paths: {
    label: (count) => `${count} 个路径已对应到文件`,
    about: "程序里的路径会对应到你的文件，不会访问真实的磁盘。",
    choose: "请选择…",
    standsFor: (path) => `${path} 对应的文件`,
  },
} satisfies typeof en;
