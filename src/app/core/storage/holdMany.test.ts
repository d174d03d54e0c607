import { expect, test } from "vitest";
import { isHeld } from "../../../runtime/heldFile";
import { packBundle } from "../links/bundle";
import { holdMany } from "./holdMany";

const files = Array.from({ length: 450 }, (_, i) => ({ name: `${i}.txt`, data: new Blob([`file ${i}`]) }));
files[7].name = ".DS_Store";
files[300].data = new Blob(["large ".repeat(20_000)]);

test("all files are read but the hidden and the large", async () => {
  const unread = (await holdMany(files)).filter(({ data }) => !isHeld(data));
  expect(unread).toEqual([files[7], files[300]]);
});

test("they are shared as the same bytes in the same order", async () => {
  const shared = (files) => packBundle({ content: {}, files }, 1).text();
  expect(await shared(await holdMany(files))).toBe(await shared(files));
});
