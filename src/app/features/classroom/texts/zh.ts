import type en from "./en";

export default {
  menu: {
    menu: "教学",
    present: "大字演示",
    fill: "全屏",
    picture: "保存为图片…",
    embed: "嵌入网页…",
    offline: "这个浏览器现在可以离线打开 Spillway。",
  },
} satisfies typeof en;
