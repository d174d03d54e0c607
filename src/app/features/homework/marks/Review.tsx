import { useEffect, useMemo } from "react";
import type { Oracle, Test } from "../../../../exercises/exercise";
import { exerciseOf, sumOfMarks, type TeachersCopy } from "../../../../exercises/homework/homework";
import { marksOf } from "../../../../exercises/homework/marking";
import { oracleOf } from "../../../../exercises/judge/judge";
import { compileProgram } from "../../../../languages/registry";
import type { WorkerPool } from "../../../../runtime/client/pool";
import ExerciseDesk from "../../../core/exercise/ExerciseDesk";
import { goTo } from "../../../core/homework/places";
import { Icon } from "../../../ui/Icon";
import { useTexts } from "../../../ui/language";
import { Alert, Frame } from "../Frame";
import { texts } from "../texts";
import { useSheet } from "./useSheet";
import { sortedIndexes, useTableView } from "./view";
import "./marks.css";

/** One answer, at its first failure. */
export function Review({ homework, index }: { homework: TeachersCopy; index: number }) {
  const text = useTexts(texts).marks;
  const { id, tests, solution } = homework;
  const sheet = useSheet(homework);
  const order = useTableView((view) => view.order);
  const exercise = useMemo(() => ({ ...exerciseOf(homework), id: `marking/${id}`, hints: [] }), [homework, id]);
  const row = sheet?.rows[index];
  const { program, misses } = row ?? {};
  const review = useMemo(
    () => program && misses && { program, verdict: { passed: misses.every((miss) => !miss), misses } },
    [program, misses],
  );
  useEffect(() => useTableView.setState({ opened: { id, index } }), [id, index]);
  if (!sheet) return null;
  if (!row || !review) {
    return (
      <Frame help="homework/marking-it" title={homework.title}>
        <Alert>{text.noSuchRow}</Alert>
      </Frame>
    );
  }

  function oracle(test: Test, pool: WorkerPool): Oracle {
    const compiled = compileProgram(solution);
    return async (files) => oracleOf(pool, await compiled, test)(files);
  }

  const marked = sortedIndexes(sheet, order).filter((other) => sheet.rows[other].misses);
  const neighbour = (way: "previous" | "next") => {
    const other = marked[marked.indexOf(index) + (way === "next" ? 1 : -1)];
    return (
      <button
        className="button small"
        aria-label={text[way]}
        title={text[way]}
        disabled={other === undefined}
        onClick={() => goTo({ page: "mark", id, row: other })}
      >
        <Icon name={way} />
      </button>
    );
  };
  return (
    <ExerciseDesk
      exercise={exercise}
      oracle={oracle}
      review={review}
      back={{ label: text.backToTable, act: () => goTo({ page: "mark", id }) }}
      actions={() => (
        <div className="marks-student">
          <div>
            <h3>{row.name || row.from}</h3>
            <p className="muted">
              {[row.number, text.outOf(marksOf(row, tests), sumOfMarks(tests))].filter(Boolean).join(" · ")}
            </p>
          </div>
          {neighbour("previous")}
          {neighbour("next")}
        </div>
      )}
    />
  );
}
