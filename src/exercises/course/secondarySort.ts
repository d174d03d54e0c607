import { type Draft, EXAMPLE, grouped, inputs, rowsOf, times, t } from "./parts";

export const secondarySort: Draft = {
  id: "secondarysort",
  title: t("Secondary sort", "二次排序"),
  summary: t("Values in order, with no list", "不用列表，让值排好序"),
  statement: t(
    "Each line has an order's id, a tab and the whole price of one of its items. Number each order's items from the dearest down. Write a row for each item: the order's id, the item's number and its price.\n\nIn the last test, one order has 4,000 items and each task has **8 kB of heap**, so the prices cannot be kept in a list.",
    "每行是订单编号、制表符和该订单中一件商品的整数价格。请把每个订单的商品按价格从高到低编号。每件商品写一行：订单编号、序号、价格。\n\n最后一项测试中有一个订单含 4,000 件商品，而每个任务只有 **8 kB 堆内存**，所以不能把价格存进列表。",
  ),
  hints: [
    t(
      "The shuffle sorts keys, so put the price into the key: a `WritableComparable` in Java, or `struct({ order: Text, price: descending(IntWritable) })` in TypeScript.",
      "Shuffle 会给键排序，所以把价格放进键里：Java 用 `WritableComparable`，TypeScript 用 `struct({ order: Text, price: descending(IntWritable) })`。",
    ),
    t(
      "An order's items must still meet: partition by the order alone, and add a grouping comparator that compares only the order.",
      "同一个订单的商品仍然要到一起：只按订单分区，再加一个只比较订单的分组比较器。",
    ),
    t(
      'In mrjob, `SORT_VALUES = True` does all of that, but sorts the values as text. Begin each with something like `f"{10**9 - price:010d}"`.',
      '在 mrjob 里，`SORT_VALUES = True` 会完成这一切，但它按文本给值排序。可以让每个值以 `f"{10**9 - price:010d}"` 这样的内容开头。',
    ),
  ],
  sketch: {
    name: "SecondarySort",
    fields: "order, price",
    value: "int",
    result: "text",
    map: "Write a pair for this item.",
    reduce: "Write a row for each item of the order, the dearest first.",
  },
  tests(dice) {
    const items = (count: number, orders: string[], dearest: number) =>
      times(count, () => `${dice.pick(orders)}\t${dice.between(1, dearest)}`);
    const orders = ["A1", "B2", "C3", "D4", "E5"];
    return [
      { name: EXAMPLE, files: inputs("orders", ["A1\t12", "B2\t30", "A1\t95", "A1\t7", "B2\t41"]) },
      {
        name: t("Two files, with equal prices", "两个文件，含相同的价格"),
        files: inputs("orders", items(50, orders, 25), items(25, orders, 150)),
      },
      {
        name: t("4,000 items in 8 kB of heap", "8 kB 堆内存处理 4,000 件商品"),
        files: inputs("orders", items(4000, ["A1"], 99_999)),
        budget: { heapBytes: 8192, recordsBeforeRow: 2000 },
      },
    ];
  },
  solve: (files) =>
    grouped(rowsOf(files).map(([order, price]) => [order, Number(price)])).flatMap(([order, prices]) =>
      prices.sort((a, b) => b - a).map((price, i) => `${order}\t${i + 1}\t${price}`),
    ),
};
