import { type Draft, EXAMPLE, file, grouped, prose, wordsOf, t } from "./parts";

export const invertedIndex: Draft = {
  id: "invertedindex",
  title: t("Inverted index", "倒排索引"),
  summary: t("File names, and values in no order", "文件名，以及没有顺序的值"),
  statement: t(
    "Write a row for each word: the word, a tab and the files that have it. Give each file as its name without the folder, a colon and the word's count in it. Put the files in alphabetical order, with commas between them.\n\nWords are cut at white space.",
    "每个词写一行：词、制表符、含有这个词的文件。每个文件写成“文件名（不含目录）:该词在其中的次数”，按文件名的字母顺序排列，用逗号隔开。\n\n词按空白字符切分。",
  ),
  hints: [
    t(
      'The mapper writes (word, file name). The name is `((FileSplit) context.getInputSplit()).getPath().getName()` in Java, the end of `os.environ["mapreduce_map_input_file"]` in Python and `context.fileName` in TypeScript.',
      'mapper 写出（词, 文件名）。文件名在 Java 中是 `((FileSplit) context.getInputSplit()).getPath().getName()`，在 Python 中是 `os.environ["mapreduce_map_input_file"]` 的最后一段，在 TypeScript 中是 `context.fileName`。',
    ),
    t(
      "Hadoop sorts keys, never values. Count each file's name in the reducer, and sort the names there.",
      "Hadoop 只给键排序，从不给值排序。请在 reducer 里统计每个文件名的次数，并自己给文件名排序。",
    ),
  ],
  sketch: {
    name: "InvertedIndex",
    streaming: true,
    value: "text",
    map: "Write a pair for each word of the line.",
    reduce: "Write the word and its files, such as bear.txt:1,deer.txt:2",
  },
  tests(dice) {
    const texts = (lines: number, ...names: string[]) =>
      names.map((name) => file(`input/${name}.txt`, prose(dice, lines)));
    return [
      {
        name: EXAMPLE,
        files: [file("input/bear.txt", ["bear river"]), file("input/deer.txt", ["deer river", "river"])],
      },
      { name: t("Five short files", "五个短文件"), files: texts(3, "owl", "elk", "wren", "fox", "ant") },
      { name: t("Two long files", "两个长文件"), files: texts(40, "north", "east") },
    ];
  },
  solve(files) {
    const found = files.flatMap((one) => wordsOf(one).map((word): [string, string] => [word, one.name.split("/")[1]]));
    return grouped(found).map(([word, names]) => {
      const postings = grouped(names.map((name) => [name, 1])).map(([name, ones]) => `${name}:${ones.length}`);
      return `${word}\t${postings.join(",")}`;
    });
  },
};
