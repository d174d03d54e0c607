import { formatBytes, formatCount } from "../../../wording/numbers";
import type en from "./en";

export default {
  misfit: (file) => `这个作业处理不了 ${file}，已改用它自带的示例。`,
  insist: "仍然用我的输入",
  notSavedHere: "这个地址指向的作业没有保存在当前浏览器里。要把作业发给别人，请使用“分享”。",
  unknownJob: (name) => `没有名为“${name}”的作业，因此没有打开这个链接。“作业”菜单里列出了全部作业。`,
  deleted: (name) => `已删除 ${name}。`,
  endedItsTab: "上次运行这个作业时页面崩溃了，所以没有自动重新运行。请检查其中是否有无限增长的数据。",
  lastPrinted: "它最后打印的内容：",
  readMore: "查看说明",
  helpNotLoaded: "手册没能加载。请检查网络，然后刷新页面。",
  undo: "撤销",
  acceptFirst: "这段代码来自别人。请先读一遍，再点击“运行这段代码”。",
  input: {
    example: "示例",
    emptyFolder: "空文件夹",
    several: (first, others) => `${first} 及另外 ${formatCount(others)} 个文件`,
  },
  obstacles: {
    held: "尚未运行：代码正在等你确认",
    missingFiles: (input) => `请重新选择 ${input} 以继续`,
    refusedSetting: (reason) => `没有运行：${reason}`,
    whyMissing: (limit) => `文件只在所在的标签页打开期间保留；超过 ${formatBytes(limit)} 的文件，刷新后也不再保留。`,
    chooseFiles: "选择文件",
    example: "改用示例",
    showCode: "查看代码",
  },
  sources: {
    countedAsInput: (name) => `${name} 里是一个程序，刚才被当作了输入。`,
    removed: (name) => `已移除 ${name}。`,
    openAsJob: "作为作业打开",
  },
} satisfies typeof en;
