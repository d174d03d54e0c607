import type { LessonFile } from "../format";
import numbers from "./jobs/numbers.job.ts?raw";
import java from "./jobs/Numbers.java?raw";
import python from "./jobs/numbers.py?raw";
import { lines, settings, t, values } from "./parts";

export const sorting: LessonFile = {
  spillwayLesson: 1,
  id: "sorting",
  title: t("Partition and sort", "分区与排序"),
  summary: t(
    "Which reducer gets a key, and in what order keys arrive.",
    "一个键交给哪个 reducer，键又按什么顺序到达。",
  ),
  job: "wordcount",
  files: { "zoo.txt": lines("owl cat hen bee", "cat fox owl dog") },
  settings: settings({ reducers: 2, sortBytes: 512, combiner: false }),
  runs: {
    numbers: {
      source: numbers,
      files: { "numbers.txt": lines("9", "10", "2", "1") },
      settings: settings({ reducers: 1 }),
    },
  },
  stops: [
    {
      at: "map 0 read 0",
      lit: ["input"],
      text: t(
        "With {reducers} reducers, a map's output has {reducers} **partitions**, one for each. The map will also sort its pairs. When is a pair's partition decided?",
        "有 {reducers} 个 reducer，map 的输出就分成 {reducers} 个**分区**，每个 reducer 一个。map 还会给键值对排序。一个键值对的分区是什么时候确定的？",
      ),
      options: [
        { text: t("As soon as map() writes it", "map() 一写出就确定"), if: "{partition @ map 0 collect 0} >= 0" },
        { text: t("After the sort", "排序之后") },
        { text: t("When a reducer collects it", "reducer 来取的时候") },
      ],
    },
    {
      at: "map 0 collect 0",
      lit: ["map", "ring"],
      text: t(
        "The key's bytes give a number, its **hash**: {hash @ map 0 collect 0} for {key @ map 0 collect 0}. Divided by {reducers}, that leaves {partition @ map 0 collect 0}, and this remainder is the partition. It goes into the pair's metadata before anything is sorted.",
        "由键的字节算出一个数，叫**哈希值**：{key @ map 0 collect 0} 的是 {hash @ map 0 collect 0}。它除以 {reducers} 余 {partition @ map 0 collect 0}，这个余数就是分区号。分区号写进元数据时，排序还没开始。",
      ),
    },
    {
      at: "map 0 spillStart 0",
      lit: ["ring", "spill"],
      text: t(
        "These {spillRecords @ map 0 spillStart 0} pairs are about to be sorted and spilled. Look at their keys and their partitions. Which key will come first in the file?",
        "这 {spillRecords @ map 0 spillStart 0} 个键值对马上要排序并溢写。看看它们的键和分区号，哪个键会排在文件的最前面？",
      ),
      options: values("{key @ map 0 spillRecord 0}", "bee", "fox", "owl"),
    },
    {
      at: "map 0 sort 0",
      lit: ["ring", "spill"],
      text: t(
        "The order is **partition first, then key**, so bee waits behind all of partition 0. Only the 16-byte metadata entries change places. The keys and values stay where they are in the ring.",
        "顺序是**先按分区，再按键**，所以 bee 排在整个分区 0 的后面。交换位置的只是 16 字节的元数据，键和值在环里原地不动。",
      ),
    },
    {
      at: "map 0 spillEnd 0",
      lit: ["spill"],
      text: t(
        "The result is one file, not one for each reducer. Each partition is a sorted stretch of it, called a **segment**, and a small index says where each segment begins.",
        "结果是一个文件，而不是每个 reducer 一个。每个分区是文件里排好序的一**段**，另有一个小小的索引记录每段从哪里开始。",
      ),
    },
    {
      at: "done",
      only: ["overview", "parts"],
      text: t(
        "So each output file is in order: {outputKeys @ reduce 0} in one, and {outputKeys @ reduce 1} in the other. From one file to the next there is no order, because the hash scattered the keys.",
        "所以每个输出文件内部都有序：一个是 {outputKeys @ reduce 0}，另一个是 {outputKeys @ reduce 1}。文件之间却没有顺序，因为哈希把键打散了。",
      ),
    },
    {
      run: "numbers",
      at: "submit",
      lit: ["splits", "code"],
      text: t(
        "Let us use that to sort numbers. This job has one reducer, and writes each line as a `Text` key. In what order do the numbers come out?",
        "我们利用这一点给数字排序。这个作业只有一个 reducer，把每一行当作 `Text` 类型的键写出。数字会按什么顺序输出？",
      ),
      options: values("{outputKeys}", "1, 2, 9, 10", "9, 10, 2, 1", "1, 10, 2, 9"),
    },
    {
      run: "numbers",
      at: "map 0 sort 0",
      lit: ["spill"],
      text: t(
        "**The key's type decides the order.** `Text` is compared byte by byte, as in a dictionary, and “10” begins with a smaller byte than “2”.",
        "**顺序由键的类型决定。**`Text` 像查字典一样逐字节比较，而“10”的第一个字节比“2”小。",
      ),
    },
  ],
  challenge: {
    run: "numbers",
    only: ["parts"],
    code: true,
    languages: {
      java: {
        files: { "Numbers.java": java },
        hint: t(
          "Make the key an `IntWritable` in all three places: the mapper's types, its `write`, and `setMapOutputKeyClass`.",
          "把三处的键都改成 `IntWritable`：mapper 的类型参数、`write`，以及 `setMapOutputKeyClass`。",
        ),
      },
      python: {
        files: { "job.py": python },
        hint: t(
          "Streaming compares keys as text. Give them all one width, as `line.zfill(9)` does.",
          "Streaming 按文本比较键。把它们补成同样的宽度，例如用 `line.zfill(9)`。",
        ),
      },
    },
    tests: [{ files: { "numbers.txt": lines("300", "41", "7", "1000", "41", "58") } }],
    ordered: true,
    text: t("Change the job so that the numbers come out from smallest to largest.", "修改作业，让数字从小到大输出。"),
    goals: [{ text: t("The order 1, 2, 9, 10", "顺序为 1, 2, 9, 10") }],
    hint: t(
      "Declare the key as `IntWritable`, and write `Number(line)` to match.",
      "把键的类型声明为 `IntWritable`，写出时相应地改用 `Number(line)`。",
    ),
    solution: { source: numbers.replace("key: Text", "key: IntWritable").replace("(line, 1)", "(Number(line), 1)") },
    success: t(
      "You wrote no sorting code. You chose a key, and Hadoop sorted by it.",
      "你没有写任何排序代码，只是选对了键，排序由 Hadoop 完成。",
    ),
  },
};
