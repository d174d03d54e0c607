import { type Draft, EXAMPLE, grouped, inputs, prose, wordsOf, t } from "./parts";

export const wordCount: Draft = {
  id: "wordcount",
  title: t("Word count", "词频统计"),
  summary: t("Your first mapper and reducer", "你的第一个 mapper 和 reducer"),
  statement: t(
    "Count how often each word occurs in the input. Write a row for each word: the word, a tab and its count.\n\nA word is whatever stands between white space, as in Hadoop's own example. So `Deer`, `deer` and `deer,` are three words.",
    "统计输入中每个词出现的次数。每个词写一行：词、制表符、次数。\n\n和 Hadoop 自带的示例一样，空白字符之间的内容就算一个词。所以 `Deer`、`deer` 和 `deer,` 是三个不同的词。",
  ),
  hints: [
    t(
      "The mapper sees one line at a time and need not count. For each word it writes the pair (word, 1).",
      "mapper 每次只看到一行，不必计数。每遇到一个词，就写出键值对（词, 1）。",
    ),
    t(
      "To cut a line at any white space, use `StringTokenizer` in Java, `line.split()` in Python or `tokens(line)` in TypeScript.",
      "要按任意空白字符切分一行，Java 用 `StringTokenizer`，Python 用 `line.split()`，TypeScript 用 `tokens(line)`。",
    ),
    t(
      "The reducer adds up a word's values. A Streaming reducer gets sorted lines instead: write the total when the word changes, and once more at the end.",
      "reducer 把一个词的所有值加起来。Streaming 的 reducer 收到的是排好序的行：词变了就写出总数，最后还要再写一次。",
    ),
  ],
  sketch: {
    name: "WordCount",
    streaming: true,
    value: "int",
    map: "Write a pair for each word of the line.",
    reduce: "Write the word and its count.",
  },
  tests: (dice) => [
    { name: EXAMPLE, files: inputs("text", ["deer bear river", "river deer river"]) },
    {
      name: t("Capitals, punctuation and Chinese", "大小写、标点和中文"),
      files: inputs("text", [
        "The deer, the Deer",
        'the deer said "rain"',
        "it's a well-worn café",
        "河 水 河",
        "rain rain.",
      ]),
    },
    {
      name: t("Tabs, extra spaces and empty lines", "制表符、多余的空格和空行"),
      files: inputs("text", ["moss\tstone moss", "", "  stone   lake", "lake moss ", "moss"]),
    },
    {
      name: t("Three longer files", "三个较长的文件"),
      files: inputs("text", prose(dice, 70), prose(dice, 25), prose(dice, 9)),
    },
  ],
  solve: (files) =>
    grouped(files.flatMap(wordsOf).map((word) => [word, 1])).map(([word, ones]) => `${word}\t${ones.length}`),
};
