import { type Draft, EXAMPLE, inputs, NAMES, rowsOf, times, t } from "./parts";

export const topN: Draft = {
  id: "topn",
  title: t("Top five", "前五名（Top N）"),
  summary: t("One result from many maps", "从多个 map 得出一个结果"),
  statement: t(
    "Each line has a player's name, a tab and a whole score. Write the five best lines, **the best first**. Of equal scores, the name that is first in the alphabet comes first. A player may appear more than once.\n\nThe tests choose the number of reducers unless your job sets it. In the last test, 500 scores are in two files, and **at most 20 records** may reach the reducers.",
    "每行是选手姓名、制表符和一个整数得分。写出得分最高的五行，**从高到低排列**。得分相同时，姓名按字母顺序排列。同一名选手可以出现多次。\n\n除非作业自己设定 reducer 的个数，否则由测试来决定。最后一项测试有两个文件，共 500 个得分，而到达 reducer 的记录**不得超过 20 条**。",
  ),
  hints: [
    t(
      "Each reducer would write a top five of its own. Give every pair the same key, or set the number of reducers to 1.",
      "每个 reducer 都会写出自己的前五名。请让所有键值对使用同一个键，或者把 reducer 的个数设为 1。",
    ),
    t(
      "A map from score to name loses one of two equal scores. Sort whole entries, by score and then by name.",
      "用“得分 → 姓名”的映射来存，得分相同时就会丢掉一条。请给整条记录排序：先按得分，再按姓名。",
    ),
    t(
      "Only a map's own best five can be among the best of all. Keep them as the map goes, and write them at its end: in `cleanup`, or mrjob's `mapper_final`.",
      "只有每个 map 自己的前五名才可能进入总的前五名。在 map 运行时保留它们，到最后再写出：用 `cleanup`，mrjob 则用 `mapper_final`。",
    ),
  ],
  sketch: {
    name: "TopFive",
    fields: "name, score",
    value: "text",
    map: "Write pairs, so that the best scores of all maps will meet.",
    reduce: "Write the five best, the best first.",
  },
  ordered: true,
  tests(dice) {
    const scores = (count: number, least: number, most: number) =>
      times(count, () => `${NAMES[dice.between(0, NAMES.length - 1)]}\t${dice.between(least, most)}`);
    return [
      {
        name: EXAMPLE,
        files: inputs("scores", ["bo\t72", "ada\t90", "eli\t8", "chen\t85", "gus\t64", "ada\t77", "dara\t100"]),
      },
      {
        name: t("Equal scores", "得分相同"),
        files: inputs("scores", ["kai\t90", ...scores(30, 80, 89), "ada\t90", "kai\t90"]),
      },
      {
        name: t("Three tournaments", "三场比赛"),
        files: inputs("scores", scores(40, 0, 1100), scores(40, 0, 1100), scores(3, 900, 1100)),
      },
      {
        name: t("At most 20 records shuffled", "Shuffle 的记录不超过 20 条"),
        files: inputs("scores", scores(300, 0, 9999), scores(200, 0, 9999)),
        budget: { shuffledRecords: 20 },
      },
    ];
  },
  solve: (files) =>
    rowsOf(files)
      .sort(([a, x], [b, y]) => Number(y) - Number(x) || a.localeCompare(b, "en"))
      .slice(0, 5)
      .map((fields) => fields.join("\t")),
};
