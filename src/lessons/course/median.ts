import type { LessonFile } from "../format";
import source from "./jobs/median.job.ts?raw";
import middle from "./jobs/middle.job.ts?raw";
import java from "./jobs/Median.java?raw";
import python from "./jobs/median.py?raw";
import { lines, settings, t } from "./parts";

const streaming = middle
  .replace("IntWritable, Text }", "IntWritable, struct, Text }")
  .replace("key: Text,", "key: struct({ city: Text, fare: IntWritable }),")
  .replace("write(city, Number(fare))", "write({ city, fare: Number(fare) }, Number(fare))")
  .replace("  reduce(city,", "  groupingComparator: (a, b) => a.city.localeCompare(b.city),\n  reduce({ city },");

/** A prime number of fares, from the cheapest up in steps of 1, but out of order. */
function rides(city: string, count: number, cheapest: number): string[] {
  return Array.from({ length: count }, (_, ride) => `${city} ${cheapest + ((ride * 37) % count)}`);
}

const only: ("grouping" | "reduce" | "stack")[] = ["grouping", "reduce", "stack"];

export const median: LessonFile = {
  spillwayLesson: 1,
  id: "median",
  title: t("Why values are an iterator", "为什么 values 是迭代器"),
  summary: t("A median runs out of memory, and learns to stream.", "求中位数耗尽了内存，再把它改成流式的。"),
  source,
  files: { "fares.txt": lines("Lima 7", "Lima 12", "Lima 4", ...rides("Oslo", 101, 10)) },
  settings: settings({ reducers: 1, sortBytes: 4096, heapBytes: 1024 }),
  fails: true,
  runs: { middle: { source: middle }, roomy: { settings: settings({ heapBytes: 65536 }) } },
  stops: [
    {
      run: "roomy",
      at: "submit",
      lit: ["splits", "code"],
      text: t(
        "This job finds each city's **median** taxi fare: it keeps the fares in a list, sorts that, and takes the middle one. Lima has {groupSize @ reduce 0 write 0} fares and Oslo has {groupSize @ reduce 0 write 1}. Now we shrink the task's **heap**, its memory, from 1 GB to 1 kB. What happens?",
        "这个作业求每个城市出租车费的**中位数**：把车费存进列表，排序，取正中间的那个。Lima 有 {groupSize @ reduce 0 write 0} 笔，Oslo 有 {groupSize @ reduce 0 write 1} 笔。现在把任务的**堆**（它的内存）从 1 GB 缩小到 1 kB，会怎样？",
      ),
      options: [
        {
          text: t("It is slower: Hadoop moves the list to disk", "变慢：Hadoop 把列表挪到磁盘上"),
          if: "{main: count fail} = 0",
        },
        { text: t("It fails before any `reduce()`", "还没调用 `reduce()` 就失败"), if: "{main: count group} = 0" },
        {
          text: t("Lima works, and Oslo fails", "Lima 成功，Oslo 失败"),
          if: "{main: key @ reduce 0 group last} = Oslo",
        },
      ],
    },
    {
      at: "reduce 0 next 22",
      only,
      text: t(
        "Lima is done, and Oslo's loop has come to value {groupSize @ reduce 0 next 22}. In the call stack, `ValueIterator.next` hands it over and forgets the one before, so Hadoop's share of the heap stays the same. But our variable `all` forgets nothing, and its share grows at every turn.",
        "Lima 已经算完，Oslo 的循环走到了第 {groupSize @ reduce 0 next 22} 个值。调用栈里的 `ValueIterator.next` 交出这个值，就忘掉上一个，所以 Hadoop 占的堆始终不变。可是我们的变量 `all` 什么都不忘，每转一圈就多占一点。",
      ),
    },
    {
      at: "reduce 0 fail",
      only,
      text: t(
        "After {groupSize @ reduce 0 fail} values the heap is full: `OutOfMemoryError`. With 1 GB it takes some tens of millions, which one busy key can have. More reducers do not help, since a key is never divided. **This is why the values are an iterator**: Hadoop cannot know that a group will fit.",
        "读到第 {groupSize @ reduce 0 fail} 个值时堆满了：`OutOfMemoryError`。换成 1 GB，几千万个值也会把它撑满，而一个热门的键就可能有这么多。增加 reducer 没有用，因为同一个键不会被拆开。**这就是 values 是迭代器的原因**：Hadoop 无法保证一组数据装得下。",
      ),
    },
    {
      run: "middle",
      at: "reduce 0 next 2",
      only,
      lit: ["reduce", "stack"],
      text: t(
        "This version has no list. After `mark()`, Hadoop copies each value to a **backup store** on disk. One loop counts, `reset()` goes back, and a second loop writes the middle value. Oslo's median is {roomy: result Oslo}. Does this find it in 1 kB?",
        "这个版本不用列表。调用 `mark()` 之后，Hadoop 把每个值复制到磁盘上的**备份区**。第一个循环计数，`reset()` 回到开头，第二个循环写出正中间的值。Oslo 的中位数是 {roomy: result Oslo}。只有 1 kB，它能求出来吗？",
      ),
      options: [
        { text: t("Yes", "能"), if: "{result Oslo} = {roomy: result Oslo}" },
        { text: t("No: it runs out of memory too", "不能：内存同样不够"), if: "{count fail} > 0" },
        {
          text: t("No: it writes another fare", "不能：写出的是另一笔车费"),
          if: "{result Oslo} != {roomy: result Oslo}",
        },
      ],
    },
    {
      run: "middle",
      at: "reduce 0 next 4",
      only,
      text: t(
        "Now `BackupStore.next` gives Lima's values again, and our variables are just a few numbers, so the heap holds. But the values come in no order, and the middle one is not the median: Oslo gets {result Oslo}. Someone must sort them, and **the shuffle can sort what memory cannot hold**.",
        "现在 `BackupStore.next` 正在重放 Lima 的值，我们的变量只是几个数字，堆够用了。可是这些值没有顺序，正中间的那个并不是中位数：Oslo 得到的是 {result Oslo}。总得有人排序，而**内存装不下的数据，shuffle 照样能排**。",
      ),
    },
  ],
  challenge: {
    at: "reduce 0 run",
    only: ["grouping", "reduce"],
    code: true,
    languages: {
      java: {
        files: { "Median.java": java },
        hint: t(
          "Make the key a `WritableComparable` of city and fare, with a grouping comparator for the city alone. In `reduce()`, wrap `fares.iterator()` in a `MarkableIterator`: `mark()`, count, `reset()`, and go on to the middle.",
          "把键改成由城市和车费组成的 `WritableComparable`，再加一个只比较城市的分组比较器。在 `reduce()` 里用 `MarkableIterator` 包装 `fares.iterator()`：先 `mark()`，计数，再 `reset()`，走到正中间。",
        ),
      },
      python: {
        files: { "job.py": python },
        hint: t(
          'Set `SORT_VALUES = True`. A script cannot go back, so yield two values for each fare: `"#"` and `fare.zfill(9)`. Every `"#"` then comes first, and counting them tells you where the middle is.',
          '设置 `SORT_VALUES = True`。脚本不能回头再读，所以每笔车费写出两个值：`"#"` 和 `fare.zfill(9)`。所有的 `"#"` 都会排在前面，数完它们就知道正中间在哪里。',
        ),
      },
    },
    tests: [{ files: { "fares.txt": lines("Oslo 9", "Oslo 120", "Oslo 15", ...rides("Pune", 131, 3)) } }],
    text: t(
      "Make the median stream within 1 kB: let a secondary sort put each city's fares in order, and keep no list.",
      "让中位数在 1 kB 之内以流式算出来：用二次排序把每个城市的车费排好，不要用列表。",
    ),
    goals: [{ text: t("The output is Lima 7, Oslo 60", "输出为 Lima 7、Oslo 60") }],
    hint: t(
      "Import `struct`, and make the key `struct({ city: Text, fare: IntWritable })`. Add a `groupingComparator` that compares only the cities. In `reduce()`, call `fares.mark()`, count, call `fares.reset()`, and loop again to the middle.",
      "导入 `struct`，把键改成 `struct({ city: Text, fare: IntWritable })`。再加一个只比较城市的 `groupingComparator`。在 `reduce()` 里先调用 `fares.mark()`，计数，再调用 `fares.reset()`，第二遍循环走到正中间。",
    ),
    solution: { source: streaming },
    success: t(
      "The same few variables would do for a billion fares. With several reducers, partition by city too.",
      "就算有十亿笔车费，也还是这几个变量。如果有多个 reducer，别忘了再按城市分区。",
    ),
  },
};
