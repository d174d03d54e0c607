import { expect, test } from "vitest";
import { STEP_KINDS } from "../../src/engine/steps";
import { checkAttempt } from "../../src/lessons/challenge";
import { MAX_LESSON_BYTES, parseLesson, readLesson, sourcesOf } from "../../src/lessons/format";
import { READINGS } from "../../src/lessons/readings";
import { prepareScript } from "../../src/lessons/script";
import { changed, setupOf } from "../../src/lessons/setups";
import { example, MANUAL } from "./example";
import { engine } from "./support";

const open = async (json) => prepareScript(parseLesson(json), engine);

test("the manual's lesson takes its numbers and its answer from the run", async () => {
  const { stops } = await open(example());
  expect(stops[0]).toMatchObject({ text: { en: expect.stringContaining("are 5 words") }, question: { right: 1 } });
  const even = await open({ ...example(), files: { "a.txt": "cat cat cat fox fox fox" } });
  expect(even.stops[0]).toMatchObject({ text: { zh: expect.stringContaining("are 6 words") }, question: { right: 0 } });
});

test("the manual names every reading, and every event of a job that succeeds", () => {
  const names = [...READINGS.keys(), ...STEP_KINDS].filter((name) => name !== "fail" && name !== name.toUpperCase());
  expect(names.filter((name) => !new RegExp(`\`${name}[\` ]`).test(MANUAL))).toEqual([]);
});

test.each([
  [(l) => delete l.spillwayLesson, "This is not a lesson"],
  [(l) => (l.spillwayLesson = 2), "a newer Spillway"],
  [(l) => delete l.stops[1].text, "stops.1.text: This field is missing"],
  [(l) => (l.stops[0].light = []), "stops.0.light: There is no such field"],
  [(l) => (l.stops[0].lit = ["rnig"]), /stops\.0\.lit\.0: Expected .*"ring"/],
  [(l) => (l.title = { en: "Only English" }), /^title.*: (Expected|This field is missing)/],
  [(l) => (l.stops = []), "stops: Expected 1–40 items"],
  [(l) => (l.cluster = { nodes: 9 }), "cluster.nodes: Expected <=8"],
  [(l) => (l.cluster = { slots: 0 }), "cluster.slots: Expected >=1"],
  [(l) => (l.stops[1].at = "step 40"), "stops.1.at: “step 40” is not a place"],
  [(l) => (l.stops[1].at = "map 0 sort 7"), "stops.1.at: The run has no “map 0 sort 7”"],
  [(l) => (l.stops[1].at = "map 0 blocked last"), "The run has no “map 0 blocked last”"],
  [(l) => (l.stops[1].at = "reduce 2 run"), "The run has no “reduce 2 run”"],
  [(l) => (l.stops[1].run = "constructor"), "stops.1.run: There is no run called “constructor”"],
  [(l) => (l.stops[1].text = "{spils}"), "stops.1.text: There is no reading called {spils}"],
  [(l) => (l.stops[1].text = "{count spils}"), "{count spils} has no value"],
  [(l) => (l.stops[1].text = "{nextKey @ map 0 read}"), "has no value"],
  [(l) => (l.stops[0].options[0].if = "{maps}=1"), "is not a comparison"],
  [(l) => (l.stops[0].options[0].if = "{maps} = 1"), "the run makes 2 right"],
  [(l) => delete l.stops[0].options[1].if, "the run makes 0 right"],
  [(l) => (l.stops[0].options[0].text = "No"), "Two options both read “No”"],
  [(l) => l.stops.pop(), "stops.0: A question needs a stop after it"],
  [(l) => (l.settings["mapreduce.job.reduces"] = "many"), /The job failed: .*mapreduce\.job\.reduces/],
  [(l) => (l.challenge.goals[0].if = "{maps} = 1"), "before the learner has changed anything"],
  [(l) => (l.challenge.solution = {}), "challenge.solution: The solution does not meet the goals"],
  [(l) => (l.challenge.controls = []), "changes spillway.combiner, which the learner cannot"],
])("a faulty lesson is refused with its field and the reason (%#)", async (spoil, message) => {
  const lesson = example();
  spoil(lesson);
  await expect(open(lesson)).rejects.toThrow(message);
});

test("a file may have a byte order mark, but must be JSON and of a lesson's size", async () => {
  const text = JSON.stringify(example());
  await expect(readLesson(new Blob(["\ufeff", text]))).resolves.toMatchObject({ id: "two-reducers" });
  await expect(readLesson(new Blob([text.slice(0, -1)]))).rejects.toThrow("This is not JSON");
  await expect(readLesson(new Blob([text.padEnd(MAX_LESSON_BYTES + 1)]))).rejects.toThrow("at most 1 MB");
});

test("code is found wherever a lesson can hold it", () => {
  const lesson = { ...example(), source: "a", runs: { other: { source: "b" } } };
  lesson.challenge.solution.source = "c";
  expect(sourcesOf(parseLesson(lesson)).map(({ text }) => text)).toEqual(["a", "b", "c"]);
  expect(sourcesOf(parseLesson(example()))).toEqual([]);
});

test("an attempt that fails, or that leaves a goal nothing to measure, does not pass", async () => {
  const lesson = parseLesson(example());
  const attempt = (reducers) => changed(setupOf(lesson, "main"), { settings: { "mapreduce.job.reduces": reducers } });
  expect(await checkAttempt(lesson, attempt("x"), engine)).toMatchObject({
    passed: false,
    failure: { problem: { code: "badSetting" } },
  });
  expect(await checkAttempt(lesson, attempt("0"), engine)).toMatchObject({
    passed: false,
    goals: [{ holds: false, value: null }],
  });
});
