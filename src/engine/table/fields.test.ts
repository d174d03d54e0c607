import fc from "fast-check";
import { expect, test } from "vitest";
import { cutSimple, parseQuoted } from "./fields";
import { readNumber, shortNumber } from "./numbers";

test("where the quick cut takes a line, it gives the parser's fields", () => {
  const unit = fc.constantFrom(...'xy,," ', '"x"', '"x,y",', "e\u0301");
  const property = fc.property(fc.string({ unit, maxLength: 8 }), (line) => {
    const simple = cutSimple(line, ",", 3);
    fc.pre(simple !== null);
    const parsed = parseQuoted(line, ",").fields.map((field) => field.trim().normalize());
    expect(simple.join("|")).toBe(parsed.join("|").replace(/\|+$/, ""));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("the quick cut takes a separator within quotes, unless the fields are then too few", () => {
  expect(cutSimple('"Lee, Ann",7', ",", 2)).toEqual(["Lee, Ann", "7"]);
  expect(cutSimple('"Lee,7"', ",", 2)).toBeNull();
});

test("zero bytes that fill a field are dropped, with spaces on either side of them", () => {
  expect(cutSimple('"Lee, Ann",7 \0\0 ', ",", 2)).toEqual(["Lee, Ann", "7"]);
});

test("where a number is added up from its digits, it is the one that Number gives", () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(..."0123456789.-"), maxLength: 17 }), (text) => {
    const short = shortNumber(text, false);
    fc.pre(!Number.isNaN(short));
    expect(short).toBe(readNumber(text, "point"));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
