import { describe, expect, test } from "vitest";
import { columnsOf } from "../src/app/features/wholeJob/layout/columns";
import { fit, leastHeight } from "../src/app/features/wholeJob/layout/fit";
import { place } from "../src/app/features/wholeJob/layout/place";
import { stopsIn } from "../src/app/features/wholeJob/layout/stops";
import { pictureOf } from "../src/app/features/wholeJob/model/picture";
import { anchorAt, momentAt, stagesReached } from "../src/app/features/wholeJob/model/stages";
import { surveyJob } from "../src/app/features/wholeJob/model/surveyJob";
import { arrivalsAt } from "../src/app/features/wholeJob/model/totals";
import { ROWS_KEPT } from "../src/engine/inspect/survey/survey";
import { seededRandom } from "../src/engine/random";
import { pool, run } from "./harness";

const random = seededRandom(15);
const WORDS = Array.from({ length: 3000 }, () => `w${Math.floor(Math.exp(6 * random()))}`);
const TEXT = WORDS.map((word, i) => word + (i % 8 === 7 ? "\n" : " ")).join("");
const occurrences = (word) => WORDS.filter((other) => other === word).length;

async function pictureFor(job, input, { maps = 3, reducers = 3, ...settings } = {}, followed = []) {
  const finished = await run(job, input, {
    "mapreduce.job.reduces": reducers,
    "mapreduce.input.fileinputformat.split.maxsize": Math.ceil(input.length / maps),
    "spillway.sort.bytes": 16384,
    ...settings,
  });
  const [first] = finished.jobs;
  return pictureOf(first, await surveyJob(pool, first, followed, { folder: finished.folder }), followed);
}

const groupOf = ({ reducers }, key) => reducers.flatMap(({ groups }) => groups).find((group) => group.key === key);
const total = (rows, amount) => rows.reduce((sum, row) => sum + amount(row), 0);

