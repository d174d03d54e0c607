import type { LessonFile } from "../format";
import mean from "./jobs/mean.job.ts?raw";
import sumCount from "./jobs/sumCount.job.ts?raw";
import java from "./jobs/Mean.java?raw";
import python from "./jobs/mean.py?raw";
import { animals, lines, settings, t, values } from "./parts";

const marks = { "spring.txt": lines("amy 1", "amy 2", "amy 3"), "autumn.txt": lines("amy 10") };
const moreMarks = {
  "spring.txt": lines("amy 4", "bo 9", "amy 8", "bo 5", "bo 7"),
  "autumn.txt": lines("bo 1", "amy 3"),
};

export const combiner: LessonFile = {
  spillwayLesson: 1,
  id: "combiner",
  title: t("The combiner", "Combiner（合并）"),
  summary: t("When it runs, and when it makes the answer wrong.", "它什么时候运行，又什么时候会把答案算错。"),
  job: "wordcount",
  files: { "pets.txt": lines("cat dog cat cat", "dog cat owl cat") },
  settings: settings({ reducers: 1, sortBytes: 512, combiner: true }),
  runs: {
    off: { settings: settings({ combiner: false }) },
    manySpills: { files: { "animals.txt": animals(6) }, settings: settings({ sortBytes: 256 }) },
    meanAlone: { source: mean, files: marks, settings: settings({ combiner: false }) },
    mean: { source: mean, files: marks },
    halfMended: { source: sumCount, files: marks },
  },
  stops: [
    {
      at: "map 0 collect last",
      lit: ["input", "ring"],
      text: t(
        "Sending (cat, 1) again and again is wasteful. A **combiner** is a small reducer that runs inside the map and adds such pairs up first. This map has read all its input, and its ring is nowhere near full. Will the combiner run?",
        "一遍遍地发送 (cat, 1) 太浪费了。**combiner** 是在 map 端运行的小 reducer，先把这样的键值对**合并**起来。这个 map 已经读完了输入，环还远远没满。combiner 会运行吗？",
      ),
      options: [
        { text: t("No: only when memory fills up", "不会，内存满了才运行"), if: "{COMBINE_INPUT_RECORDS} = 0" },
        { text: t("Yes", "会"), if: "{COMBINE_INPUT_RECORDS} > 0" },
      ],
    },
    {
      at: "map 0 combine last",
      lit: ["spill"],
      text: t(
        "It runs on **every spill**, the last one included, just after the sort. {COMBINE_INPUT_RECORDS} pairs became {COMBINE_OUTPUT_RECORDS}, so the reducer will fetch {REDUCE_SHUFFLE_BYTES} bytes instead of {off: REDUCE_SHUFFLE_BYTES}. It even ran for owl, which had only one value.",
        "**每次溢写**排完序都会运行它，最后一次也不例外。{COMBINE_INPUT_RECORDS} 个键值对合并成了 {COMBINE_OUTPUT_RECORDS} 个，reducer 要拉取的数据从 {off: REDUCE_SHUFFLE_BYTES} 字节减到 {REDUCE_SHUFFLE_BYTES} 字节。连只有一个值的 owl 也经过了它。",
      ),
    },
    {
      run: "manySpills",
      at: "map 0 spillEnd last",
      lit: ["overview", "spill"],
      text: t(
        "A longer input makes {count spillEnd} spills, and each has its own partial count for cat. They will now be merged into one file. How many records for cat will leave this map?",
        "换一份更长的输入，溢写了 {count spillEnd} 次，每个溢写文件里都有一个 cat 的部分计数。接下来它们要归并成一个文件。这个 map 最终会发出几条 cat 的记录？",
      ),
      options: values("{groupSize @ reduce 0 write 1}", 1, "{count spillEnd}", "{result cat}"),
    },
    {
      run: "manySpills",
      at: "map 0 mergeEnd last",
      lit: ["merge"],
      text: t(
        "With {minSpills} spills or more, the combiner runs again as they are merged, this time on its own output. So a value may be combined once, twice or never, and **the answer must not depend on it**.",
        "溢写达到 {minSpills} 次，归并时就会再运行一遍 combiner，处理的是它自己先前的输出。一个值可能被合并一次、两次，或者一次也没有，**答案不能因此改变**。",
      ),
    },
    {
      run: "mean",
      at: "submit",
      lit: ["splits", "code"],
      text: t(
        "Amy's four marks are in two files. With no combiner, this job finds their mean: {meanAlone: result amy}. Now we use the same mean function as the combiner too. What comes out?",
        "Amy 的四个分数分在两个文件里。不用 combiner 时，这个作业算出的平均分是 {meanAlone: result amy}。现在把同一个求平均的函数也用作 combiner，结果是多少？",
      ),
      options: values("{result amy}", 4, 6, 16),
    },
    {
      run: "mean",
      at: "reduce 0 write 0",
      lit: ["grouping", "reduce", "output"],
      text: t(
        "The reducer got one mean from each map, {value @ reduce 0 next 0} and {value @ reduce 0 next 1}, and took the mean of those. It cannot know that one of them stood for three marks. The answer is wrong, and Hadoop reports success.",
        "reducer 从两个 map 各拿到一个平均值，{value @ reduce 0 next 0} 和 {value @ reduce 0 next 1}，又对它们求了一次平均。它无从知道其中一个代表三个分数。答案错了，Hadoop 却照样报告成功。",
      ),
    },
  ],
  challenge: {
    run: "halfMended",
    only: ["parts"],
    code: true,
    languages: {
      java: {
        files: { "Mean.java": java },
        hint: t(
          "Only the reducer should divide. Let the combiner pass on `sum` and `n` as they are.",
          "除法只该由 reducer 来做。让 combiner 原样写出 `sum` 和 `n`。",
        ),
      },
      python: {
        files: { "job.py": python },
        hint: t(
          "Only the reducer should divide. Let `combiner` pass on `(total, n)` as they are.",
          "除法只该由 reducer 来做。让 `combiner` 原样写出 `(total, n)`。",
        ),
      },
    },
    tests: [{ files: moreMarks }, { files: moreMarks, settings: settings({ combiner: false }) }],
    text: t(
      "Now each value carries a sum and a count, `n`, but the combiner still loses something. Fix it.",
      "现在每个值都带着总和 `sum` 与个数 `n`，可 combiner 还是丢了信息。请把它改对。",
    ),
    goals: [
      {
        text: t("Amy's mean is {meanAlone: result amy}", "Amy 的平均分是 {meanAlone: result amy}"),
      },
      { text: t("Only one pair from each map", "每个 map 只发出一个键值对"), if: "{REDUCE_INPUT_RECORDS} = {maps}" },
    ],
    hint: t(
      "Only the reducer should divide. Let `combine` pass on `{ sum, n }` as they are.",
      "除法只该由 reducer 来做。让 `combine` 原样写出 `{ sum, n }`。",
    ),
    solution: { source: sumCount.replace("{ sum: sum / n, n: 1 }", "{ sum, n }") },
    success: t(
      "Sums and counts can be added in any order and any grouping, so this combiner is safe however often it runs.",
      "总和与个数无论按什么顺序、分几批相加，结果都一样，所以这个 combiner 运行多少次都不会出错。",
    ),
  },
};
