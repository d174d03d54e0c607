import { formatCount } from "../../../../wording/numbers";
import type en from "./en";

export default {
  notes: {
    skipped: (count) => `已跳过 ${formatCount(count)} 项`,
    whySkipped: "Hadoop 会跳过以下划线或点开头的名字。要读取某个文件，请先给它改名。",
    whyOutput: "这些文件夹是之前作业的输出。要读取其中某个，请单独把它拖进来。",
    leftOut: (count) => `已去掉 ${formatCount(count)} 个文件`,
    whyLeftOut: "你选择了不读取这些文件。",
    bringBack: "重新加入",
    decoded: (choice) =>
      choice.endsWith("+replace") ? "已替换无效字节" : `按 ${choice.toUpperCase().replace("+", " 和 ")} 读取`,
    decodedSeveral: (count) => `按 ${count} 种编码读取`,
    whyDecoded: "这些文件不是 UTF-8，已按你选择的编码读取。",
    replaced: "已替换无效字节",
    whyReplaced: "读不出的字节已替换为 �，含有这些字节的词会统计得不准。",
    again: "重新选择",
    more: (count) => `还有 ${formatCount(count)} 项`,
    memory: "仅使用内存",
    whyMemory:
      "这个窗口不能把临时文件存到磁盘上，较大的输入可能放不下。处理大文件时，请在非无痕窗口中通过 https 或 localhost 打开。",
  },
  extracted: {
    label: "查看提取的文字",
    labelWithGaps: (pages) => `查看提取的文字（${formatCount(pages)} 页没有文字）`,
    title: "提取的文字",
    explanation: "作业读到的是从文档中提取出来的这些文字，图片和标记不计在内。",
    document: "文档",
    download: "下载文字",
    gaps: (pages, all) =>
      `共 ${formatCount(all)} 页，其中 ${formatCount(pages)} 页没有找到文字。扫描的页面需要先做文字识别（OCR）。`,
    empty: "这个文档里没有文字。",
    shown: (shown, all) => `这里是前 ${shown}，共 ${all}。下载可得到全部内容。`,
  },
} satisfies typeof en;
