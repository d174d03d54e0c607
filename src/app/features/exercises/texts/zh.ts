import { clip } from "../../../../engine/clip";
import type en from "./en";

export default {
  region: "练习",
  heading: "练习：自己动手写十个作业",
  intro: "可用 Java、Python 或 TypeScript。测试会检查你的解答，并指出错在哪里。",
  progress: (solved, all) => `已完成 ${solved} / ${all} 道`,
  solved: "已完成",
  next: "下一道练习",
  unknown: (id) => `没有名为“${clip(id)}”的练习。`,
} satisfies typeof en;
