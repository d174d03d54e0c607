import type { SegmentLabel } from "../../../engine/outline";
import { defineTexts } from "../../../wording/language";

export const segmentNames = defineTexts<Record<SegmentLabel["origin"], (index: number) => string>>(
  { spill: (n) => `spill ${n}`, map: (n) => `map ${n}`, pass: (n) => `pass ${n}`, stream: () => "from disk" },
  { spill: (n) => `溢写 ${n}`, map: (n) => `map ${n}`, pass: (n) => `第 ${n} 轮`, stream: () => "来自磁盘" },
);
