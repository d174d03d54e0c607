import type en from "./en";

export default {
  dialog: {
    title: "分享这次运行",
    link: "链接",
    holds: "对方打开后会得到：",
    builtIn: (job) => `内置作业 ${job} 和你的设置`,
    code: "你的代码和设置。对方会先看到代码，确认后才运行",
    sample: "作业自带的示例输入",
    input: (input) => `你的输入的完整副本：${input}`,
    namesOnly: (input) => `一条提示，请对方自己选择 ${input}（这个标签页里已经没有它了）`,
    place: "你所在的页面和步骤、集群的故障，语言和详细程度不变",
    private: "不会上传任何内容：一切都装在链接或文件里。",
    inputTooLarge: "输入太大，链接装不下。请改用文件分享。",
    codeTooLarge: "代码太长，链接装不下。请改用文件分享。",
    unreadable: "输入文件在选择之后被修改或删除了。请重新选择，再分享。",
    download: "下载为文件",
    reopen: "把文件拖到 Spillway 页面上即可打开。",
  },
} satisfies typeof en;
