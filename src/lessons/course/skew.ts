import mapper from "../../jobs/python/wordcount/mapper.py?raw";
import reducer from "../../jobs/python/wordcount/reducer.py?raw";
import type { LessonFile } from "../format";
import smallFiles from "./jobs/smallFiles.job.ts?raw";
import java from "./jobs/SmallFiles.java?raw";
import { settings, t, values } from "./parts";

const tiny = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`log${i + 10}.txt`, `hot ${"abc"[i % 3]}\n`]));

const STREAMING = [
  ...["-mapper", "python3 mapper.py", "-reducer", "python3 reducer.py"],
  ...["-inputformat", "TextInputFormat", "-D", "stream.map.input.ignoreKey=true"],
];

export const skew: LessonFile = {
  spillwayLesson: 1,
  id: "skew",
  title: t("Skew and small files", "数据倾斜与小文件"),
  summary: t("Two ways for a correct job to be slow.", "作业没写错却跑得慢的两种原因。"),
  job: "wordcount",
  files: { "tags.txt": `hot a b c\n${"hot hot hot hot hot hot hot hot\n".repeat(12)}` },
  settings: settings({ reducers: 3, sortBytes: 4096, splitMaxSize: 1000, combiner: false }),
  runs: {
    six: { settings: settings({ reducers: 6 }) },
    combined: { settings: settings({ combiner: true }) },
    small: { source: smallFiles, files: tiny, settings: settings({ combiner: true }) },
  },
  stops: [
    {
      at: "submit",
      lit: ["splits"],
      text: t(
        "This file has {MAP_OUTPUT_RECORDS} words, and {result hot} of them are “hot”. We count them with {reducers} reducers and no combiner. How many records does the busiest reducer get?",
        "这个文件有 {MAP_OUTPUT_RECORDS} 个单词，其中 {result hot} 个是 hot。用 {reducers} 个 reducer 来统计，不用 combiner。最忙的 reducer 会收到多少条记录？",
      ),
      options: values("{heaviestLoad}", 34, 50, 98),
    },
    {
      at: "map 0 mapDone",
      only: ["overview", "mapOutput"],
      text: t(
        "The reducers get {REDUCE_INPUT_RECORDS @ reduce 0}, {REDUCE_INPUT_RECORDS @ reduce 1} and {REDUCE_INPUT_RECORDS @ reduce 2}. A hash spreads keys, not records. This is **skew**: two reducers finish at once, and the job waits for the third.",
        "三个 reducer 分别收到 {REDUCE_INPUT_RECORDS @ reduce 0}、{REDUCE_INPUT_RECORDS @ reduce 1}、{REDUCE_INPUT_RECORDS @ reduce 2} 条。哈希分散的是键，不是记录。这就是**数据倾斜**：两个 reducer 转眼就做完了，整个作业都在等剩下那个。",
      ),
    },
    {
      at: "map 0 mapDone",
      only: ["overview", "mapOutput"],
      text: t(
        "Let us double the reducers, to {six: reducers}. What happens to the busiest one's load?",
        "把 reducer 加倍到 {six: reducers} 个，最忙的那个负担会怎样？",
      ),
      options: [
        { text: t("It is about halved", "大约减半"), if: "{six: heaviestLoad} < 60" },
        { text: t("It hardly changes", "几乎不变"), if: "{six: heaviestLoad} >= {result hot}" },
      ],
    },
    {
      run: "six",
      at: "map 0 mapDone",
      only: ["overview", "mapOutput"],
      text: t(
        "It still gets {heaviestLoad}. All of a key's records must meet at one reducer, so no number of reducers can share out a hot key.",
        "它仍然收到 {heaviestLoad} 条。同一个键的记录必须到同一个 reducer，所以 reducer 再多，也分担不了一个热点键。",
      ),
    },
    {
      run: "combined",
      at: "map 0 mapDone",
      only: ["overview", "mapOutput"],
      text: t(
        "A combiner does help. It shrinks the hot key inside the map, before it travels, and the busiest reducer now gets {heaviestLoad} records.",
        "combiner 才管用。它在 map 端就把热点键合并掉，最忙的 reducer 现在只收到 {heaviestLoad} 条记录。",
      ),
    },
    {
      run: "small",
      at: "submit",
      lit: ["code"],
      text: t(
        "Another input: twenty tiny files, {inputBytes} bytes in all. The split size is {splitSize} bytes. How many maps run?",
        "换一份输入：二十个小文件，总共 {inputBytes} 字节，而切片大小是 {splitSize} 字节。会启动多少个 map？",
      ),
      options: values("{maps}", 1, 3, 20),
    },
    {
      run: "small",
      at: "done",
      lit: ["overview", "counters"],
      text: t(
        "An ordinary split never spans two files. So Hadoop starts {maps} tasks to read one line each, and the shuffle fetches {SHUFFLED_MAPS} segments. `CombineTextInputFormat` is the cure: it packs many files into one split.",
        "普通的切片不会跨文件。于是 Hadoop 启动了 {maps} 个任务，每个只读一行，Shuffle 还要拉取 {SHUFFLED_MAPS} 段。解决办法是 `CombineTextInputFormat`，它能把许多文件装进一个切片。",
      ),
    },
  ],
  challenge: {
    run: "small",
    only: ["counters"],
    code: true,
    languages: {
      java: {
        files: { "SmallFiles.java": java },
        hint: t(
          "Use `CombineTextInputFormat`, and add `job.setCombinerClass(Sum.class)`.",
          "改用 `CombineTextInputFormat`，再加上 `job.setCombinerClass(Sum.class)`。",
        ),
      },
      python: {
        files: { "mapper.py": mapper, "reducer.py": reducer },
        args: STREAMING,
        hint: t(
          "Under the code, make the reducer the combiner too, and change the input format to `CombineTextInputFormat`.",
          "在代码下方，把 reducer 同时设为 combiner，再把输入格式改成 `CombineTextInputFormat`。",
        ),
      },
    },
    tests: [{ files: { "log1.txt": "hot cold hot\n", "log2.txt": "a hot\ncold\n" } }],
    text: t(
      "These files have both troubles: they are tiny, and each holds “hot”. Cure both.",
      "这些文件两个毛病都有：又小，又都含有 hot。请一起解决。",
    ),
    goals: [
      { text: t("At most 2 maps", "map 不超过 2 个"), if: "{maps} <= 2" },
      { text: t("At most 5 records for any reducer", "每个 reducer 最多收到 5 条记录"), if: "{heaviestLoad} <= 5" },
      { text: t("The same counts as before", "统计结果和原来一样") },
    ],
    hint: t(
      "Use `hadoop.CombineTextInputFormat`, and add the line `combine: sum,` above `reduce`.",
      "改用 `hadoop.CombineTextInputFormat`，再在 `reduce` 上面加一行 `combine: sum,`。",
    ),
    solution: {
      source: smallFiles.replace(".TextInput", ".CombineTextInput").replace("reduce:", "combine: sum,\n  reduce:"),
    },
    success: t(
      "A combiner sees only its own map's output, so it could not help until the files shared a map.",
      "combiner 只看得到本 map 的输出，所以要先让这些文件进同一个 map，它才派得上用场。",
    ),
  },
};
