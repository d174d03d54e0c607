import type { Exercise } from "../exercise";
import { average } from "./average";
import { commonFriends } from "./commonFriends";
import { distinct } from "./distinct";
import { invertedIndex } from "./invertedIndex";
import { join } from "./join";
import { maxTemperature } from "./maxTemperature";
import { pageRank } from "./pageRank";
import { secondarySort } from "./secondarySort";
import { topN } from "./topN";
import { wordCount } from "./wordCount";
import { Dice, type Draft } from "./parts";
import { startersOf } from "./starters";

/** The built-in exercises, easiest first. */
export const DRAFTS: Draft[] = [
  wordCount,
  maxTemperature,
  average,
  distinct,
  invertedIndex,
  join,
  topN,
  secondarySort,
  commonFriends,
  pageRank,
];

export type BuiltInExercise = Exercise & Pick<Draft, "solve">;

export function builtInExercise(id: string): BuiltInExercise | undefined {
  const draft = DRAFTS.find((one) => one.id === id);
  if (!draft) return undefined;
  const tests = draft.tests(new Dice()).map((test) => ({ ...test, expected: draft.solve(test.files)! }));
  return { ...draft, tests, starters: startersOf(draft.sketch) };
}
