import type { UserFile } from "../runtime/run";
import { defineTexts, type Texts } from "../wording/language";

export interface CatalogEntry {
  /** The job is `NAME.job.ts`. */
  name: string;
  /** Files in `samples/`. */
  sample: string[];
  about: Texts<{ title: string; teaches: string }>;
}

function entry(name: string, sample: string[], en: [string, string], zh: [string, string]): CatalogEntry {
  return { name, sample, about: defineTexts({ title: en[0], teaches: en[1] }, { title: zh[0], teaches: zh[1] }) };
}

export const DEFAULT_JOB = "words";

export const CATALOG: CatalogEntry[] = [
  entry(
    "words",
    ["river.txt"],
    ["Count words", "Words as a person means them: case and punctuation are ignored, and Chinese is cut into words."],
    ["统计词频", "按日常理解的“词”来统计：不分大小写，忽略标点，中文自动分词。"],
  ),
  entry(
    "wordcount",
    ["river.txt"],
    ["Hadoop's WordCount", "The classic: split on white space, then add up the ones."],
    ["Hadoop 的 WordCount", "经典入门作业：按空白切分，再把 1 加起来。"],
  ),
  entry(
    "lines",
    ["river.txt"],
    ["Lines and offsets", "What a mapper is really given: a byte offset and a line."],
    ["行与偏移量", "mapper 真正收到的是什么：字节偏移量和一行文本。"],
  ),
  entry(
    "sortnumbers",
    ["numbers.txt"],
    ["Sort numbers", "The shuffle sorts, so the reducer has nothing to do."],
    ["数字排序", "Shuffle 本身就会排序，reducer 什么都不用做。"],
  ),
  entry(
    "average",
    ["scores.tsv"],
    ["Average marks", "A combiner that is safe because it carries a sum and a count."],
    ["平均成绩", "combiner 传递总和与个数，所以结果不会出错。"],
  ),
  entry(
    "invertedindex",
    ["deer.txt", "bear.txt", "lake.txt"],
    ["Inverted index", "Which files each word is in, from the mapper's file name."],
    ["倒排索引", "借助 mapper 当前的文件名，列出每个词出现在哪些文件里。"],
  ),
  entry(
    "toporders",
    ["orders.tsv"],
    ["Dearest items per order", "Secondary sort: a composite key, a partitioner and a grouping comparator."],
    ["每个订单最贵的商品", "二次排序：组合键、分区器加分组比较器。"],
  ),
];

const samples = import.meta.glob<string>("./samples/*", { query: "?raw", import: "default" });

export function loadSample(job: string): Promise<UserFile[]> {
  const { sample } = CATALOG.find(({ name }) => name === job)!;
  return Promise.all(sample.map(async (name) => ({ name, data: new Blob([await samples[`./samples/${name}`]()]) })));
}
