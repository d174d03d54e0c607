import {
  defineDriver,
  defineJob,
  DoubleWritable,
  IntWritable,
  struct,
  table,
  Text,
  type Values,
} from "spillway";

const K = 3;
const MOST_ROUNDS = 20;
const Points = table({ x: DoubleWritable, y: DoubleWritable });

// The first centres are the K points with the lowest hashes: as good
// as random, and the same however the input is split.
const pick = defineJob({
  mapOutput: {
    key: struct({ hash: IntWritable, point: Text }),
    value: IntWritable,
  },
  map(offset, line, context) {
    const row = Points.row(line);
    if (!row) return;
    const point = `${row.x} ${row.y}`;
    const hash = Math.imul(Text.hash(point), 0x9e3779b1);
    context.write({ hash, point }, 1);
  },
  // With one partition, the lowest hashes all come first.
  partition: () => 0,
  reduce(key, ones, context) {
    const picked = context.counter("K-means", "Centres");
    if (picked.value === K) return;
    picked.increment();
    context.write(key.point, null);
  },
});

// Sums are in whole millionths, which any order adds up alike.
type Sum = { x: number; y: number; points: number };

function add(sums: Values<Sum>): Sum {
  const total = { x: 0, y: 0, points: 0 };
  for (const sum of sums) {
    total.x += sum.x;
    total.y += sum.y;
    total.points += sum.points;
  }
  return total;
}

type Point = { x: number; y: number };

// The square of the distance, which orders the centres just as well.
function far(a: Point, b: Point) {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

// One round: each point goes to the nearest centre, and each centre
// moves to the mean of its points.
function round(centres: string[]) {
  const places = centres.map((name) => {
    const [x, y] = name.split(" ").map(Number);
    return { name, x, y };
  });
  return defineJob({
    mapOutput: {
      key: Text,
      value: struct({
        x: DoubleWritable,
        y: DoubleWritable,
        points: IntWritable,
      }),
    },
    map(offset, line, context) {
      const row = Points.row(line);
      if (!row) return;
      let nearest = places[0];
      for (const place of places) {
        if (far(row, place) < far(row, nearest)) nearest = place;
      }
      context.write(nearest.name, {
        x: Math.round(row.x * 1e6),
        y: Math.round(row.y * 1e6),
        points: 1,
      });
    },
    combine: (centre, sums, context) =>
      context.write(centre, add(sums)),
    reduce(centre, sums, context) {
      const { x, y, points } = add(sums);
      const mean = (sum: number) => Math.round(sum / points) / 1e6;
      const moved = `${mean(x)} ${mean(y)}`;
      if (moved !== centre) {
        context.counter("K-means", "Moved").increment();
      }
      context.write(moved, points);
    },
  });
}

export default defineDriver(({ run, output }) => {
  let centres = run(pick).lines().sort();
  for (let number = 1; number <= MOST_ROUNDS; number++) {
    const result = run(round(centres));
    const moved = result.counter("K-means", "Moved");
    console.log(`Round ${number}: ${moved} of ${K} centres moved`);
    centres = result.lines().map((line) => line.split("\t")[0]);
    centres.sort();
    if (moved === 0) break;
  }
  run(round(centres), { output });
});
