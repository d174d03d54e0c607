import {
  type Context,
  defineJob,
  IntWritable,
  LongWritable,
  table,
} from "spillway";

const Numbers = table({ number: IntWritable });

// Each reducer takes a range this wide. The last takes the rest.
const WIDTH = 30;

function rangeOf(number: number, reducers: number) {
  const range = Math.floor(number / WIDTH);
  return Math.max(0, Math.min(range, reducers - 1));
}

// A reducer sees only its own range. To rank, it must also know how
// many numbers lie below, so each map ends by telling it, under a
// key that sorts before every number.
const BELOW = -(2 ** 32);

class Counting {
  counts: number[] = [];

  setup(context: Context) {
    const reducers = context.setting("mapreduce.job.reduces");
    this.counts = new Array(Number(reducers)).fill(0);
  }

  map(offset: number, line: string, context: Context) {
    const row = Numbers.row(line);
    if (!row) return;
    this.counts[rangeOf(row.number, this.counts.length)]++;
    context.write(row.number, 1);
  }

  cleanup(context: Context) {
    let below = 0;
    this.counts.forEach((count, range) => {
      if (below > 0) context.write(BELOW - range, below);
      below += count;
    });
  }
}

class Ranking {
  seen = 0;

  reduce(key: number, counts: Iterable<number>, context: Context) {
    const rank = this.seen + 1;
    for (const count of counts) {
      this.seen += count;
      if (key > BELOW) context.write(rank, key);
    }
  }
}

export default defineJob({
  mapOutput: { key: LongWritable, value: IntWritable },
  map: Counting,
  partition: (key, count, reducers) =>
    key > BELOW ? rangeOf(key, reducers) : BELOW - key,
  reduce: Ranking,
});
