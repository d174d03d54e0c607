import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import cases from "./conformance/cases.json";

test("the built command does what Hadoop did in every recorded case", { timeout: 600_000 }, () => {
  const check = ["test/conformance/check.mjs", "--", process.execPath, "dist/cli.js"];
  expect(spawnSync(process.execPath, check, { encoding: "utf8" }).stdout).toBe(`${cases.length} passed, 0 failed\n`);
});
