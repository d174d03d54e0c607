import type en from "./en";

export default {
  bar: {
    region: "输入",
    staysHere: "文件不会离开这台电脑。",
    files: "输入文件",
    countFile: "统计你自己的文件",
    choose: "使用你自己的文件",
    paste: "粘贴文本",
    pasted: "要统计的文本",
    count: "用这段文本运行",
    sample: "回到示例",
    drop: "把文件拖到任意位置即可。文件不会离开这台电脑。",
  },
  status: {
    status: "作业状态",
    running: (input) => `正在处理 ${input}`,
    succeeded: (input, time) => `成功：${input}，用时 ${time}`,
    failed: (input, reason) => `失败：${input}：${reason}`,
    loadingPython: (share) => `正在获取 Python（只需一次）：${share}`,
    cancelled: (input) => `已取消：${input}`,
    waiting: (input) => `点击“运行”处理 ${input}`,
    opening: "正在打开文件",
    progress: "进度",
    cancel: "取消",
  },
} satisfies typeof en;
