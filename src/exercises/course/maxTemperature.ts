import { type Draft, EXAMPLE, grouped, inputs, rowsOf, times, t } from "./parts";

export const maxTemperature: Draft = {
  id: "maxtemperature",
  title: t("Highest temperature", "最高气温"),
  summary: t("Choosing a key and a value", "选好键和值"),
  statement: t(
    "Each line has a year, a tab and a temperature. Write a row for each year: the year, a tab and its highest temperature.",
    "每行是年份、制表符和一个气温。每年写一行：年份、制表符、当年的最高气温。",
  ),
  hints: [
    t(
      "What has to be compared must meet in one call of the reducer. So the year is the key.",
      "要互相比较的数据必须进入 reducer 的同一次调用，所以键是年份。",
    ),
    t(
      "Compare numbers, not text: as text, `9.5` is above `30.1`. And do not start the maximum at 0, since some years stay below it.",
      "要按数值比较，不能按文本比较：作为文本，`9.5` 比 `30.1` 大。最大值也不能从 0 开始，有的年份全在零下。",
    ),
  ],
  sketch: {
    name: "MaxTemperature",
    streaming: true,
    fields: "year, temperature",
    value: "double",
    map: "Write a pair for this reading.",
    reduce: "Write the year and its highest temperature.",
  },
  tolerance: 0.001,
  tests(dice) {
    const readings = (count: number, least: number, most: number) =>
      times(count, () => `${dice.between(2015, 2022)}\t${(dice.between(10 * least, 10 * most) / 10).toFixed(1)}`);
    return [
      { name: EXAMPLE, files: inputs("weather", ["2023\t21.5", "2024\t30.1", "2023\t35.2", "2024\t18.4"]) },
      { name: t("Years below zero", "全在零下的年份"), files: inputs("weather", readings(24, -40, -1)) },
      { name: t("Two stations", "两个气象站"), files: inputs("weather", readings(90, -12, 38), readings(40, 1, 15)) },
    ];
  },
  solve: (files) =>
    grouped(rowsOf(files).map(([year, celsius]) => [year, Number(celsius)])).map(
      ([year, readings]) => `${year}\t${Math.max(...readings).toFixed(1)}`,
    ),
};
