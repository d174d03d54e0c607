import type { LessonFile } from "../format";
import source from "./jobs/echo.job.ts?raw";
import { control, lines, settings, t, values } from "./parts";

export const splits: LessonFile = {
  spillwayLesson: 1,
  id: "splits",
  title: t("Splits, and the line on the boundary", "切片，以及边界上的那一行"),
  summary: t("A cut can fall inside a line. Who reads that line?", "一刀切在一行中间，这一行归谁读？"),
  job: "lines",
  source,
  files: { "farm.txt": lines("the red fox", "two old owls", "three wet hens", "four shy cats", "a bee") },
  settings: settings({ reducers: 1, splitMaxSize: 21 }),
  runs: {
    whole: { settings: settings({ splitMaxSize: 100 }) },
    exact: { settings: settings({ splitMaxSize: 20 }) },
  },
  stops: [
    {
      run: "whole",
      at: "submit",
      lit: ["code"],
      text: t(
        "Hadoop calls `map()` once for each line, with a key and the line's text. Our file begins with the line “{line @ map 0 read 0}”, whose key is {offset @ map 0 read 0}. What is the key of the second line?",
        "Hadoop 每读一行就调用一次 `map()`，传入一个键和这一行的内容。文件的第一行是“{line @ map 0 read 0}”，它的键是 {offset @ map 0 read 0}。第二行的键是多少？",
      ),
      options: values("{offset @ map 0 read 1}", 1, 3, 12),
    },
    {
      run: "whole",
      at: "map 0 read 1",
      only: ["input"],
      text: t(
        "The key is the line's **byte offset** in the file, not its number. A map that starts in the middle of a huge file knows its offset at once. To know a line number, it would have to read everything before.",
        "键是这一行在文件里的**字节偏移量**，不是行号。从大文件中间读起的 map 马上就知道偏移量；要知道行号，却得把前面的内容全读一遍。",
      ),
    },
    {
      run: "whole",
      at: "submit",
      lit: ["splits"],
      text: t(
        "Here is the whole file. We will cut it every {main: splitSize} bytes into **splits**, one for each map, without looking at the text. The first cut falls inside “{line @ map 0 read 1}”, which begins at byte {offset @ map 0 read 1}. Who reads that line?",
        "这是整个文件。接下来我们不看内容，每 {main: splitSize} 字节切一刀，得到若干**切片**，一个切片交给一个 map。第一刀落在“{line @ map 0 read 1}”中间，这一行从第 {offset @ map 0 read 1} 字节开始。它归谁读？",
      ),
      options: [
        {
          text: t("Each map reads its half", "两个 map 各读一半"),
          if: "{main: MAP_INPUT_RECORDS} > {MAP_INPUT_RECORDS}",
        },
        {
          text: t("Map 0 reads all of it", "map 0 读整行"),
          if: "{main: line @ map 0 read last} = {line @ map 0 read 1}",
        },
        { text: t("Map 1 reads all of it", "map 1 读整行"), if: "{main: line @ map 1 read 0} = {line @ map 0 read 1}" },
      ],
    },
    {
      at: "map 0 read last",
      only: ["input"],
      text: t(
        "Map 0's split stops before byte {splitStart @ map 1}, but its reader goes on to the end of the line. A split is only a range of bytes: the file itself is never cut, so a reader can go past the end.",
        "map 0 的切片到第 {splitStart @ map 1} 字节之前就结束了，但它会继续读到行尾。切片只是一个字节范围，文件本身并没有被切开，所以可以越界往后读。",
      ),
    },
    {
      at: "map 1 skipLine",
      only: ["input"],
      text: t(
        "Map 1 starts at byte {splitStart @ map 1}, and cannot tell whether that is inside a line. So it follows a fixed rule: **every split but a file's first throws away everything up to its first line end**.",
        "map 1 从第 {splitStart @ map 1} 字节开始，它无法判断这里是不是一行的中间。于是它遵守一条死规矩：**除了文件的第一个切片，都先丢掉第一个换行符及其之前的内容**。",
      ),
    },
    {
      run: "whole",
      at: "submit",
      lit: ["splits"],
      text: t(
        "A harder case: cut every {exact: splitSize} bytes. Map 2's split then starts at byte {exact: splitStart @ map 2}, exactly where “{line @ map 0 read 3}” begins. The whole line lies in map 2's split. Who reads it?",
        "再看一个难一点的：改成每 {exact: splitSize} 字节切一刀。map 2 的切片从第 {exact: splitStart @ map 2} 字节开始，正好是“{line @ map 0 read 3}”的行首，整行都在 map 2 的切片里。它归谁读？",
      ),
      options: [
        { text: "map 1", if: "{exact: line @ map 1 read last} = {line @ map 0 read 3}" },
        { text: "map 2", if: "{exact: line @ map 2 read 0} = {line @ map 0 read 3}" },
        { text: t("Nobody: it is lost", "没人读，丢了"), if: "{exact: MAP_INPUT_RECORDS} < {MAP_INPUT_RECORDS}" },
      ],
    },
    {
      run: "exact",
      at: "submit",
      only: ["splits"],
      text: t(
        "Map 2 throws its first line away, as always. To match, a map also reads a line that begins exactly at its split's end. Together the two rules read each of the {MAP_INPUT_RECORDS} lines once, and the maps never talk.",
        "map 2 照例丢掉自己的第一行。与此配套，正好从切片末尾开始的那一行，前一个 map 也要读。两条规则合在一起，{MAP_INPUT_RECORDS} 行每行恰好读一次，map 之间不用任何沟通。",
      ),
    },
  ],
  challenge: {
    at: "submit",
    only: ["splits"],
    text: t(
      "To avoid a tiny last split, Hadoop cuts only while what is left is more than 1.1 times the split size. Find the smallest split size that leaves this {inputBytes}-byte file in one piece.",
      "为了避免最后剩下一个很小的切片，只有剩余部分超过切片大小的 1.1 倍时，Hadoop 才继续切。这个文件有 {inputBytes} 字节，请找出不会把它切开的最小切片大小。",
    ),
    controls: [control("splitMaxSize", t("Split size, in bytes", "切片大小（字节）"))],
    goals: [
      { text: t("One map", "只有 1 个 map"), if: "{maps} = 1" },
      { text: t("No larger than it needs to be", "切片大小没有富余"), if: "{splitSize} <= 55" },
    ],
    hint: t("Divide {inputBytes} by 1.1 and round up.", "用 {inputBytes} 除以 1.1，再向上取整。"),
    solution: { settings: settings({ splitMaxSize: 55 }) },
    success: t(
      "For the same reason, a 140 MB file with 128 MB splits gets one map, not two.",
      "同样的道理，切片大小为 128 MB 时，140 MB 的文件只有一个 map，而不是两个。",
    ),
  },
};
