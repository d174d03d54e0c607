import type { LessonFile } from "../format";
import { animals, BUFFER_SIZE, bufferAtMost, control, settings, t } from "./parts";

export const ring: LessonFile = {
  spillwayLesson: 1,
  id: "ring",
  title: t("The ring buffer", "环形缓冲区"),
  summary: t("How a map writes any amount with a fixed amount of memory.", "map 怎样用固定的内存写出任意多的数据。"),
  job: "wordcount",
  files: { "animals.txt": animals(14) },
  settings: settings({ reducers: 1, sortBytes: 768, spillPercent: 0.8, spillLag: 3, combiner: false }),
  runs: { slowDisk: { settings: settings({ spillLag: 100 }) } },
  stops: [
    {
      at: "map 0 collect 0",
      only: ["input", "map", "ring"],
      text: t(
        "A map's pairs first go into memory: one array whose end joins its start, the **ring buffer**. Hadoop's holds 100 MB; ours holds {ringBytes} bytes. The first pair, ({key @ map 0 collect 0}, 1), has just put its {pairBytes @ map 0 collect 0} bytes at the top of the ring.",
        "map 写出的键值对先进入内存里一个首尾相接的数组，叫**环形缓冲区**。Hadoop 默认 100 MB，这里只有 {ringBytes} 字节。第一个键值对 ({key @ map 0 collect 0}, 1) 刚把它的 {pairBytes @ map 0 collect 0} 个字节写在环的顶端。",
      ),
    },
    {
      at: "map 0 collect 5",
      only: ["input", "map", "ring"],
      lit: ["ring"],
      text: t(
        "The ring fills both ways from a point called the **equator**. The pairs' bytes go clockwise, as thin slices. Each pair also gets 16 bytes of **metadata** that say where it is: the wide slices, going the other way. Here the metadata is bigger than the data.",
        "环从一个叫**赤道**（equator）的位置向两边填。键值对的数据顺时针写（窄的那些）；每个键值对还有 16 字节的**元数据**，记录它放在哪里，逆时针写（宽的那些）。在这里，元数据比数据本身还大。",
      ),
    },
    {
      at: "map 0 collect 9",
      only: ["input", "map", "ring"],
      lit: ["input", "map"],
      text: t(
        "This map will write {MAP_OUTPUT_RECORDS} pairs, more than the ring can hold. Some must be moved to a file on disk, which is called a **spill**. When does the first spill begin?",
        "这个 map 一共要写 {MAP_OUTPUT_RECORDS} 个键值对，环里装不下，得把一部分挪到磁盘文件里，这叫**溢写**。第一次溢写什么时候开始？",
      ),
      options: [
        {
          text: t("When the next pair no longer fits", "下一个键值对放不下时"),
          if: "{spillCause @ map 0 spillStart 0} = full",
        },
        { text: t("While there is still room", "环里还有空位时"), if: "{spillCause @ map 0 spillStart 0} = threshold" },
        {
          text: t("When the input has all been read", "输入全部读完时"),
          if: "{spillCause @ map 0 spillStart 0} = flush",
        },
      ],
    },
    {
      at: "map 0 collect 24",
      only: ["input", "map", "ring"],
      lit: ["ring"],
      text: t(
        "Nothing has overflowed. A spill begins at a **threshold**: {spillPercent}% of the ring, or {softLimit} bytes, metadata included. That took {spillRecords @ map 0 spillStart 0} pairs, whose data is only {MAP_OUTPUT_BYTES @ map 0 spillStart 0} bytes.",
        "溢写并不是“溢出”。用量达到**阈值**就开始：环的 {spillPercent}%，也就是 {softLimit} 字节，元数据也算在内。这时环里有 {spillRecords @ map 0 spillStart 0} 个键值对，真正的数据只有 {MAP_OUTPUT_BYTES @ map 0 spillStart 0} 字节。",
      ),
    },
    {
      at: "map 0 spillStart 0",
      only: ["ring", "spill"],
      text: t(
        "Writing those {spillRecords @ map 0 spillStart 0} pairs to disk takes a while. What does `map()` do in the meantime?",
        "把这 {spillRecords @ map 0 spillStart 0} 个键值对写到磁盘需要一段时间。这期间 `map()` 在做什么？",
      ),
      options: [
        { text: t("It carries on writing pairs", "继续写键值对"), if: "{ringRecords @ map 0 sort 0} > 0" },
        { text: t("It waits for the spill to end", "等溢写结束"), if: "{ringRecords @ map 0 sort 0} = 0" },
      ],
    },
    {
      at: "map 0 collect 26",
      only: ["ring", "spill"],
      lit: ["ring"],
      text: t(
        "That is why the spill starts early. The equator has moved into the free gap, and {ringRecords @ map 0 collect 26} new pairs have already grown from it, while another thread writes the old ones to disk.",
        "提前溢写就是为了这个。赤道移到了空闲区里，已经有 {ringRecords @ map 0 collect 26} 个新键值对从那里写起；与此同时，另一个线程把旧的写到磁盘。",
      ),
    },
    {
      run: "slowDisk",
      at: "map 0 blocked 0",
      only: ["ring", "spill"],
      lit: ["ring"],
      text: t(
        "Here is the same map with a slower disk. The gap is used up before the spill is written, and now `map()` does have to wait: it is **blocked**. Pairs that are not yet on disk are never overwritten.",
        "同一个 map，换一块更慢的磁盘。溢写还没结束，空闲区就用完了，这时 `map()` 才不得不等待，也就是被**阻塞**。还没落盘的数据绝不会被覆盖。",
      ),
    },
    {
      at: "map 0 collect last",
      only: ["input", "map", "ring"],
      text: t(
        "The input is finished. The last {ringRecords @ map 0 collect last} pairs are in the ring, far below the threshold. What happens to them?",
        "输入读完了。最后 {ringRecords @ map 0 collect last} 个键值对还在环里，离阈值很远。它们会怎样？",
      ),
      options: [
        {
          text: t("They stay in memory for the reducer", "留在内存里等 reducer 来取"),
          if: "{spillCause @ map 0 mapDone} != flush",
        },
        { text: t("They are spilled too", "同样被溢写"), if: "{spillCause @ map 0 mapDone} = flush" },
      ],
    },
    {
      at: "map 0 spillEnd last",
      only: ["overview", "ring", "spill"],
      lit: ["overview", "spill"],
      text: t(
        "Reducers collect files, never memory. So a map that writes anything spills at least once, however big its ring is. This one made {count spillEnd} spill files, which it must now merge into one.",
        "reducer 只取文件，不取内存里的数据。所以只要有输出，环再大，map 也至少溢写一次。这个 map 写出了 {count spillEnd} 个溢写文件，接下来还得把它们归并成一个。",
      ),
    },
  ],
  challenge: {
    at: "map 0 collect last",
    only: ["overview", "ring", "spill"],
    text: t(
      "With a single spill there would be nothing to merge. Get all {MAP_OUTPUT_RECORDS} pairs into one spill, with little memory.",
      "如果只溢写一次，就不用归并了。请用不多的内存，让 {MAP_OUTPUT_RECORDS} 个键值对一次溢写完。",
    ),
    controls: [BUFFER_SIZE, control("spillPercent", t("Threshold, from 0 to 1", "阈值（0 到 1）"))],
    goals: [{ text: t("Only 1 spill", "只溢写 1 次"), if: "{count spillEnd} = 1" }, bufferAtMost(1500)],
    hint: t(
      "The pairs need {MAP_OUTPUT_RECORDS} × ({pairBytes @ map 0 collect 0} + 16) bytes. Size × threshold must be more than that.",
      "这些键值对需要 {MAP_OUTPUT_RECORDS} × ({pairBytes @ map 0 collect 0} + 16) 字节。“大小 × 阈值”必须比它大。",
    ),
    solution: { settings: settings({ sortBytes: 1488, spillPercent: 0.95 }) },
    success: t(
      "Real jobs are tuned the same way: count 16 bytes for every pair, then set `mapreduce.task.io.sort.mb`.",
      "真实的作业也是这样调优的：每个键值对多算 16 字节，再设置 `mapreduce.task.io.sort.mb`。",
    ),
  },
};
