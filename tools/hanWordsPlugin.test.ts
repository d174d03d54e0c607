import fs from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { dictionaryCutter } from "../src/engine/text/cutters";
import { ANY_LANGUAGE } from "../src/engine/text/textLanguage";
import { words, wordsIn } from "../src/engine/text/words";
import { hanWordsFile } from "./hanWordsPlugin";
import { readIcuDictionary } from "./icuDictionary";

const file = hanWordsFile();
const cutter = dictionaryCutter(() => file);
const quickWords = (line, by = cutter) => [...wordsIn(ANY_LANGUAGE, line, by)];

test.each([
  "研究生命的起源，结婚的和尚未结婚的。",
  "我們在臺灣學習繁體中文",
  "東京都知事選挙は、きのう行われた。コンピューター",
  "ภาษาไทยไม่มีช่องว่าง",
  "用Hadoop统计𠮷野家的\u2f24学 鿕龥一",
  "我们喜欢学习中文".repeat(300),
])("the dictionary gives the built-in segmenter's words: %#", (line) => {
  expect(quickWords(line)).toEqual([...words(line)]);
});

test("so it does for its own words run together, but for the few that a later ICU has changed", () => {
  const data = fs.readFileSync("node_modules/icu4c-data/icudt67l.dat");
  const entries = readIcuDictionary(data, "brkitr/cjdict.dict").filter(([word]) => /^\p{sc=Han}+$/u.test(word));
  expect(entries.length).toBeGreaterThan(250_000);
  const word = fc.nat(entries.length - 1).map((index) => entries[index][0]);
  const lines = fc.sample(fc.string({ unit: word, minLength: 3 }), { seed: 1, numRuns: 5000 });
  expect(lines.filter((line) => quickWords(line).join() !== [...words(line)].join()).length).toBeLessThan(5);
});

test("the file is asked for once, when Chinese is met, and can be done without", () => {
  const read = vi.fn(() => null);
  const without = dictionaryCutter(read);
  quickWords("plain ภาษาไทย ひらがな", without);
  expect(read).not.toHaveBeenCalled();
  expect(quickWords("学习中文，学习", without)).toEqual(["学习", "中文", "学习"]);
  expect(read).toHaveBeenCalledTimes(1);
});
