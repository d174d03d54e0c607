import { memo, useEffect, useRef } from "react";
import { sumOfMarks } from "../../../../exercises/homework/homework";
import { awaitsMarking, marksOf, type Row } from "../../../../exercises/homework/marking";
import { lossesOf, notesOn, type Sheet } from "../../../../exercises/homework/sheet";
import { homeworkTexts } from "../../../../exercises/homework/texts";
import { useMarking } from "../../../core/homework/marks";
import { goTo } from "../../../core/homework/places";
import { Icon } from "../../../ui/Icon";
import { useLanguage, useTexts } from "../../../ui/language";
import { texts } from "../texts";
import { type Order, sortedIndexes, useTableView } from "./view";

export function Table({ sheet }: { sheet: Sheet }) {
  const text = useTexts(texts).marks;
  const { columns } = useTexts(homeworkTexts);
  const language = useLanguage();
  const { id, tests, rows } = sheet;
  const { order, opened } = useTableView();
  const running = useMarking(({ marking }) => (marking?.id === id ? marking.running : null));
  const heading = (column: Order) => (
    <th scope="col" className={`marks-${column}`} aria-sort={column === order ? "ascending" : undefined}>
      <button onClick={() => useTableView.setState({ order: column })}>
        {columns[column]} {column === order && <Icon name="down" />}
      </button>
    </th>
  );
  return (
    <div className="card marks-table">
      <table aria-label={columns.marks}>
        <thead>
          <tr>
            {heading("number")}
            {heading("name")}
            {heading("marks")}
            <th scope="col">{text.tests}</th>
            <th scope="col">{columns.reasons}</th>
          </tr>
        </thead>
        <tbody>
          {sortedIndexes(sheet, order).map((index) => (
            <Line
              key={index}
              {...{ id, tests, index }}
              row={rows[index]}
              notes={notesOn(rows[index], sheet, language).join(" ")}
              isRunning={running?.includes(index) ?? false}
              wasOpen={opened?.id === id && opened.index === index}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface LineProps extends Omit<Sheet, "rows"> {
  row: Row;
  index: number;
  notes: string;
  isRunning: boolean;
  wasOpen: boolean;
}

const Line = memo(function Line({ id, tests, row, index, notes, isRunning, wasOpen }: LineProps) {
  const text = useTexts(texts).marks;
  const language = useLanguage();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!wasOpen) return;
    button.current?.scrollIntoView({ block: "center" });
    button.current?.focus();
  }, [wasOpen]);
  const { number, name, misses, from } = row;
  const isWaiting = awaitsMarking(row);
  return (
    <tr
      data-opens={misses !== undefined}
      data-waiting={isWaiting}
      onClick={misses && (() => goTo({ page: "mark", id, row: index }))}
    >
      <td className="marks-number">{number}</td>
      <th scope="row" className="marks-name" title={from}>
        {misses ? <button ref={button}>{name || from}</button> : name || from}
      </th>
      <td className="marks-marks">
        {!isWaiting && (
          <>
            <b>{marksOf(row, tests)}</b> <span className="muted">/ {sumOfMarks(tests)}</span>
          </>
        )}
      </td>
      <td className="marks-ticks">
        {tests.map((test, i) => {
          const state = misses ? (misses[i] ? "failed" : "passed") : "untried";
          const label = `${test.name}: ${text.states[state]}`;
          return (
            <span key={i} role="img" aria-label={label} title={label} data-state={state}>
              {misses && <Icon name={misses[i] ? "close" : "check"} />}
            </span>
          );
        })}
      </td>
      <td className="marks-reasons">
        {isWaiting
          ? isRunning && <p className="muted">{text.running}</p>
          : lossesOf(row, { tests }, language).map((loss) => <p key={loss}>{loss}</p>)}
        {row.unusable && <p className="muted">{from}</p>}
        {notes && <p className="muted">{notes}</p>}
      </td>
    </tr>
  );
});
