// A homework's table of marks. It is kept as it fills, and marking goes on while other pages are looked at.
import { create } from "zustand";
import type { TeachersCopy } from "../../../exercises/homework/homework";
import { afterCrash, awaitsMarking, markRows, type Row } from "../../../exercises/homework/marking";
import { JOB_LANGUAGES } from "../../../languages/registry";
import { fetchPython } from "../run/fetchPython";
import { pool } from "../run/pool";
import { Shelf } from "../storage/shelf";
import { fetchKept, keep } from "./vault";

interface Marking {
  id: string;
  /** The rows that are being run. */
  running: number[];
  stop: AbortController;
  ended: Promise<void>;
}

export const useMarking = create<{ marking: Marking | null }>(() => ({ marking: null }));

/** A page that closes in the usual way removes its entry. So one that is found was left by a crash. */
const leftRunning = new Shelf<number[]>("localStorage", "spillway.homework.running.");

/** The table, with a note on each answer that was running if the page crashed. */
export async function fetchRows({ id, ...homework }: TeachersCopy): Promise<Row[]> {
  const rows = (await fetchKept(id, "marks")) ?? [];
  const crashed = useMarking.getState().marking?.id === id ? undefined : leftRunning.get(id);
  if (!crashed) return rows;
  leftRunning.remove(id);
  const noted = rows.map((row, i) =>
    crashed.includes(i) && awaitsMarking(row) ? afterCrash(row, { id, ...homework }) : row,
  );
  await keep(id, "marks", noted);
  return noted;
}

export async function stopMarking(): Promise<void> {
  const { marking } = useMarking.getState();
  marking?.stop.abort();
  await marking?.ended;
}

export async function changeRows(homework: TeachersCopy, change: (rows: Row[]) => Row[]): Promise<void> {
  if (useMarking.getState().marking?.id === homework.id) await stopMarking();
  await keep(homework.id, "marks", change(await fetchRows(homework)));
}

export function unmarked(rows: Row[]): Row[] {
  return rows.map((row) => ({ ...row, misses: undefined }));
}

/** An answer that is in the table already is not added again. */
export async function addAnswers(homework: TeachersCopy, answers: Row[]): Promise<void> {
  const identity = ({ name, number, account, program, unusable }: Row) =>
    JSON.stringify([name, number, account, program?.files, unusable]);
  await changeRows(homework, (rows) => {
    const known = new Set(rows.map(identity));
    return [...rows, ...answers.filter((answer) => !known.has(identity(answer)))];
  });
  await startMarking(homework);
}

/** Throws if a language that is needed cannot be fetched, since that is no student's fault. */
export async function startMarking(homework: TeachersCopy): Promise<void> {
  await stopMarking();
  const rows = await fetchRows(homework);
  if (useMarking.getState().marking) return startMarking(homework);
  const stop = new AbortController();
  const marked = mark(homework, rows, stop.signal).catch((error: unknown) => {
    if (!stop.signal.aborted) throw error;
  });
  const ended = marked
    .catch(() => {})
    .then(() => {
      stop.abort();
      leftRunning.remove(homework.id);
      useMarking.setState({ marking: null });
    });
  useMarking.setState({ marking: { id: homework.id, running: [], stop, ended } });
  addEventListener("pagehide", () => (stop.abort(), leftRunning.remove(homework.id)), stop);
  await marked;
}

async function mark(homework: TeachersCopy, rows: Row[], signal: AbortSignal): Promise<void> {
  const { id } = homework;
  const languages = new Set(rows.filter(awaitsMarking).map(({ program }) => program!.language));
  await Promise.all([...languages].map((language) => JOB_LANGUAGES[language].compiler()));
  if (languages.has("python")) await fetchPython();
  function setRunning(change: (running: number[]) => number[]): void {
    const marking = useMarking.getState().marking!;
    const running = change(marking.running);
    leftRunning.put(id, running);
    useMarking.setState({ marking: { ...marking, running } });
  }
  await markRows(pool.host, homework, rows, {
    signal,
    onStart: (index) => setRunning((running) => [...running, index]),
    onRow(row, index) {
      if (signal.aborted) return;
      void keep(id, "marks", (rows = rows.with(index, row)));
      setRunning((running) => running.filter((other) => other !== index));
    },
  });
}
