import { defineTexts } from "../../wording/language";
import type { Detail } from "../state/preferences";
import { columnsFor, PANEL_IDS, type PanelId } from "../step/layout";
import type { Stage } from "../step/scene";

export const EXTRAS = ["narration", "controls", "timeline"] as const;

/** What `&embed=` lists. */
export type EmbedPart = PanelId | (typeof EXTRAS)[number];

export const STAGES: Stage[] = ["submit", "map", "mapOnly", "mapMerge", "shuffle", "reduce", "done"];

export const partNames = defineTexts<Record<EmbedPart, string>>(
  {
    overview: "Overview",
    splits: "Input splits",
    code: "The job's code",
    input: "Input lines",
    map: "map()",
    ring: "Ring buffer",
    spill: "Spill",
    merge: "Merge",
    mapOutput: "Map output",
    shuffle: "Shuffle",
    grouping: "Grouping",
    reduce: "reduce()",
    output: "Output",
    parts: "Output files",
    counters: "Counters",
    log: "Log",
    pairs: "Pairs",
    travel: "Pairs by reducer",
    arrivals: "Arrivals",
    groups: "Groups",
    narration: "Narration",
    controls: "Step controls",
    timeline: "Timeline",
  },
  {
    overview: "作业全貌",
    splits: "输入切片",
    code: "作业代码",
    input: "输入行",
    map: "map()",
    ring: "环形缓冲区",
    spill: "溢写",
    merge: "归并",
    mapOutput: "Map 输出",
    shuffle: "Shuffle",
    grouping: "分组",
    reduce: "reduce()",
    output: "输出",
    parts: "输出文件",
    counters: "计数器",
    log: "日志",
    pairs: "键值对",
    travel: "键值对的去向",
    arrivals: "收到的键值对",
    groups: "各组的值",
    narration: "解说",
    controls: "单步按钮",
    timeline: "时间线",
  },
);

export function parseEmbed(value: string): { parts: EmbedPart[]; unknown: string[] } {
  const names = value.split(",").flatMap((name) => name.trim() || []);
  const isPart = (name: string): name is EmbedPart => Object.hasOwn(partNames.en, name);
  return { parts: names.filter(isPart), unknown: names.filter((name) => !isPart(name)) };
}

/** The chosen panels of a stage, column by column. */
export function chosenColumns(parts: readonly EmbedPart[], stage: Stage, detail: Detail): PanelId[][] {
  return columnsFor(stage, detail, null)
    .map(([, ...panels]) => panels.filter((id) => parts.includes(id)))
    .filter((panels) => panels.length > 0);
}

/** The panels that a level of detail has, in the order that a job reaches them. */
export function panelsIn(detail: Detail): PanelId[] {
  return [
    ...new Set(["overview" as const, ...STAGES.flatMap((stage) => chosenColumns(PANEL_IDS, stage, detail).flat())]),
  ];
}

/** The room that an embed needs, in rem. Its type is sized to give it that. */
export function roomFor(parts: EmbedPart[], detail: Detail): { width: number; height: number } {
  const columns = Math.max(...STAGES.map((stage) => chosenColumns(parts, stage, detail).length));
  const heights: Partial<Record<EmbedPart, number>> = { overview: 9, narration: 6, controls: 3, timeline: 6 };
  const panels = columns > 0 ? 23 : parts.includes("overview") ? 3 : 12;
  return {
    width: Math.max(parts.includes("overview") ? 72 : 54, 23 * columns),
    height: parts.reduce((sum, part) => sum + (heights[part] ?? 0), 2 + panels),
  };
}