describe("the survey", () => {
  test("follows a key exactly through spills, the combiner and compression", async () => {
    const picture = await pictureFor("wordcount", TEXT, { "mapreduce.map.output.compress": true });
    const own = (listing) => picture.maps.flatMap((map) => map[listing].heaviest).filter(({ key }) => key === "w1");
    const group = groupOf(picture, "w1");
    expect(picture.lead.key).toBe("w1");
    expect(total(own("written"), ({ values }) => values.count)).toBe(occurrences("w1"));
    expect(
      own("combined")
        .flatMap(({ values }) => values.first)
        .sort(),
    ).toEqual(group.values.first.toSorted());
    expect(group.results[0].values.first).toEqual([String(occurrences("w1"))]);
  });

  test("has a rare key that is followed, and its reducer among twenty", async () => {
    const rare = WORDS.find((word) => occurrences(word) === 1);
    const picture = await pictureFor("wordcount", TEXT, { reducers: 20 }, [rare.toUpperCase(), rare]);
    expect(picture.lead.key).toBe(rare);
    expect(groupOf(picture, rare).thread).toBe(picture.lead.thread);
  });

  test("counts what each reducer is sent, with no combiner and a key in long runs", async () => {
    const picture = await pictureFor("wordcount", TEXT, { maps: 1, reducers: 4, "spillway.combiner": false });
    expect(picture.maps[0].sentTo).toEqual(picture.job.reducers.map(arrivalsAt));
    expect(total(picture.maps[0].sentTo, Number)).toBe(WORDS.length);
  });

  test("has the first lines' keys in a job with no reducers", async () => {
    const [job] = (await run("wordcount", TEXT, { "mapreduce.job.reduces": 0 })).jobs;
    const { records, pairs } = (await surveyJob(pool, job, [], { folder: "" })).maps.get(0);
    expect(records.flatMap(({ keys }) => keys)).toEqual(WORDS.slice(0, 8 * ROWS_KEPT));
    expect(pairs.map(({ key }) => key)).toEqual(WORDS.slice(0, ROWS_KEPT));
  });

  test("tells apart long keys that begin alike", async () => {
    const lines = ["a", "b", "a"].map((end) => `${"x".repeat(3000)}${end}\n`).join("");
    const { maps } = await pictureFor("wordcount", lines, { maps: 1 });
    expect(maps[0].written.heaviest.map(({ values }) => values.count)).toEqual([2, 1]);
  });

  test("joins the keys that are grouped together, and names their fields", async () => {
    const picture = await pictureFor("toporders", "A\ttea\t12\nB\tink\t8\nA\tlamp\t95\n", { maps: 1 });
    const [tea, ink, lamp] = picture.maps[0].written.all;
    expect(tea.thread).toBe(lamp.thread);
    expect(tea.thread).not.toBe(ink.thread);
    expect(picture.pairFields.key).toEqual(["order", "price"]);
    expect(picture.resultFields.key).toEqual(["order", "price"]);
  });

  test("gives a result to the group of its key where a reducer writes after reading on, as a script does", async () => {
    const job = `import { defineJob, IntWritable, Text } from "spillway";
      export default defineJob({
        mapOutput: { key: Text, value: IntWritable },
        map: (offset, line, context) => context.write(line, 1),
        reduce: class {
          run(context) {
            let last;
            for (; context.nextKey(); last = context.currentKey) if (last) context.write(last, 1);
            context.write(last, 1);
          }
        },
      });`;
    const [{ groups }] = (await pictureFor(job, "a\nb\n", { maps: 1, reducers: 1 })).reducers;
    expect(groups.map(({ key, results }) => [key, ...results.map((result) => result.key)].join())).toEqual([
      "a,a",
      "b,b",
    ]);
  });

  test("gives no group what cleanup() wrote", async () => {
    const job = `import { defineJob, IntWritable, Text } from "spillway";
      export default defineJob({
        mapOutput: { key: Text, value: IntWritable },
        map: (offset, line, context) => context.write(line, 1),
        reduce: class {
          groups = 0;
          reduce() { this.groups++; }
          cleanup(context) { context.write("all", { groups: this.groups }); }
        },
      });`;
    const { reducers, resultFields } = await pictureFor(job, "a\nb\n", { maps: 1, reducers: 1 });
    expect(reducers[0].groups.map(({ resultCount }) => resultCount)).toEqual([0, 0]);
    expect(reducers[0].otherResults).toMatchObject([{ key: "all", values: { first: ["2"] } }]);
    expect(resultFields.value).toEqual(["groups"]);
  });
});

describe.each([
  [1, 1],
  [4, 4],
  [9, 20],
])("with %i maps and %i reducers", (maps, reducers) => {
  const loaded = pictureFor("wordcount", TEXT, { maps, reducers });
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

  test("no row lies on another or outside the picture, at any size or stage", async () => {
    const picture = await loaded;
    for (const [width, spare] of [
      [24, 0],
      [58, 3],
      [87, 10.3],
      [120, 25],
    ]) {
      const height = leastHeight(picture) + spare;
      for (const stage of stagesReached(picture.job)) {
        const { tiles, notes } = place(fit(picture, height), columnsOf(picture, width, stage), { stage }, true);
        const rows = [
          ...tiles.filter(({ kind }) => kind !== "arrival"),
          ...notes.filter(({ of }) => of !== "arrivals"),
        ];
        expect(rows.filter((row) => row.y < 0 || row.y + row.height > height || row.x + row.width > width)).toEqual([]);
        expect(rows.filter((row, i) => rows.slice(0, i).some((other) => overlap(row, other)))).toEqual([]);
      }
    }
  });

  test("every stop is found again from its anchor", async () => {
    const picture = await loaded;
    const { job } = picture;
    for (const fitted of [null, fit(picture, 30)]) {
      const stops = stopsIn(stagesReached(job), fitted);
      expect(stops.map((stop) => momentAt(job, anchorAt(job, stop), fitted !== null))).toEqual(stops);
    }
  });
});
