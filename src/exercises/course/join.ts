import { type Draft, EXAMPLE, file, rowsOf, times, t } from "./parts";

const GOODS = "soap pear desk kite salt vase rope comb fork drum yarn mat".split(" ");

export const join: Draft = {
  id: "join",
  title: t("Join two tables", "连接两张表"),
  summary: t("Two kinds of record under one key", "同一个键下的两种记录"),
  statement: t(
    "A line of `products.tsv` has a product's id and its name. A line of `sales.tsv` has a sale's id, a product's id and the units sold. Tabs separate the fields.\n\nWrite a row for each sale: the product's name, the sale's id and the units. Every sale's product is listed, but some products have no sales.",
    "`products.tsv` 每行是商品编号和商品名称。`sales.tsv` 每行是销售编号、商品编号和销量。字段之间用制表符分隔。\n\n每笔销售写一行：商品名称、销售编号、销量。销售涉及的商品都在商品表里，但有的商品没有销售记录。",
  ),
  hints: [
    t(
      "The product's id is the key for both tables. Put a tag in each value that says which table it came from. The file's name or the number of fields tells you.",
      "两张表都用商品编号作为键。在每个值里加一个标记，说明它来自哪张表。根据文件名或字段个数就能区分。",
    ),
    t(
      "The name may come before, between or after the sales. Keep the sales in a list until the loop ends. In Java, keep copies: Hadoop reuses the value object.",
      "商品名称可能出现在销售记录之前、之间或之后。先把销售记录存进列表，等循环结束再写出。在 Java 里要存副本，因为 Hadoop 会重用值对象。",
    ),
  ],
  sketch: {
    name: "Join",
    fields: "id, name or sale, id, units",
    value: "text",
    map: "Write a pair, so that a product and its sales will meet.",
    reduce: "Write a row for each sale of this product.",
  },
  tests(dice) {
    const tables = (products: number, sales: number) => [
      file(
        "products.tsv",
        GOODS.slice(0, products).map((name, i) => `p${i + 1}\t${name}`),
      ),
      file(
        "sales.tsv",
        times(sales, (i) => `s${i + 1}\tp${dice.between(2, products)}\t${dice.between(1, 9)}`),
      ),
    ];
    return [
      {
        name: EXAMPLE,
        files: [
          file("products.tsv", ["p1\ttea", "p2\trice", "p3\tlamp"]),
          file("sales.tsv", ["s1\tp2\t5", "s2\tp1\t3", "s3\tp2\t4"]),
        ],
      },
      { name: t("Many products, few sales", "商品多，销售少"), files: tables(12, 7) },
      { name: t("Many sales", "大量销售记录"), files: tables(8, 80) },
    ];
  },
  solve([products, sales]) {
    const names = new Map(rowsOf([products]).map(([id, name]) => [id, name]));
    const rows = rowsOf([sales]);
    if (names.size === 0 || rows.some(([, product]) => !names.has(product))) return null;
    return rows.map(([sale, product, units]) => `${names.get(product)}\t${sale}\t${units}`).sort();
  },
};
