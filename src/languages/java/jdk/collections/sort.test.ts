import fc from "fast-check";
import { expect, test } from "vitest";
import { compareStrings } from "../../core/values";
import { sort } from "./sort";

test("many strings in their natural order come out as compareTo has them, and a range leaves the rest alone", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "B", "1", "é", "\uffee", "😀"), maxLength: 3 });
  const property = fc.property(fc.array(text, { minLength: 40, maxLength: 80 }), (texts) => {
    expect(sort([...texts])).toEqual(texts.toSorted(compareStrings));
    expect(sort([...texts], null, 2)).toEqual([...texts.slice(0, 2), ...texts.slice(2).sort(compareStrings)]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
