// Gives a homework's files, and any files that are dropped on its pages, to the page that wants them.
import { create } from "zustand";
import { FileError, type HomeworkFile, isHomeworkFile, parseFile } from "../../../exercises/homework/files";
import { type Answer, exerciseOf, type StudentsCopy, type TeachersCopy } from "../../../exercises/homework/homework";
import { readSubmissions, type Submission } from "../../../exercises/homework/submissions";
import { textOf } from "../../../exercises/homework/submissions/pieces";
import { homeworkTexts } from "../../../exercises/homework/texts";
import { toFailure } from "../../../runtime/failure";
import type { UserFile } from "../../../runtime/run";
import { describeProblem } from "../../../wording/failure";
import { endErrand } from "../actions/errand";
import { leaveLesson } from "../actions/lesson";
import { areSources, readSources } from "../actions/sources";
import { replaceAnswer } from "../exercise/answers";
import { isSharedFile } from "../links/limits";
import { dismissNotices, notify } from "../notices";
import { currentWorkspace } from "../state/store";
import { changeDraft, draftOf, replaceProgram } from "./drafts";
import { addAnswers } from "./marks";
import { goTo, type Place, placeOf } from "./places";
import { readLink, receive } from "./received";
import { adopt, blankTest } from "./teaching";
import { uploadInput } from "./testInputs";
import { texts } from "./texts";
import { fetchKept } from "./vault";

/** `waiting` are answers whose homework this browser does not have yet. */
export const useOpening = create<{ isReading: boolean; waiting: Submission[] }>(() => ({
  isReading: false,
  waiting: [],
}));

const HEAD_BYTES = 256;
/** Of many files, only those that are named so are looked into. */
const NAMED_COPY = /\.(teacher|students)\b[^/]*\.spillway[^/]*$/i;

async function readText(data: Blob): Promise<string> {
  return textOf(new Uint8Array(await data.arrayBuffer()));
}

/** Null if it is no homework's. Throws a `FileError`. */
async function readOurs({ data }: UserFile): Promise<HomeworkFile | null> {
  if (!(data instanceof Blob) || !isHomeworkFile(await readText(data.slice(0, HEAD_BYTES)))) return null;
  return parseFile(await readText(data));
}

function currentPlace(): Place | null {
  const { tab, desk } = currentWorkspace().view;
  return tab === "lessons" && desk?.kind === "homework" ? placeOf(desk) : null;
}

async function show(place: Parameters<typeof goTo>[0]): Promise<void> {
  const { lesson, errand } = currentWorkspace();
  if (lesson) await leaveLesson();
  if (errand) await endErrand();
  goTo(place);
}

export function reportProblem(error: unknown): void {
  notify("opening", (language) =>
    error instanceof FileError
      ? homeworkTexts[language].file[error.problem]
      : describeProblem(toFailure(error).problem, language),
  );
}

/** False if the files have nothing to do with homework. */
export async function takeHomeworkFiles(files: UserFile[]): Promise<boolean> {
  useOpening.setState({ isReading: true });
  dismissNotices("opening", "input");
  try {
    return await take(files, currentPlace());
  } catch (error) {
    reportProblem(error);
    return true;
  } finally {
    useOpening.setState({ isReading: false });
  }
}

/** For files that were chosen as a homework's, and so are no job's input. */
export async function openHomeworkFiles(files: UserFile[]): Promise<void> {
  if (!(await takeHomeworkFiles(files))) notify("opening", (language) => texts[language].notHomework(files[0].name));
}

async function take(files: UserFile[], place: Place | null): Promise<boolean> {
  const [first] = files;
  // Among the marks, a damaged answer still gets its row.
  if (files.length === 1 && (place?.page !== "mark" || NAMED_COPY.test(first.name))) {
    const file = await readOurs(first);
    if (file) return openOurs(file, first, place);
    if (isSharedFile(first)) return false;
  }
  switch (place?.page) {
    case "do":
    case "link": {
      const id = place.page === "do" ? place.id : (await readLink(place.payload)).id;
      return (await areSources(files)) && resume(id, await readSources(files));
    }
    case "write":
    case "give": {
      const answers = files.length > 1 || /\.zip$/i.test(first.name) ? await readAnswers(files) : [];
      return isClass(answers) ? markAnswers(answers, place.id) : fillForm(place.id, files);
    }
    case "mark":
      return markAnswers(await readAnswers(files), place.id);
    default:
      return takeClass(files, place !== null);
  }
}

