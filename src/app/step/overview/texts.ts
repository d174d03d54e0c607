import { defineTexts } from "../../../wording/language";
import { formatCount, plural } from "../../../wording/numbers";

export const overviewTexts = defineTexts(
  {
    name: "Overview",
    headings: {
      split: "Input splits",
      map: "Maps",
      spills: "Spills",
      merged: "Merged output",
      shuffle: "Shuffle",
      reduce: "Reducers",
      part: "Output",
    },
    basicHeadings: {
      split: "Pieces of the input",
      map: "Lines become pairs",
      spills: "",
      merged: "A pile for each reducer",
      shuffle: "Pairs travel",
      reduce: "Groups become results",
      part: "Result files",
    },
    chained: (job: number, jobs: number) => `Input of job ${job} of ${jobs}`,
    range: (from: string, to: string) => `bytes ${from}–${to}`,
    split: (index: number, size: string, basics: boolean) => `${basics ? "piece" : "split"} ${index}, ${size}`,
    splits: (count: number, size: string, basics: boolean) => `${plural(count, basics ? "piece" : "split")}, ${size}`,
    spills: (count: number, soFar: number | null) =>
      `${soFar === null ? "" : `${formatCount(soFar)} of `}${plural(count, "spill")}`,
    spill: (map: number, spill: number) => `Spill ${spill} of map ${map}`,
    merged: (maps: string) => `Output of map ${maps}`,
    files: (count: number) => plural(count, "file"),
  },
  {
    name: "总览",
    headings: {
      split: "输入切片",
      map: "Map 任务",
      spills: "溢写文件",
      merged: "归并后的输出",
      shuffle: "Shuffle",
      reduce: "Reducer",
      part: "输出",
    },
    basicHeadings: {
      split: "切成几块的输入",
      map: "行变成键值对",
      spills: "",
      merged: "每个 reducer 一堆",
      shuffle: "键值对上路",
      reduce: "每组变成结果",
      part: "结果文件",
    },
    chained: (job, jobs) => `作业 ${job} / ${jobs} 的输入`,
    range: (from, to) => `字节 ${from}–${to}`,
    split: (index, size, basics) => `${basics ? `第 ${index} 块` : `切片 ${index}`}，${size}`,
    splits: (count, size, basics) => `${formatCount(count)} ${basics ? "块" : "个切片"}，${size}`,
    spills: (count, soFar) => `溢写 ${soFar === null ? "" : `${formatCount(soFar)} / `}${formatCount(count)} 次`,
    spill: (map, spill) => `map ${map} 的溢写 ${spill}`,
    merged: (maps) => `map ${maps} 的输出`,
    files: (count) => `${formatCount(count)} 个文件`,
  },
);
