import { expect, test } from "vitest";
import { SETTINGS } from "../../../engine/config/settings";
import { scaledSettings } from "./scaling";

test("the ring suits a split that is packed from tiny files", () => {
  const files = Array.from({ length: 5000 }, () => ({ data: { size: 40 }, splittable: true }));
  const settings = scaledSettings(files as never, {});
  expect(Number(settings[SETTINGS.splitMaxSize.key]) / Number(settings[SETTINGS.sortBytes.key])).toBeLessThan(4);
});

test("a large file is cut into an even number of equal splits, unless the user has set the block size", () => {
  const file = [{ data: { size: 230e6 }, splittable: true }] as never;
  expect(scaledSettings(file, {})[SETTINGS.splitMaxSize.key]).toBe(String(Math.ceil(230e6 / 12)));
  expect(scaledSettings(file, { [SETTINGS.blockSize.key]: "134217728" })).not.toHaveProperty([
    SETTINGS.splitMaxSize.key,
  ]);
});
