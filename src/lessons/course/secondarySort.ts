import type { LessonFile } from "../format";
import source from "./jobs/hottestFirst.job.ts?raw";
import years from "./jobs/years.job.ts?raw";
import java from "./jobs/HottestFirst.java?raw";
import python from "./jobs/hottestFirst.py?raw";
import { lines, settings, t, values } from "./parts";

const only: ("grouping" | "reduce" | "output")[] = ["grouping", "reduce", "output"];

export const secondarySort: LessonFile = {
  spillwayLesson: 1,
  id: "secondary-sort",
  title: t("Secondary sort", "二次排序"),
  summary: t("Make Hadoop sort the values too.", "让 Hadoop 把值也排好序。"),
  source,
  files: { "weather.txt": lines("2020 10", "2021 25", "2020 31", "2021 14", "2020 22", "2021 19") },
  settings: settings({ reducers: 1, sortBytes: 512 }),
  runs: {
    byYear: { source: years },
    ungrouped: { source: source.replace(/ *groupingComparator.*\n/, "") },
    twoReducers: { settings: settings({ reducers: 2 }) },
  },
  stops: [
    {
      run: "byYear",
      at: "submit",
      lit: ["splits", "code"],
      text: t(
        "We want each year's temperatures, hottest first. The obvious job writes (year, temperature). In what order does `reduce()` get the values for 2020?",
        "我们想把每一年的气温从高到低列出来。最直接的写法是输出 (年份, 气温)。`reduce()` 拿到的 2020 年的值是什么顺序？",
      ),
      options: [
        { text: t("Sorted: 10 22 31", "排好序的：10 22 31"), if: "{result 2020} = 10 22 31" },
        { text: t("As in the file: 10 31 22", "和文件里一样：10 31 22"), if: "{result 2020} = 10 31 22" },
        { text: t("Neither", "都不是"), if: "{result 2020} = 22 31 10" },
      ],
    },
    {
      run: "byYear",
      at: "reduce 0 write 0",
      only,
      text: t(
        "They came as {result 2020}. **Hadoop sorts keys and never looks at values**, and with several maps their order can change from run to run. We could sort them in `reduce()`, but only if they all fit in memory.",
        "实际顺序是 {result 2020}。**Hadoop 只给键排序，从不比较值**；有多个 map 时，值的顺序每次运行都可能不同。在 `reduce()` 里自己排也行，但前提是内存装得下。",
      ),
    },
    {
      run: "ungrouped",
      at: "map 0 sort 0",
      only: ["map", "spill"],
      text: t(
        "So put the temperature into the key. This **composite key** sorts by year, then by falling temperature, and the order is now just what we want. How many times will `reduce()` be called?",
        "那就把气温放进键里。这个**组合键**先按年份、再按气温从高到低排序，顺序正是我们想要的。这时 `reduce()` 会被调用几次？",
      ),
      options: values("{REDUCE_INPUT_GROUPS}", 1, 2, 6),
    },
    {
      run: "ungrouped",
      at: "reduce 0 write 1",
      only,
      text: t(
        "Every key is now different, so every record is a group of its own. The order is right, but the years have fallen apart.",
        "现在每个键都不一样，每条记录都自成一组。顺序对了，同一年的数据却散了。",
      ),
    },
    {
      at: "reduce 0 group 0",
      only,
      text: t(
        "A **grouping comparator** decides whether the next record belongs to the same call. Ours compares only the year. As this call begins, the key is ({keyObject @ reduce 0 group 0}). What is it after the loop over the values?",
        "**分组比较器**决定下一条记录是否属于同一次调用，我们让它只比较年份。这次调用开始时，键是 ({keyObject @ reduce 0 group 0})。遍历完所有的值之后，键是什么？",
      ),
      options: [
        {
          text: t("Still the same", "还是原来那个"),
          if: "{keyObject @ reduce 0 write 0} = {keyObject @ reduce 0 group 0}",
        },
        {
          text: t("The key of the group's last record", "这一组最后一条记录的键"),
          if: "{keyObject @ reduce 0 write 0} != {keyObject @ reduce 0 group 0}",
        },
      ],
    },
    {
      at: "reduce 0 nextKeyValue 1",
      only: ["grouping", "reduce", "stack"],
      text: t(
        "Watch the variable `key` beside the code: it has just become ({keyObject @ reduce 0 nextKeyValue 1}), though we never assign to it. The call stack shows who did that. Our loop asked `ValueIterator.next` for a value, and `nextKeyValue` read the next record into the same key object.",
        "注意代码旁边的变量 `key`：我们从没给它赋值，它却刚刚变成了 ({keyObject @ reduce 0 nextKeyValue 1})。调用栈说明了是谁干的：循环向 `ValueIterator.next` 要一个值，`nextKeyValue` 就把下一条记录读进了同一个键对象。",
      ),
    },
    {
      at: "reduce 0 write 0",
      only,
      text: t(
        "After the loop it is ({keyObject @ reduce 0 write 0}), the key of the group's last record. And 2020's values came in one call, as {result 2020}, with no sorting in our code. That is a **secondary sort**.",
        "循环结束后，键是 ({keyObject @ reduce 0 write 0})，也就是这一组最后一条记录的键。而 2020 年的值在一次调用里按 {result 2020} 的顺序到达，我们没写一行排序代码。这就是**二次排序**。",
      ),
    },
  ],
  challenge: {
    run: "twoReducers",
    only: ["parts"],
    code: true,
    languages: {
      java: { files: { "HottestFirst.java": java } },
      python: {
        files: { "job.py": python },
        hint: t(
          "Grouping only compares neighbours within one reducer. The partitioner's `-k1,2` means fields 1 to 2, and it should use the year alone.",
          "分组只比较同一个 reducer 里相邻的记录。分区器的 `-k1,2` 表示第 1 到第 2 个字段，而它只该用年份。",
        ),
      },
    },
    tests: [
      { files: { "weather.txt": lines("1998 7", "1999 30", "2001 12", "1998 24", "1999 5", "2001 13", "1998 18") } },
    ],
    text: t(
      "With two reducers the years fall apart again. Like Hadoop's default, this partitioner uses the whole key. Fix it.",
      "换成两个 reducer，同一年的数据又散了。和 Hadoop 的默认做法一样，这里的分区器用的是整个键。请把它改对。",
    ),
    goals: [
      { text: t("One line for each year, hottest first", "每年一行，气温从高到低") },
      { text: t("Both reducers have work", "两个 reducer 都有活干"), if: "{lightestLoad} > 0" },
    ],
    hint: t(
      "Grouping only compares neighbours within one reducer. Choose the reducer by the year alone.",
      "分组只比较同一个 reducer 里相邻的记录。请只按年份选择 reducer。",
    ),
    solution: { source: source.replace("(key.year + key.temp)", "key.year") },
    success: t(
      "That is the whole recipe: partition by year, sort by year and temperature, group by year.",
      "完整的做法就是这三步：按年份分区，按年份和气温排序，按年份分组。",
    ),
  },
};
