import { expect, test, vi } from "vitest";
import { pool, run } from "../../../../test/harness";
import { Replayer } from "../../../runtime/client/replayer";
import { searchForKey } from "./searchForKey";

/** Thirty maps of a line each. All have "common", and only the last has "rare". */
const TEXT = `${"common word\n".repeat(29)}common rare\n`;
const SETTINGS = { "mapreduce.input.fileinputformat.split.maxsize": 12, "mapreduce.job.reduces": 2 };

async function search(job, key) {
  const replayer = new Replayer(pool, "", job);
  const replays = vi.spyOn(replayer, "journey");
  let journey;
  await searchForKey(replayer, key, new AbortController().signal, (latest) => (journey = latest));
  return { journey, mapsReplayed: replays.mock.calls.filter(([{ type }]) => type === "map").length };
}

test.each([false, true])(
  "asking the map outputs finds what replaying every map does (compressed: %s)",
  async (packed) => {
    const [job] = (await run("wordcount", TEXT, { ...SETTINGS, "mapreduce.map.output.compress": packed })).jobs;
    const unsure = { ...job, maps: job.maps.map((map) => ({ ...map, hasEveryKey: false })) };
    for (const [key, mostReplayed, legs] of [
      ["common", 16, 13],
      ["rare", 1, 2],
      ["absent", 0, 0],
    ]) {
      const { journey, mapsReplayed } = await search(job, key);
      expect(journey).toEqual((await search(unsure, key)).journey);
      expect(journey.legs).toHaveLength(legs);
      expect(mapsReplayed).toBeLessThanOrEqual(mostReplayed);
    }
  },
);

test.each([
  ["drops", 'if (word !== "rare") context.write(word, 1);'],
  ["changes", "context.write(word.toUpperCase(), 1);"],
])("a key that the combiner %s is still followed as far as its line", async (_, combine) => {
  const source = `
    import { defineJob, IntWritable, Text } from "spillway";
    export default defineJob({
      mapOutput: { key: Text, value: IntWritable },
      map(offset, line, context) { for (const word of line.split(" ")) context.write(word, 1); },
      combine(word, values, context) { ${combine} },
    });`;
  const { journey } = await search((await run(source, TEXT, SETTINGS)).jobs[0], "rare");
  expect(journey.legs.map(({ stops }) => stops.map(({ place }) => place))).toEqual([["line"]]);
});
