import { expect, test } from "vitest";
import { heldFile } from "../heldFile";
import { holdTogether } from "./holdTogether";

test("small files are held with their own bytes, and a larger one among them stays as it is", async () => {
  const files = ["ab", "", "too long", "cde"].map((text, i) => ({ name: `${i}`, data: new Blob([text]) }));
  const held = (name, text) => ({ name, data: heldFile(new TextEncoder().encode(text)) });
  expect(await holdTogether(files, 3)).toEqual([held("0", "ab"), held("1", ""), files[2], held("3", "cde")]);
  expect(await holdTogether(files, -1)).toBe(files);
});
