import { fileName } from "../../../../exercises/homework/files";
import { sumOfMarks, type TeachersCopy } from "../../../../exercises/homework/homework";
import { awaitsMarking, marksOf, type Row } from "../../../../exercises/homework/marking";
import { csvOf, type Sheet } from "../../../../exercises/homework/sheet";
import { changeRows, startMarking, stopMarking, unmarked, useMarking } from "../../../core/homework/marks";
import { reportProblem, useOpening } from "../../../core/homework/opening";
import { goTo } from "../../../core/homework/places";
import { notify } from "../../../core/notices";
import { usePythonDownload } from "../../../core/run/fetchPython";
import { texts as coreTexts } from "../../../core/texts";
import { Icon } from "../../../ui/Icon";
import { useLanguage, useTexts } from "../../../ui/language";
import { Menu } from "../../../ui/Menu";
import { saveFile } from "../../../ui/saveFile";
import { OpenFiles } from "../OpenFiles";
import { texts } from "../texts";
import { Table } from "./Table";
import { useSheet } from "./useSheet";
import { sortedIndexes } from "./view";
import "./marks.css";

/** `isCurrent` is false if the form has changed since the homework was handed out. */
export function Marks({ homework, isCurrent }: { homework: TeachersCopy; isCurrent: boolean }) {
  const text = useTexts(texts).marks;
  const sheet = useSheet(homework);
  const isReading = useOpening((opening) => opening.isReading);
  if (!sheet) return null;
  return (
    <>
      {!isCurrent && (
        <p className="homework-note">
          {text.formChanged}{" "}
          <button className="link" onClick={() => goTo({ page: "give", id: homework.id })}>
            {text.useChanges}
          </button>
        </p>
      )}
      {sheet.rows.length > 0 ? (
        <>
          <Overview homework={homework} sheet={sheet} isReading={isReading} />
          <Table sheet={sheet} />
        </>
      ) : (
        <section className="homework-drop">
          <h3 role="status">{isReading ? text.reading : text.drop}</h3>
          <p className="muted">{text.dropAbout}</p>
          <div className="homework-actions">
            <OpenFiles>{text.chooseFiles}</OpenFiles>
            <OpenFiles folder>{text.chooseFolder}</OpenFiles>
          </div>
        </section>
      )}
    </>
  );
}

function Overview({ homework, sheet, isReading }: { homework: TeachersCopy; sheet: Sheet; isReading: boolean }) {
  const text = useTexts(texts).marks;
  const language = useLanguage();
  const isMarking = useMarking(({ marking }) => marking?.id === homework.id);
  const isFetching = usePythonDownload(({ share }) => share !== null);
  const { rows, tests } = sheet;
  const done = rows.filter((row) => !awaitsMarking(row));
  const left = rows.length - done.length;
  const marks = done.map((row) => marksOf(row, tests));
  const outOf = sumOfMarks(tests);
  const average = Number((marks.reduce((sum, one) => sum + one, 0) / marks.length).toFixed(1));
  const start = () => startMarking(homework).catch(reportProblem);

  function detail(): string {
    if (isReading) return text.reading;
    if (isMarking && isFetching) return text.fetchingPython;
    if (!isMarking && rows.some((row) => row.isSuspect && awaitsMarking(row))) return text.crashed;
    return done.length > 0 ? text.figures(average, outOf, marks.filter((one) => one === outOf).length) : "";
  }

  function saveCsv(): void {
    const name = fileName({ kind: "teacher", content: homework }).replace(/teacher\.spillway$/, "marks.csv");
    const sorted = { ...sheet, rows: sortedIndexes(sheet, "number").map((index) => rows[index]) };
    saveFile(name, new Blob([csvOf(sorted, language)]));
  }

  async function clear(): Promise<void> {
    let before: Row[] = [];
    await changeRows(homework, (now) => ((before = now), []));
    notify("deleted", (words) => texts[words].marks.cleared, {
      label: (words) => coreTexts[words].undo,
      act: () => void changeRows(homework, (now) => [...before, ...now]),
    });
  }

  return (
    <section className="card marks-overview">
      <div>
        <h3 role="status" aria-label={text.status}>
          {left > 0 ? text.progress(done.length, rows.length) : text.done(rows.length)}
        </h3>
        <p className="muted">{detail()}</p>
      </div>
      <div className="homework-actions">
        {left > 0 && (
          <button
            className={`button ${isMarking ? "" : "primary"}`}
            onClick={() => void (isMarking ? stopMarking() : start())}
          >
            {isMarking ? text.stop : text.resume}
          </button>
        )}
        <OpenFiles>{text.add}</OpenFiles>
        <Menu label={text.more}>
          {(close) => (
            <div className="marks-menu" onClick={close}>
              <button className="button quiet" onClick={() => void changeRows(homework, unmarked).then(start)}>
                {text.again}
              </button>
              <button className="button quiet" onClick={() => void clear()}>
                {text.clear}
              </button>
            </div>
          )}
        </Menu>
        <button className={`button ${left > 0 ? "" : "primary"}`} onClick={saveCsv}>
          <Icon name="download" /> {text.csv}
        </button>
      </div>
      {left > 0 && <progress aria-label={text.status} value={done.length} max={rows.length} />}
    </section>
  );
}
