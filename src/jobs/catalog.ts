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
  // Counting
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
  // Summaries and filters
  entry(
    "maxtemperature",
    ["temperatures.tsv"],
    ["Yearly highs", "The highest temperature per year, with the reducer as the combiner too."],
    ["每年最高气温", "求每年的最高气温；最大值可以分步求，所以 reducer 也能当 combiner。"],
  ),
  entry(
    "average",
    ["scores.tsv"],
    ["Average marks", "A combiner that is safe because it carries a sum and a count."],
    ["平均成绩", "combiner 传递总和与个数，所以结果不会出错。"],
  ),
  entry(
    "traffic",
    ["traffic.tsv"],
    ["Phone traffic", "A composite value, and a partitioner that goes by the number's prefix."],
    ["手机流量统计", "组合值，以及按号码前缀分区的分区器。"],
  ),
  entry(
    "distinct",
    ["visits.txt"],
    ["Remove duplicates", "Make the line the key, and write each key once."],
    ["数据去重", "把整行当作键，每个键只写出一次。"],
  ),
  entry(
    "cleanlog",
    ["access.log"],
    ["Clean a log", "No reducers and no shuffle. Counters and the log tell what was dropped."],
    ["日志清洗", "没有 reducer，也没有 Shuffle；用计数器和日志记录丢弃了什么。"],
  ),
  // Sorting
  entry(
    "sortnumbers",
    ["numbers.txt"],
    ["Sort numbers", "The shuffle sorts, so the reducer has nothing to do."],
    ["数字排序", "Shuffle 本身就会排序，reducer 什么都不用做。"],
  ),
  entry(
    "totalsort",
    ["numbers.txt"],
    ["Total order", "A sample of the input sets ranges, so the part files in turn are in order."],
    ["全排序", "先对输入采样来划分区间，各输出文件首尾相接即整体有序。"],
  ),
  entry(
    "rank",
    ["numbers.txt"],
    ["Rank numbers", "A range partitioner, and a count that tells each reducer where to begin."],
    ["排序并给出名次", "按区间分区，再用计数告诉每个 reducer 从第几名开始。"],
  ),
  entry(
    "topn",
    ["scores.tsv"],
    ["Top N", "Each map keeps its own best and writes them in cleanup."],
    ["Top N", "每个 map 只保留自己的前 N 名，在 cleanup 中写出。"],
  ),
  entry(
    "toporders",
    ["orders.tsv"],
    ["Dearest items per order", "Secondary sort: a composite key, a partitioner and a grouping comparator."],
    ["每个订单最贵的商品", "二次排序：组合键、分区器加分组比较器。"],
  ),
  // Text
  entry(
    "invertedindex",
    ["deer.txt", "bear.txt", "lake.txt"],
    ["Inverted index", "Which files each word is in, from the mapper's file name."],
    ["倒排索引", "借助 mapper 当前的文件名，列出每个词出现在哪些文件里。"],
  ),
  entry(
    "pairs",
    ["river.txt"],
    ["Neighbouring words: pairs", "A small record for each pair of words, under a composite key."],
    ["词共现：词对法", "每对相邻的词写一条小记录，使用组合键。"],
  ),
  entry(
    "stripes",
    ["river.txt"],
    ["Neighbouring words: stripes", "The same counts in fewer, larger records, which combine better."],
    ["词共现：条带法", "同样的统计，记录更少更大，合并效果更好。"],
  ),
  // Joins and graphs
  entry(
    "reducejoin",
    ["products.tsv", "sales.tsv"],
    ["Reduce-side join", "Tag each row with its table, and let the shuffle bring them together."],
    ["Reduce 端连接", "给每行标上来源表，让 Shuffle 把它们汇到一起。"],
  ),
  entry(
    "mapjoin",
    ["products.tsv", "sales.tsv"],
    ["Map-side join", "Every map loads the small table as a side file, so nothing is shuffled."],
    ["Map 端连接", "每个 map 从缓存文件读入小表，完全不用 Shuffle。"],
  ),
  entry(
    "grandparents",
    ["family.tsv"],
    ["Grandparents", "A child-parent table joined with itself."],
    ["祖孙关系", "单表自连接：从“子女—父母”表得出祖孙关系。"],
  ),
  entry(
    "commonfriends",
    ["friends.txt"],
    ["Common friends", "Two jobs in a chain: turn the lists round, then gather by pair."],
    ["共同好友", "两个作业串联：先把好友列表倒过来，再按两人一组汇总。"],
  ),
  entry(
    "pagerank",
    ["links.tsv"],
    ["PageRank", "One job for each round, which passes the graph on with the ranks."],
    ["PageRank", "每轮迭代一个作业，图的结构随排名一起传给下一轮。"],
  ),
];

const samples = import.meta.glob<string>("./samples/*", { query: "?raw", import: "default" });

export function loadSample(job: string): Promise<UserFile[]> {
  const { sample } = CATALOG.find(({ name }) => name === job)!;
  return Promise.all(sample.map(async (name) => ({ name, data: new Blob([await samples[`./samples/${name}`]()]) })));
}
