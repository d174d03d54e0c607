import { expect, test } from "vitest";
import { file, Tab, writing } from "../../../../test/tab";
import { unheld } from "../../../runtime/heldFile";

const place = (page) => {
  const { setup, view, lesson } = page.currentWorkspace();
  return [setup.job.name ?? setup.job.example, view.tab, ...(lesson ? [lesson.stop] : [])].join(" ");
};

test("a reload comes back to the same workspace, files and step", async () => {
  const tab = new Tab();
  let page = await tab.load();
  await page.countFiles([file("a.txt", "sloe quince sloe\n".repeat(20))]);
  page.chooseScaling(false);
  await tab.settle();
  page.setFaults([{ kind: "killNode", node: 1 }]);
  page.follow("sloe");
  await page.goToNumber(118);
  const [workspace, { cursor }] = [page.currentWorkspace(), page.currentNavigation().position];

  page = await tab.load();
  expect(page.currentWorkspace()).toEqual(workspace);
  expect(page.currentNavigation().position.cursor).toEqual(cursor);
  expect(await unheld(page.currentRun().files[0].data).text()).toContain("quince");
});

test("another tab has none of the files, and asks for them by name", async () => {
  const tab = new Tab();
  let page = await tab.load();
  page.editProgram(writing("x"));
  await page.countFiles([file("marks.csv", "a secret\n")]);
  expect(JSON.stringify(tab.local)).not.toMatch(new RegExp(`secret|${btoa("a secret\n")}`));

  for (const address of [tab.hash, tab.hash.split("&")[0]]) {
    page = await new Tab(address, tab.local).load();
    expect(page.currentSession().run).toBeNull();
    expect(page.obstacleTo(page.currentWorkspace().setup)).toMatchObject({ input: { names: ["marks.csv"] } });
  }
});

test("files past the limit are asked for after a reload, and bring back the step", async () => {
  const tab = new Tab("#job=lines");
  let page = await tab.load();
  const large = file("large.txt", `${"x".repeat(2 ** 16)}\n`.repeat(49));
  await page.countFiles([large]);
  page.showTab("step");
  await page.goToNumber(5);
  page = await tab.load();
  expect(page.obstacleTo(page.currentWorkspace().setup).kind).toBe("missingFiles");
  await page.countFiles([large]);
  await tab.settle();
  expect([place(page), page.currentNavigation().position.cursor.step]).toEqual(["lines step", 4]);
});

test("Back and Forward move between tabs and jobs, and undo no work", async () => {
  const tab = new Tab();
  const page = await tab.load();
  page.showTab("code");
  page.editProgram(writing("typed"));
  await page.chooseBuiltInJob("lines");
  const visited = [];
  for (const distance of [-1, -1, 1, 1]) {
    await tab.go(distance);
    visited.push(place(page));
  }
  expect(visited).toEqual(["my-words code", "my-words step", "my-words code", "lines code"]);
  expect(tab.hash).toBe("#job=lines");
});

test("a lesson keeps its stop and its answer, and gives back the user's own run", async () => {
  const tab = new Tab("#job=wordcount");
  let page = await tab.load();
  const own = page.currentRun();
  await tab.type("#lesson=iterator");
  page.turnToStop(1);
  page.turnToStop(2);
  await tab.settle();
  await tab.go(-1);
  expect(place(page)).toMatch(/ step 1$/);
  await page.leaveLesson();
  expect(page.currentRun()).toBe(own);

  await tab.go(-1);
  const { usePlayer } = await import("../../features/lessons/player");
  await expect.poll(() => usePlayer.getState().script).not.toBeNull();
  const challenge = usePlayer.getState().script.stops.length;
  page.turnToStop(challenge);
  await tab.settle();
  page.editProgram(writing("my answer"));
  await expect.poll(() => JSON.stringify(tab.local)).toContain("my answer");
  expect(page.useSavedJobs.getState().jobs).toEqual([]);

  const later = new Tab("#lesson=iterator", tab.local);
  page = await later.load();
  page.turnToStop(challenge);
  await later.settle();
  expect(page.currentWorkspace().setup.job.program).toEqual(writing("my answer"));
});

test("a link that is slow to open gives way to the address after it", async () => {
  const tab = new Tab();
  const page = await tab.load();
  const { hash } = new URL(await page.linkTo(page.snapshot()));
  await Promise.all([tab.type(hash), tab.type("#job=lines")]);
  expect([place(page), tab.hash]).toEqual(["lines step", "#job=lines"]);
});

test("the manual lies over the page, through Back and a reload, and closing it leaves no entry behind", async () => {
  const tab = new Tab("#job=lines");
  let page = await tab.load();
  const shown = () => [page.useHelp.getState().visit?.place, tab.hash];
  page.showTab("code");
  const [workspace, run] = [page.currentWorkspace(), page.currentRun()];
  for (const place of ["java", "java", "jobs/the-combiner"]) page.openHelp(place);
  await tab.type("#help=limits");
  await tab.go(-2);
  expect(shown()).toEqual(["java", "#help=java"]);
  expect(page.currentWorkspace()).toBe(workspace);
  expect(page.currentRun()).toBe(run);

  await tab.go(1);
  page = await tab.load();
  expect([place(page), ...shown()]).toEqual(["lines code", "jobs/the-combiner", "#help=jobs/the-combiner"]);
  page.closeHelp();
  await tab.go(0);
  expect([place(page), ...shown()]).toEqual(["lines code", undefined, "#job=lines"]);
  await tab.go(-1);
  expect(place(page)).toBe("lines step");
});

test("an address may bring a job and the manual, and what happens beneath the manual stays", async () => {
  const tab = new Tab("#job=lines&help=java");
  const page = await tab.load();
  expect(tab.entries.map(({ hash }) => hash)).toEqual(["#job=lines", "#help=java"]);
  page.showTab("results");
  for (let i = 0; i < 60; i++) page.openHelp(`page${i}`);
  expect(tab.entries.length).toBeLessThan(50);
  page.closeHelp();
  await tab.go(0);
  expect([place(page), tab.hash]).toEqual(["lines results", "#job=lines"]);
});