function isClass(answers: Submission[]): boolean {
  return answers.some(({ handedIn }) => handedIn) || answers.filter(({ program }) => program).length > 1;
}

/** Answers that come where no homework is open, perhaps with the teacher's file beside them. */
async function takeClass(files: UserFile[], isExpected: boolean): Promise<boolean> {
  const named = files.filter(({ name }) => NAMED_COPY.exec(name)?.[1] === "teacher");
  const given = named.length === 1 ? await readOurs(named[0]) : null;
  const answers = await readAnswers(files.filter((file) => !given || file !== named[0]));
  if (given?.kind === "teacher") return openTeachers(given.content, answers, true);
  return (isExpected || isClass(answers)) && markAnswers(answers);
}

async function openOurs({ kind, content }: HomeworkFile, file: UserFile, place: Place | null): Promise<boolean> {
  if (kind === "teacher") return openTeachers(content, [], place?.page === "mark" || place?.page === "open");
  if (kind === "students") return openStudents(content);
  const { id } = content.homework;
  const isStudent = place?.page === "do" || place?.page === "link" || !draftOf(id);
  return (isStudent && (await resume(id, content.program))) || markAnswers(await readAnswers([file]));
}

/** A lone answer that has been waiting for this homework is the student's own. */
async function openStudents(homework: StudentsCopy): Promise<true> {
  const [own, ...others] = takeWaiting();
  await receive(homework);
  await show({ page: "do", id: homework.id });
  if (others.length === 0 && own?.handedIn?.homework.id === homework.id) await resume(homework.id, own.program!);
  return true;
}

function takeWaiting(): Submission[] {
  const { waiting } = useOpening.getState();
  useOpening.setState({ waiting: [] });
  return waiting;
}

function readAnswers(files: UserFile[]): Promise<Submission[]> {
  return readSubmissions(files.map(({ name, data }) => ({ name, data: data instanceof Blob ? data : new Blob() })));
}

async function openTeachers(homework: TeachersCopy, answers: Submission[], toMark: boolean): Promise<true> {
  await adopt(homework);
  const all = [...takeWaiting(), ...answers];
  if (all.length > 0) await markAnswers(all, homework.id);
  else await show({ page: toMark ? "mark" : "write", id: homework.id });
  return true;
}

/** The homework that most of them were handed in for. */
function commonHomework(answers: Submission[]): string | undefined {
  const ids = answers.flatMap(({ handedIn }) => handedIn?.homework.id ?? []);
  const votes = (id: string) => ids.filter((other) => other === id).length;
  return [...new Set(ids)].sort((a, b) => votes(b) - votes(a))[0];
}

export async function markAnswers(answers: Submission[], id = commonHomework(answers)): Promise<true> {
  const published = id === undefined ? null : await fetchKept(id, "teacher");
  useOpening.setState({ waiting: published ? [] : answers });
  await show(published ? { page: "mark", id: published.homework.id } : { page: "open" });
  if (answers.length === 0) notify("opening", (language) => texts[language].noAnswers);
  else if (published) addAnswers(published.homework, answers).catch(reportProblem);
  return true;
}

/** Puts a student's program on their desk. False if this browser does not have the homework. */
async function resume(id: string, program: Answer["program"]): Promise<boolean> {
  const homework = await fetchKept(id, "students");
  if (!homework) return false;
  await show({ page: "do", id });
  replaceAnswer(exerciseOf(homework), program.language, program);
  return true;
}

/** A program is the solution, and anything else is one more test. */
async function fillForm(id: string, files: UserFile[]): Promise<boolean> {
  if (!draftOf(id)) return false;
  await show({ page: "write", id });
  if (await areSources(files)) {
    const program = await readSources(files);
    replaceProgram(id, "solutions", program);
    changeDraft(id, { language: program.language });
  } else {
    await uploadInput(id, files, (input) => {
      const test = { ...blankTest(draftOf(id)!.tests), files: input };
      changeDraft(id, ({ tests }) => ({ tests: [...tests, test] }));
      notify("deleted", (words) => texts[words].tookTest(test.name));
    });
  }
  return true;
}
