import { describe, expect, test } from "vitest";
import { checkAttempt, solutionOf } from "../../src/lessons/challenge";
import { COURSE } from "../../src/lessons/course";
import { parseLesson } from "../../src/lessons/format";
import { checkTests, prepareScript } from "../../src/lessons/script";
import { setupOf } from "../../src/lessons/setups";
import { test as holds } from "../../src/lessons/templates";
import { Trial } from "../../src/lessons/trial";
import { engine } from "./support";

async function trial(lesson, name) {
  const setup = setupOf(lesson, name);
  return new Trial(engine.pool, await engine.run(setup), setup);
}

const readings = (text) => new Set(text.match(/\{\w[^{}]*\}/g));

/** What each lesson's sentences say of its runs, beyond the values that they quote. */
const CLAIMS = {
  why: ["{key @ map 0 collect 2} = cat", "{key @ map 1 collect 1} = cat", "{key @ reduce 1 write 0} = cat"],
  splits: [
    "{offset @ map 0 read 1} < {splitStart @ map 1}",
    "{exact: splitStart @ map 2} = {whole: offset @ map 0 read 3}",
  ],
  ring: [
    "{ringRecords @ map 0 collect 24} = {spillRecords @ map 0 spillStart 0}",
    "{ringRecords @ map 0 collect 26} = 2",
    "{SPILLED_RECORDS @ map 0 collect 26} = 0",
    "{pairBytes @ map 0 collect 5} < 16",
  ],
  sorting: ["{key @ map 0 spillRecord 0} = fox", "{outputKeys @ reduce 1} = bee, cat, dog, owl"],
  combiner: [
    "{count spillEnd} = 1",
    "{result owl} = 1",
    "{manySpills: key @ reduce 0 write 1} = cat",
    "{manySpills: count spillEnd} >= {minSpills}",
    "{meanAlone: result amy} != {mean: result amy}",
  ],
  merging: [
    "{short: count mergePass @ map 0} = 1",
    "{count mergePass @ map 0} = 3",
    "{wide: count mergePass @ map 0} = 1",
  ],
  shuffle: [
    "{fetchTo @ reduce 0 fetch 0} = memory",
    "{fetchTo @ reduce 0 fetch 1} = disk",
    "{fetchBytes @ reduce 0 fetch 1} < {mergeThreshold}",
    "{mergeReason @ reduce 0 mergePass 0} = memory",
    "{roomy: mergeReason @ reduce 0 mergePass 0} = evict",
    "{roomy: SPILLED_RECORDS @ reduce 0} = {REDUCE_INPUT_RECORDS @ reduce 0}",
  ],
  iterator: [
    "{nextKey @ reduce 0 group 0} = fig",
    "{groupSize @ reduce 0 next 2} = 3",
    "{twoLoops: variable count @ reduce 0 write 0} = 4",
    "{twoLoops: variable sum @ reduce 0 write 0} = 0",
    "{nextKey @ reduce 0 write 0} != fig",
  ],
  "secondary-sort": ["{result 2020} = 31 22 10", "{ungrouped: REDUCE_INPUT_GROUPS} = {MAP_OUTPUT_RECORDS}"],
  skew: ["{lightestLoad} = 1", "{combined: heaviestLoad} < 5", "{small: MAP_INPUT_RECORDS} = {small: maps}"],
  counters: [
    "{count spillEnd} = 1",
    "{twoSpills: count spillEnd} = 2",
    "{combined: COMBINE_INPUT_RECORDS} > {combined: MAP_OUTPUT_RECORDS}",
  ],
  failures: [
    "{always: survived} = false",
    "{speculativeCopies} = 0",
    "{slow: seconds} < {slowAlone: seconds}",
    "{dead: survived} = true",
    "{dead: jobCounter Failed Shuffles} > 0",
    "{fragile: survived} = false",
  ],
  median: [
    "{key @ reduce 0 next 22} = Oslo",
    "{count write} = 1",
    "{middle: key @ reduce 0 next 4} = Lima",
    "{middle: groupSize @ reduce 0 next 4} = 3",
    "{roomy: output} = Lima 7; Oslo 60",
  ],
};

test("the course has thirteen lessons, each with a name of its own", () => {
  expect(COURSE.map(({ id }) => id)).toEqual(Object.keys(CLAIMS));
  expect(COURSE).toHaveLength(13);
});

describe.each(COURSE)("$id", (lesson) => {
  test("has its stops, one right option for each question, and a challenge that its solution passes", async () => {
    // A rehearsal throws for a missing stop, or a question without exactly one right option.
    const { stops, challenge, warnings } = await prepareScript(lesson, engine);
    expect(warnings).toEqual([]);
    expect(stops.filter(({ question }) => question).length).toBeGreaterThanOrEqual(2);
    const given = setupOf(lesson, challenge.run);
    const { passed, failure } = await checkAttempt(lesson, given, engine);
    expect([passed, failure !== null]).toEqual([false, given.fails === true]);
    expect(await checkAttempt(lesson, solutionOf(lesson), engine)).toMatchObject({ passed: true });
    await checkTests(lesson, engine);
  });

  test("says what its runs do", async () => {
    for (const claim of CLAIMS[lesson.id]) {
      expect(await holds(claim, (name = "main") => trial(lesson, name)), claim).toMatchObject({ holds: true });
    }
  });

  test("is whole in Chinese, and survives being saved as a file", () => {
    const { stops, challenge } = lesson;
    for (const { en, zh } of [...stops.map(({ text }) => text), challenge.text, challenge.hint, challenge.success]) {
      expect(zh).toMatch(/\p{Script=Han}/u);
      expect(readings(zh)).toEqual(readings(en));
    }
    expect(parseLesson(JSON.parse(JSON.stringify(lesson)))).toEqual(lesson);
  });
});

test("the first lesson has none of the later ones' jargon", () => {
  const { stops, challenge } = COURSE[0];
  const said = [...stops, challenge].map(({ text }) => text.en.replace(/\{.*?\}/g, "")).join(" ");
  expect(said).not.toMatch(/split|spill|partition|combiner|buffer|merge|node|cluster|task/i);
});
