import type { LessonFile } from "../format";
import type { PanelId } from "../panels";
import sales from "./jobs/sales.job.ts?raw";
import java from "./jobs/Sales.java?raw";
import python from "./jobs/sales.py?raw";
import { lines, settings, t, values } from "./parts";

const twoLoops = sales
  .replace("let sum = 0;", "let count = 0;\n    for (const sold of values) count += 1;\n    let sum = 0;")
  .replace("(fruit, sum)", "(fruit, sum / count)");

const oneLoop = twoLoops
  .replace("    for (const sold of values) count += 1;\n", "")
  .replace("sum += sold;", "{\n      count += 1;\n      sum += sold;\n    }");

const only: PanelId[] = ["grouping", "reduce", "output"];
const withStack: PanelId[] = ["grouping", "reduce", "stack"];

export const iterator: LessonFile = {
  spillwayLesson: 1,
  id: "iterator",
  title: t("The reduce iterator", "reduce 的迭代器"),
  summary: t("Why a billion values for one key need no memory.", "为什么一个键有十亿个值也不占内存。"),
  source: sales,
  files: { "sales.txt": lines("fig 2", "pear 5", "fig 8", "plum 7", "fig 4", "pear 1", "fig 6") },
  settings: settings({ reducers: 1, sortBytes: 512 }),
  runs: { twoLoops: { source: twoLoops } },
  stops: [
    {
      at: "submit",
      lit: ["splits", "code"],
      text: t(
        "This job adds up a shop's sales of each fruit. There are {MAP_INPUT_RECORDS} sales, and a single reducer gets them all. How many times is `reduce()` called?",
        "这个作业统计每种水果的销量。一共 {MAP_INPUT_RECORDS} 条销售记录，全部交给唯一的一个 reducer。`reduce()` 会被调用几次？",
      ),
      options: values("{REDUCE_INPUT_GROUPS}", 1, 3, 7),
    },
    {
      at: "reduce 0 run",
      only: ["merge", "reduce"],
      lit: ["merge"],
      text: t(
        "Once for each key: a reducer is a task, and it calls `reduce()` many times. Its input is this one **stream** of records, sorted by key, which it reads from the disk front to back.",
        "每个键一次。reducer 是一个任务，它会多次调用 `reduce()`。它的输入就是这一条按键排好序的**记录流**，从磁盘上由前往后读。",
      ),
    },
    {
      at: "reduce 0 run",
      only: ["merge", "reduce"],
      lit: ["merge", "reduce"],
      text: t(
        'The first call will be `reduce("{key @ reduce 0 group 0}", values)`, and {key @ reduce 0 group 0} has {groupSize @ reduce 0 write 0} values. How many of them has Hadoop loaded for the call when it begins?',
        '第一次调用是 `reduce("{key @ reduce 0 group 0}", values)`，{key @ reduce 0 group 0} 有 {groupSize @ reduce 0 write 0} 个值。调用开始时，Hadoop 已经为它载入了几个值？',
      ),
      options: [
        { text: t("Just the first", "只有第一个"), if: "{groupSize @ reduce 0 group 0} = 1" },
        { text: t("All of them, in a list", "全部，放在一个列表里"), if: "{groupSize @ reduce 0 group 0} > 1" },
      ],
    },
    {
      at: "reduce 0 group 0",
      only,
      lit: ["grouping", "reduce"],
      text: t(
        "`values` is not a list. It is an **iterator**: it hands over one value each time the loop asks. Hadoop holds the current record and peeks at the next one. The next key is {nextKey @ reduce 0 group 0} too, so `nextKeyIsSame` is true and the loop can go on.",
        "`values` 不是列表，而是**迭代器**：循环要一个，它才给一个。Hadoop 手里只有当前这条记录，再预读下一条。下一条的键也是 {nextKey @ reduce 0 group 0}，所以 `nextKeyIsSame` 为 true，循环可以继续。",
      ),
    },
    {
      at: "reduce 0 next 2",
      only: withStack,
      text: t(
        "The loop has reached its third value, {value @ reduce 0 next 2}. In the call stack, our loop has just asked `ValueIterator.next` for it. The two before it are gone: only the variable `sum`, now {variable sum @ reduce 0 next 2}, remembers them. It is still one current record and one peek, and it would be the same with a billion values.",
        "循环走到了第三个值 {value @ reduce 0 next 2}。从调用栈可以看到，它是循环刚向 `ValueIterator.next` 要来的。前两个已经不在了，只有变量 `sum`（现在是 {variable sum @ reduce 0 next 2}）还记得它们。手里仍然只是当前一条加预读一条，就算有十亿个值也一样。",
      ),
    },
    {
      at: "reduce 0 write 0",
      only,
      text: t(
        "Now the peek shows {nextKey @ reduce 0 write 0}, a different key. The stream is sorted, so no {key @ reduce 0 group 0} can come later: the loop ends and the total, {result fig}, is written. **This is what all the sorting was for.**",
        "这次预读到的是 {nextKey @ reduce 0 write 0}，键变了。记录流是有序的，后面不可能再有 {key @ reduce 0 group 0}，于是循环结束，写出总数 {result fig}。**前面那么多排序，为的就是这一刻。**",
      ),
    },
    {
      run: "twoLoops",
      at: "reduce 0 group 0",
      only,
      lit: ["reduce"],
      text: t(
        "This version wants the mean sale. One loop counts the values, and a second adds them up. Fig's {groupSize @ reduce 0 write 0} sales total {main: result fig}. What does it write for fig?",
        "这个版本想求平均销量：第一个循环计数，第二个循环求和。fig 的 {groupSize @ reduce 0 write 0} 条记录总和是 {main: result fig}。它会给 fig 写出什么？",
      ),
      options: [...values("{result fig}", 5, 20, 0), { text: t("Nothing: the job fails", "写不出来，作业报错") }],
    },
    {
      run: "twoLoops",
      at: "reduce 0 write 0",
      only,
      text: t(
        "The first loop used the values up, and the stream does not rewind. The second loop finds nothing, so `count` is {variable count @ reduce 0 write 0} and `sum` stays 0, with no error. **You can loop over the values only once.**",
        "第一个循环已经把值取完了，而记录流不会倒回去。第二个循环什么也取不到，`count` 是 {variable count @ reduce 0 write 0}，`sum` 却还是 0，而且不会报错。**values 只能遍历一次。**",
      ),
    },
  ],
  challenge: {
    run: "twoLoops",
    only: ["parts"],
    code: true,
    languages: {
      java: { files: { "Sales.java": java } },
      python: { files: { "job.py": python } },
    },
    tests: [{ files: { "sales.txt": lines("lime 3", "fig 9", "lime 4", "pear 2", "fig 1", "lime 11") } }],
    text: t("Fix the reducer so that it writes each fruit's mean sale.", "修改 reducer，让它写出每种水果的平均销量。"),
    goals: [
      {
        text: t("The output is fig 5, pear 3, plum 7", "输出为 fig 5、pear 3、plum 7"),
      },
    ],
    hint: t(
      "Count and add in the same loop. Copying the values into a list works too, until a group outgrows the memory.",
      "在同一个循环里既计数又求和。把值复制到列表里也行，但某一组大到内存装不下时就不行了。",
    ),
    solution: { source: oneLoop },
    success: t(
      "One loop and two numbers are enough for a group of any size.",
      "一个循环加两个变量，多大的一组都应付得了。",
    ),
  },
};
