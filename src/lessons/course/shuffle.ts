import type { LessonFile } from "../format";
import { control, settings, t, values } from "./parts";

/** Three words for each of two reducers. */
const LINE = "fox cat hen dog ant bee\n";

export const shuffle: LessonFile = {
  spillwayLesson: 1,
  id: "shuffle",
  title: t("The shuffle: memory and disk", "Shuffle：内存与磁盘"),
  summary: t(
    "How a reducer collects its input, and where it keeps it.",
    "reducer 怎样取回自己的输入，又把它放在哪里。",
  ),
  job: "wordcount",
  files: Object.fromEntries([4, 2, 2, 2, 1].map((count, i) => [`day${i + 1}.txt`, LINE.repeat(count)])),
  settings: settings({ reducers: 2, sortBytes: 1024, reduceMemory: 400, combiner: false, seed: 9 }),
  runs: { roomy: { settings: settings({ reduceMemory: 2000 }) } },
  stops: [
    {
      at: "map 4 mapDone",
      lit: ["mapOutput"],
      text: t(
        "Each of {maps} maps has left one file like this on its own disk, with a segment for each of the {reducers} reducers. Copying a segment to its reducer is a **fetch**, and all the fetching is the **shuffle**. How many segments are fetched in this job?",
        "{maps} 个 map 各自在本地磁盘上留下一个这样的文件，里面给 {reducers} 个 reducer 各准备了一段。reducer 把一段复制过来叫**拉取**，整个拉取过程就是 **Shuffle**。这个作业一共要拉取多少段？",
      ),
      options: values("{SHUFFLED_MAPS}", 2, 5, 10),
    },
    {
      at: "reduce 0 fetch 0",
      lit: ["overview", "shuffle"],
      text: t(
        "Every reducer asks every map: {reducers} × {maps}. Reducer 0 begins with {fetchBytes @ reduce 0 fetch 0} bytes from map {fetchMap @ reduce 0 fetch 0}, and puts them in memory. Nothing looks at keys here. The map chose the partitions, and the shuffle only copies bytes.",
        "每个 reducer 都要找每个 map 拉取：{reducers} × {maps}。reducer 0 先从 map {fetchMap @ reduce 0 fetch 0} 拉来 {fetchBytes @ reduce 0 fetch 0} 字节，放进内存。这一步完全不看键：分区早在 map 端就定好了，Shuffle 只是复制字节。",
      ),
    },
    {
      at: "reduce 0 fetch 0",
      lit: ["overview"],
      text: t(
        "This reducer has {shuffleMemory} bytes of memory for fetched segments, and most of it is free. The next segment is a big one, {fetchBytes @ reduce 0 fetch 1} bytes. Where does it go?",
        "这个 reducer 有 {shuffleMemory} 字节内存用来存放拉取的段，大部分还空着。下一段比较大，有 {fetchBytes @ reduce 0 fetch 1} 字节。它会放在哪里？",
      ),
      options: [
        { text: t("Into memory, since it fits", "放得下，进内存"), if: "{fetchTo @ reduce 0 fetch 1} = memory" },
        { text: t("Straight to disk", "直接写到磁盘"), if: "{fetchTo @ reduce 0 fetch 1} = disk" },
      ],
    },
    {
      at: "reduce 0 fetch 1",
      lit: ["shuffle"],
      text: t(
        "No single segment may take more than a quarter of that memory, here {segmentLimit} bytes. A bigger one goes straight to disk, so that one map cannot crowd out the rest.",
        "单独一段最多只能占这块内存的四分之一，这里是 {segmentLimit} 字节。更大的直接写到磁盘，免得一个 map 的输出把别的都挤掉。",
      ),
    },
    {
      at: "reduce 0 mergePass 0",
      lit: ["shuffle", "merge"],
      text: t(
        "Small segments pile up until they reach {mergeThreshold} bytes, about two thirds of the memory. Then all {mergeInputs @ reduce 0 mergePass 0} are merged into one file on disk. The maps sorted every segment, so a reducer only ever merges.",
        "小段在内存里越积越多，达到 {mergeThreshold} 字节（约三分之二）时，这 {mergeInputs @ reduce 0 mergePass 0} 段就被归并成一个磁盘文件。每一段都已经由 map 排好序，所以 reducer 只需要归并。",
      ),
    },
    {
      run: "roomy",
      at: "reduce 0 fetch last",
      lit: ["shuffle"],
      text: t(
        "Now give the reducer far more memory than it needs. All {maps} segments have arrived, and all are in memory. Does `reduce()` get them without their touching the disk?",
        "现在给 reducer 远超所需的内存。{maps} 段都到齐了，而且全在内存里。它们能不经过磁盘就交给 `reduce()` 吗？",
      ),
      options: [
        { text: t("Yes, straight from memory", "能，直接从内存读"), if: "{SPILLED_RECORDS @ reduce 0} = 0" },
        {
          text: t("No, they are written to disk first", "不能，还是要先写到磁盘"),
          if: "{SPILLED_RECORDS @ reduce 0} > 0",
        },
      ],
    },
    {
      run: "roomy",
      at: "reduce 0 mergeEnd 0",
      lit: ["shuffle", "merge"],
      text: t(
        "By default Hadoop empties this memory before `reduce()` starts, in case your code needs it. So all {SPILLED_RECORDS @ reduce 0} records go to disk and are read back. A setting says what share of the memory may stay in use, and it is 0.",
        "默认情况下，Hadoop 会在 `reduce()` 开始前清空这块内存，留给你的代码用。于是 {SPILLED_RECORDS @ reduce 0} 条记录全部写到磁盘，再读回来。有一个参数规定可以保留多大比例，而它的默认值是 0。",
      ),
    },
  ],
  challenge: {
    at: "reduce 0 run",
    only: ["overview", "shuffle", "merge"],
    text: t(
      "Back to the small reducer. Keep its input off the disk altogether.",
      "回到那个内存很小的 reducer。请让它的输入完全不经过磁盘。",
    ),
    controls: [
      control("reduceMemory", t("Reducer memory, in bytes", "Reducer 内存（字节）")),
      control("reduceBufferPercent", t("Share that may stay, 0 to 1", "可保留的比例（0 到 1）")),
    ],
    goals: [
      {
        text: t("Reducer 0 reads no record from disk", "reducer 0 不从磁盘读任何记录"),
        if: "{SPILLED_RECORDS @ reduce 0} = 0",
      },
      { text: t("At most 1000 bytes of memory", "内存不超过 1000 字节"), if: "{reduceMemory} <= 1000" },
    ],
    hint: t(
      "Three things send records to disk: a big segment, a filling memory, and the emptying at the end. More memory stops only two.",
      "记录落盘有三个原因：段太大、内存快满、最后清空。加内存只能解决前两个。",
    ),
    solution: { settings: settings({ reduceMemory: 1000, reduceBufferPercent: 1 }) },
    success: t(
      "This is safe when `reduce()` needs little memory of its own, as a sum does.",
      "只要 `reduce()` 自己用不了多少内存（比如求和），这样设置就是安全的。",
    ),
  },
};
