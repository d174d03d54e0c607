import { describe, expect, test } from "vitest";
import { builtInExercise, DRAFTS } from "../../src/exercises/course";
import { loadSolution } from "../../src/exercises/course/loadSolution";
import { judge } from "../../src/exercises/judge/judge";
import { LANGUAGE_IDS } from "../../src/languages/program";
import { pool } from "../harness";

describe.each(LANGUAGE_IDS)("in %s", (language) => {
  test.each(DRAFTS.map(({ id }) => id))(
    "%s has a solution that passes, and a starter that runs but writes nothing",
    async (id) => {
      const exercise = builtInExercise(id);
      const { misses } = await judge(pool, exercise, await loadSolution(id, language));
      expect(misses).toEqual(exercise.tests.map(() => null));

      const example = { tests: [{ ...exercise.tests[0], layouts: ["given"] }] };
      const [{ reason }] = (await judge(pool, example, exercise.starters[language])).misses;
      expect(reason).toMatchObject({ kind: "rows", unexpected: { count: 0 } });
    },
    120_000,
  );
});
