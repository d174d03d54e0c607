import { type Draft, EXAMPLE, grouped, inputs, NAMES, rowsOf, sum, times, t } from "./parts";

export const average: Draft = {
  id: "average",
  title: t("Average marks", "平均成绩"),
  summary: t("A combiner that loses nothing", "不丢信息的 combiner"),
  statement: t(
    "Each line has a name, a tab and a whole mark. Write a row for each name: the name, a tab and the mean of its marks, to at least two decimals.\n\nIn the last test, 600 marks of 12 students are in two files, and **at most 24 records** may reach the reducers.",
    "每行是姓名、制表符和一个整数成绩。每人写一行：姓名、制表符、平均成绩（至少精确到两位小数）。\n\n最后一项测试有两个文件，共 12 名学生的 600 个成绩，而到达 reducer 的记录**不得超过 24 条**。",
  ),
  hints: [
    t(
      "Get the means right first, with no combiner. Mind that dividing whole numbers drops the fraction in Java.",
      "先不用 combiner，把平均值算对。注意 Java 的整数除法会丢掉小数部分。",
    ),
    t(
      "The reducer cannot be the combiner: the mean of 1, 2, 3 and 10 is 4, but the mean of the means 2 and 10 is 6.",
      "不能直接拿 reducer 当 combiner：1、2、3、10 的平均值是 4，而两个平均值 2 和 10 的平均值是 6。",
    ),
    t(
      "Let each value be a sum and a count, from the mapper on. The combiner adds up both, and only the reducer divides.",
      "从 mapper 开始，每个值都带上总和与个数。combiner 把两者分别相加，只有 reducer 才做除法。",
    ),
  ],
  sketch: {
    name: "Average",
    fields: "name, mark",
    value: "int",
    result: "double",
    map: "Write a pair for this mark.",
    reduce: "Write the name and the mean of its marks.",
  },
  tolerance: 0.006,
  tests(dice) {
    const marks = (count: number) => times(count, () => `${dice.pick(NAMES)}\t${dice.between(35, 100)}`);
    return [
      { name: EXAMPLE, files: inputs("marks", ["ada\t90", "bo\t72", "ada\t81", "bo\t60", "bo\t75"]) },
      { name: t("Three classes", "三个班级"), files: inputs("marks", marks(80), marks(30), marks(7)) },
      {
        name: t("At most 24 records shuffled", "Shuffle 的记录不超过 24 条"),
        files: inputs("marks", marks(400), marks(200)),
        budget: { shuffledRecords: 24 },
      },
    ];
  },
  solve: (files) =>
    grouped(rowsOf(files).map(([name, mark]) => [name, Number(mark)])).map(
      ([name, marks]) => `${name}\t${Number((sum(marks) / marks.length).toFixed(4))}`,
    ),
};
