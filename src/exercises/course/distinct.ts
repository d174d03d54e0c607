import { type Draft, EXAMPLE, inputs, linesOf, NAMES, times, t } from "./parts";

export const distinct: Draft = {
  id: "distinct",
  title: t("Remove duplicates", "数据去重"),
  summary: t("Letting the shuffle do the work", "让 Shuffle 替你干活"),
  statement: t(
    "Each line records a visit: a date, a space and a name. Some visits were logged more than once, in one file or in several. Write each different line once.",
    "每行记录一次访问：日期、空格、姓名。有些访问被重复记录了，可能在同一个文件里，也可能在不同的文件里。请把每种不同的行只写一次。",
  ),
  hints: [
    t(
      "A set in the mapper is not enough, since each map sees only its own split.",
      "只在 mapper 里用集合是不够的，因为每个 map 只看得到自己的切片。",
    ),
    t(
      "Make the whole line the key. Equal lines then meet in one call of the reducer, which writes the key once.",
      "把整行作为键。相同的行会进入 reducer 的同一次调用，把键写一次即可。",
    ),
  ],
  sketch: {
    name: "Distinct",
    value: "null",
    map: "Write a pair, so that equal lines will meet.",
    reduce: "Write one row, however many values there are.",
  },
  tests(dice) {
    const visits = (count: number) => times(count, () => `03-0${dice.between(1, 4)} ${dice.pick(NAMES)}`);
    return [
      { name: EXAMPLE, files: inputs("visits", ["03-01 bo", "03-02 ada", "03-01 bo", "03-02 bo", "03-02 ada"]) },
      { name: t("One long log", "一份较长的日志"), files: inputs("visits", visits(90)) },
      {
        name: t("Duplicates across files", "跨文件的重复"),
        files: inputs("visits", visits(30), visits(30), visits(10)),
      },
    ];
  },
  solve: (files) => [...new Set(linesOf(files))].sort(),
};
