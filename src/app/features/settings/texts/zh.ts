import type en from "./en";

export default {
  settings: "设置",
  summary: (buffer, reducers, combiner) =>
    reducers === 0
      ? "没有 reducer"
      : `缓冲区 ${buffer} · ${reducers} 个 reducer${combiner === null ? "" : ` · 合并${combiner ? "开" : "关"}`}`,
} satisfies typeof en;
