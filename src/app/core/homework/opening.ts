// Gives a homework's files, and any files that are dropped on its pages, to the page that wants them.
import { create } from "zustand";
import { FileError, type HomeworkFile, isHomeworkFile, parseFile } from "../../../exercises/homework/files";
import { type Answer, exerciseOf, type TeachersCopy } from "../../../exercises/homework/homework";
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
  const isMarking = place?.page === "mark" || place?.page === "open";
  if (files.length === 1) {
    // A damaged answer still gets its row.
    const isAnswer = place?.page === "mark" && !NAMED_COPY.test(files[0].name);
    const file = await readOurs(files[0]).catch((error: unknown) => (isAnswer ? null : Promise.reject(error as Error)));
    if (file?.kind === "teacher") return openTeachers(file.content, [], isMarking);
    if (file?.kind === "students") {
      await receive(file.content);
      await show({ page: "do", id: file.content.id });
      const [own, ...others] = useOpening.getState().waiting;
      useOpening.setState({ waiting: [] });
      if (others.length === 0 && own?.handedIn?.homework.id === file.content.id)
        await resume(file.content.id, own.program!);
      return true;
    }
    if (file?.kind === "answer" && place?.page !== "mark") {
      const { homework, program } = file.content;
      const isStudent = place?.page === "do" || place?.page === "link" || !draftOf(homework.id);
      if (isStudent && (await resume(homework.id, program))) return true;
    }
    if (!file && !isAnswer && /\.spillway$/i.test(files[0].name)) return false;
  }
  if (place?.page === "do" || place?.page === "link") {
    const id = place.page === "do" ? place.id : (await readLink(place.payload)).id;
    if (await areSources(files)) return resume(id, await readSources(files));
    if (!files.some(({ name }) => name.includes(".spillway"))) return false;
  }
  // An answer's folder could hold a forged teacher's file, so one counts only where no homework is open.
  const teachers = place && "id" in place ? [] : files.filter(({ name }) => NAMED_COPY.exec(name)?.[1] === "teacher");
  const given = teachers.length === 1 ? await readOurs(teachers[0]) : null;
  const answers = await readAnswers(given ? files.filter((file) => file !== teachers[0]) : files);
  if (given?.kind === "teacher") return openTeachers(given.content, answers, true);

  const isClass = answers.some(({ handedIn }) => handedIn) || answers.filter(({ program }) => program).length > 1;
  if (place?.page === "write" || place?.page === "give") {
    if (!isClass) return fillForm(place.id, files);
  } else if (!isMarking && !isClass) return false;
  await markAnswers(answers, place && "id" in place && place.page !== "do" ? place.id : undefined);
  return true;
}

function readAnswers(files: UserFile[]): Promise<Submission[]> {
  return readSubmissions(files.map(({ name, data }) => ({ name, data: data instanceof Blob ? data : new Blob() })));
}

async function openTeachers(homework: TeachersCopy, answers: Submission[], toMark: boolean): Promise<true> {
  await adopt(homework);
  const all = [...useOpening.getState().waiting, ...answers];
  useOpening.setState({ waiting: [] });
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

export async function markAnswers(answers: Submission[], id = commonHomework(answers)): Promise<void> {
  const published = id === undefined ? null : await fetchKept(id, "teacher");
  if (!published) {
    useOpening.setState({ waiting: answers });
    return show({ page: "open" });
  }
  useOpening.setState({ waiting: [] });
  await show({ page: "mark", id: published.homework.id });
  if (answers.length === 0) notify("opening", (language) => texts[language].noAnswers);
  addAnswers(published.homework, answers).catch(reportProblem);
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
