import {
  type Context,
  defineJob,
  LongWritable,
  NullWritable,
  struct,
  table,
  Text,
} from "spillway";

const N = 5;
const Scores = table({ name: Text, score: LongWritable });
type Entry = { name: string; score: number };

function byScore(a: Entry, b: Entry) {
  return (
    b.score - a.score ||
    (a.name < b.name ? -1 : a.name > b.name ? 1 : 0)
  );
}

const Entry = struct(
  { name: Text, score: LongWritable },
  { compareTo: byScore },
);

// A map writes only its own best N, and only when it has seen all.
class KeepBest {
  best: Entry[] = [];

  map(offset: number, line: string) {
    const row = Scores.row(line);
    if (!row) return;
    // Most rows do not beat the last of the best, and need no sort.
    const last = this.best[N - 1];
    if (last && byScore(last, row) <= 0) return;
    this.best = [...this.best, row].sort(byScore).slice(0, N);
  }

  cleanup(context: Context<Entry, null>) {
    for (const entry of this.best) context.write(entry, null);
  }
}

class TakeFirst {
  written = 0;

  reduce(entry: Entry, copies: Iterable<null>, context: Context) {
    for (const copy of copies) {
      if (this.written++ < N) context.write(entry, copy);
    }
  }
}

export default defineJob({
  mapOutput: { key: Entry, value: NullWritable },
  map: KeepBest,
  reduce: TakeFirst,
  // Several reducers would each give a top N of their own.
  settings: { "mapreduce.job.reduces": 1 },
});
