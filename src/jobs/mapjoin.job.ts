import {
  type Context,
  defineJob,
  IntWritable,
  table,
  Text,
} from "spillway";

const Products = table({ product: Text, name: Text });
const Sales = table({
  sale: Text,
  product: Text,
  units: IntWritable,
});

// Every map holds the small table in memory, so nothing is shuffled.
class Join {
  names = new Map<string, string>();

  setup(context: Context) {
    for (const row of Products.load(context, "products.tsv")) {
      if (this.names.has(row.product)) {
        throw new Error(`${row.product} is listed twice`);
      }
      this.names.set(row.product, row.name);
    }
  }

  map(offset: number, line: string, context: Context) {
    const row = Sales.row(line);
    if (!row) return;
    const { sale, product, units } = row;
    const name = this.names.get(product) ?? `unknown ${product}`;
    context.write(name, `${sale}\t${units}`);
  }
}

export default defineJob({
  mapOutput: { key: Text, value: Text },
  map: Join,
  settings: {
    "mapreduce.job.cache.files": "products.tsv",
    "mapreduce.job.reduces": 0,
  },
});
