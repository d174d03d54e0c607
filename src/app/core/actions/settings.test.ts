import { expect, test, vi } from "vitest";
import { file, Tab } from "../../../../test/tab";

const REDUCERS = "mapreduce.job.reduces";
const RING = "spillway.sort.bytes";
const config = (page) => page.currentRun().jobs[0].plan.config;

test("what a link or a check brought goes with its job, and the user's own settings come back", async () => {
  const tab = new Tab(`#job=wordcount&${REDUCERS}=2`);
  const page = await tab.load();
  page.applySettings("user", { [RING]: "1024" });
  page.applySettings("check", { [RING]: "256" });
  await tab.settle();
  expect(config(page)).toMatchObject({ reducers: 2, ringBytes: 256 });
  await page.chooseBuiltInJob("lines");
  expect(config(page)).toMatchObject({ reducers: 3, ringBytes: 1024 });
});

test("what a check set for one input goes with that input", async () => {
  const page = await new Tab().load();
  page.applySettings("check", { [RING]: "256" });
  await page.countFiles([file("book.txt", "word ".repeat(1000))]);
  expect(config(page).ringBytes).toBeGreaterThan(256);
});

test("the latest choice wins, under either name of a setting", async () => {
  const tab = new Tab(`#${REDUCERS}=2&${RING}=256`);
  const page = await tab.load();
  page.applySettings("user", { "mapred.reduce.tasks": "5", "mapreduce.task.io.sort.mb": "1" });
  await tab.settle();
  expect(config(page)).toMatchObject({ reducers: 5, ringBytes: 2 ** 20 });
  expect(page.currentWorkspace().setup.settings).toEqual({
    user: { [REDUCERS]: "5", "mapreduce.task.io.sort.mb": "1" },
  });
});

test("a refused value blocks Run until it is mended", async () => {
  const tab = new Tab();
  const page = await tab.load();
  const before = page.currentRun();
  page.applySettings("user", { [REDUCERS]: "2000" });
  page.run();
  expect(page.currentSession()).toEqual({ status: { phase: "waiting" }, run: before });
  await vi.waitUntil(() => page.useNotices.getState().notices.length > 0, 20_000);
  expect(page.useNotices.getState().notices[0].message("en")).toMatch(/^Not run: .* from 0 to 1,000, not "2000"/);
  page.unsetSetting(REDUCERS);
  expect(page.currentSession()).toEqual({ status: { phase: "finished" }, run: before });
});

test("the values in effect are known before a changed setup has run", async () => {
  const page = await new Tab(`#job=topn&${REDUCERS}=2&spillway.combiner=false`).load();
  const run = page.currentRun();
  const inEffect = page.settingsInEffect({ ...run.setup, settings: {} }, run);
  expect(inEffect[REDUCERS]).toBe("1");
  expect(inEffect["spillway.combiner"]).toBeUndefined();
});
