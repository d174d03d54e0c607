import fs from "node:fs";
import { expect, test } from "vitest";
import { SETTINGS } from "../../src/engine/config/settings";
import { loadTwin } from "../../src/jobs/twins";
import { BUILT_IN_JOBS } from "../../src/jobs/programs";
import { parts, run } from "../harness";
import { guideExamples } from "./support";

test.each(guideExamples().filter(({ session }) => session))(
  "example %# of the guide prints what the guide says",
  async ({ source, session }) => {
    const commands = [...session.matchAll(/^\$ (.*)\n([^$]*)/gm)].map(([, line, printed]) => ({ line, printed }));
    const [{ line }, { printed }] = commands.splice(-2);
    const files = Object.fromEntries(commands.map(({ line, printed }) => [line.slice("cat ".length), printed]));
    const settings = Object.fromEntries([...line.matchAll(/-D (\S+)=(\S+)/g)].map((define) => define.slice(1)));
    expect(line).toContain(`spillway run job.ts ${Object.keys(files).join(" ")} out`);
    expect((await parts(await run(source, files, settings))).join("")).toBe(printed);
  },
);

test("the guide lists every built-in job, and each has a Java twin that is named for its class", async () => {
  const gallery = fs.readFileSync("docs/typescript.md", "utf8").split("## The gallery")[1];
  for (const name of BUILT_IN_JOBS) {
    expect(gallery).toContain(`\`${name}\``);
    const [twin] = (await loadTwin(name, "java")).files;
    expect(twin.text).toContain(`\npublic class ${twin.name.replace(".java", "")} {`);
  }
});

test("the settings page has every setting's default and range", () => {
  const rows = fs.readFileSync("docs/settings.md", "utf8").matchAll(/^\| `(\S+)` +\| (.*?) +\| (.*?) +\|/gm);
  const range = ({ kind, min, max, zero, one, choices } = { kind: "text" }) =>
    ({
      text: "Text",
      integer: max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `${min} to ${max}`,
      fraction: zero ? "0 to 1" : one ? "Above 0, up to 1" : "Above 0, below 1",
      choice: choices?.length > 9 ? `One of ${choices.length}` : choices?.join(" or "),
    })[kind];
  const shown = (fallback) => String(fallback ?? "").replace("\t", "tab") || "none";
  const expected = Object.values(SETTINGS).map(({ key, fallback, allowed }) => [key, shown(fallback), range(allowed)]);
  expect([...rows].map((row) => row.slice(1)).sort()).toEqual(expected.sort());
});
