import type { LessonFile } from "../format";
import { animals, BUFFER_SIZE, bufferAtMost, control, lines, settings, t, values } from "./parts";

export const counters: LessonFile = {
  spillwayLesson: 1,
  id: "counters",
  title: t("Reading the counters", "读懂计数器"),
  summary: t("Tell what a job did from the numbers that it prints.", "从作业打印的数字看出它做了什么。"),
  job: "wordcount",
  files: { "pets.txt": lines("cat dog cat", "owl hen cat") },
  settings: settings({ reducers: 1, sortBytes: 512, combiner: false }),
  runs: {
    // With a combiner, so that its Spilled Records is not the answer to the next question.
    chain: { settings: settings({ combiner: true }) },
    twoSpills: { settings: settings({ sortBytes: 160 }) },
    combined: { files: { "animals.txt": animals(10) }, settings: settings({ sortBytes: 256, combiner: true }) },
    costly: { files: { "animals.txt": animals(10) }, settings: settings({ sortBytes: 160 }) },
  },
  stops: [
    {
      at: "submit",
      lit: ["splits"],
      text: t(
        "On a real cluster you cannot watch a job like this. You get its **counters**. Counting these words gives Map input records = {MAP_INPUT_RECORDS} and Map output records = {MAP_OUTPUT_RECORDS}. What is Reduce input groups?",
        "在真实的集群上，你没法这样盯着作业看，能拿到的是**计数器**。统计这些单词时，Map input records = {MAP_INPUT_RECORDS}，Map output records = {MAP_OUTPUT_RECORDS}。Reduce input groups 是多少？",
      ),
      options: values("{REDUCE_INPUT_GROUPS}", 1, 4, 6),
    },
    {
      run: "chain",
      at: "done",
      only: ["parts", "counters"],
      text: t(
        "Groups are calls of `reduce()`, here one for each different word. Read the counters as a chain: {MAP_INPUT_RECORDS} lines in, {MAP_OUTPUT_RECORDS} pairs out, {COMBINE_OUTPUT_RECORDS} left after a combiner, {REDUCE_INPUT_GROUPS} groups, {REDUCE_OUTPUT_RECORDS} results. When data goes missing, look for the link where it does.",
        "组数就是 `reduce()` 的调用次数，这里每个不同的单词一次。把计数器连成一条链来读：读入 {MAP_INPUT_RECORDS} 行，写出 {MAP_OUTPUT_RECORDS} 个键值对，经 combiner 合并剩 {COMBINE_OUTPUT_RECORDS} 条，分成 {REDUCE_INPUT_GROUPS} 组，输出 {REDUCE_OUTPUT_RECORDS} 条。数据少了，就看是在哪一环少的。",
      ),
    },
    {
      at: "map 0 collect last",
      lit: ["ring"],
      text: t(
        "Now switch the combiner off. All {MAP_OUTPUT_RECORDS} pairs fit in the ring with room to spare. What will the job's Spilled Records be?",
        "现在关掉 combiner。{MAP_OUTPUT_RECORDS} 个键值对全都装进了环里，还绰绰有余。这个作业的 Spilled Records 会是多少？",
      ),
      options: values("{SPILLED_RECORDS}", 0, 6, 12),
    },
    {
      at: "done",
      lit: ["overview", "counters"],
      text: t(
        "The map wrote {SPILLED_RECORDS @ map 0} records in its one spill, and the reducer read {SPILLED_RECORDS @ reduce 0} back from its own disk. The counter adds the two. So with no combiner, **twice Map output records is healthy**.",
        "map 在仅有的一次溢写中写了 {SPILLED_RECORDS @ map 0} 条，reducer 又从自己的磁盘读回 {SPILLED_RECORDS @ reduce 0} 条，这个计数器是两者之和。所以不用 combiner 时，**它是 Map output records 的两倍很正常**。",
      ),
    },
    {
      run: "twoSpills",
      at: "map 0 spillEnd last",
      lit: ["overview", "spill"],
      text: t(
        "The same {MAP_OUTPUT_RECORDS} pairs, but a smaller ring: the map has spilled {count spillEnd} times. What will Spilled Records be now?",
        "还是这 {MAP_OUTPUT_RECORDS} 个键值对，但环变小了，map 溢写了 {count spillEnd} 次。现在 Spilled Records 会是多少？",
      ),
      options: values("{SPILLED_RECORDS}", 12, 18, 24),
    },
    {
      run: "twoSpills",
      at: "done",
      lit: ["overview", "counters"],
      text: t(
        "Two spills must be merged, which writes every record again: {SPILLED_RECORDS @ map 0} on the map's side, and the reducer's {SPILLED_RECORDS @ reduce 0}. Three times Map output records or more tells you that records are being merged on disk.",
        "两个溢写文件必须归并，每条记录都要再写一遍：map 端 {SPILLED_RECORDS @ map 0} 条，加上 reducer 的 {SPILLED_RECORDS @ reduce 0} 条。达到 Map output records 的三倍或更多，就说明记录在磁盘上被反复归并。",
      ),
    },
    {
      run: "combined",
      at: "done",
      lit: ["overview", "counters"],
      text: t(
        "A puzzle from a longer job: Combine input records is {COMBINE_INPUT_RECORDS}, though the map wrote only {MAP_OUTPUT_RECORDS} pairs. Nothing is wrong. The combiner ran on each of {count spillEnd} spills, then again on its own output in the merge, and every run counts.",
        "再看一个更长的作业：map 只写了 {MAP_OUTPUT_RECORDS} 个键值对，Combine input records 却是 {COMBINE_INPUT_RECORDS}。这没有错：combiner 在 {count spillEnd} 次溢写中各运行一遍，归并时又处理了一遍自己的输出，每一遍都计数。",
      ),
    },
  ],
  challenge: {
    run: "costly",
    text: t(
      "This job has {MAP_OUTPUT_RECORDS} pairs and {SPILLED_RECORDS} Spilled Records. Get Spilled Records under 40.",
      "这个作业只有 {MAP_OUTPUT_RECORDS} 个键值对，Spilled Records 却高达 {SPILLED_RECORDS}。请把它降到 40 以下。",
    ),
    controls: [BUFFER_SIZE, control("combiner", t("Run the combiner", "运行 combiner"))],
    goals: [
      { text: t("Spilled Records under 40", "Spilled Records 小于 40"), if: "{SPILLED_RECORDS} < 40" },
      bufferAtMost(512),
    ],
    hint: t(
      "Without a combiner, even one spill writes all {MAP_OUTPUT_RECORDS} pairs. With one, the fewer the spills, the more it can fold.",
      "不用 combiner，哪怕只溢写一次也要写 {MAP_OUTPUT_RECORDS} 条。用了它，溢写次数越少，能合并的就越多。",
    ),
    solution: { settings: settings({ sortBytes: 512, combiner: true }) },
    success: t(
      "Compare Spilled Records with Map output records first, whenever a job is slow.",
      "以后遇到作业慢，先拿 Spilled Records 和 Map output records 比一比。",
    ),
  },
};
