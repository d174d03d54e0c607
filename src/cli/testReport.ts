import { clip } from "../engine/clip";
import type { Exercise } from "../exercises/exercise";
import { describeLoss } from "../exercises/homework/describe";
import { type Answer, type Homework, sumOfMarks } from "../exercises/homework/homework";
import { homeworkTexts } from "../exercises/homework/texts";
import { describeCause, describeMiss, differingRows } from "../exercises/judge/describe";
import type { Explanation } from "../exercises/judge/explain";
import { judgeTexts } from "../exercises/judge/texts";
import type { Miss, SomeRows, Verdict } from "../exercises/judge/verdict";
import { countLines, firstLines } from "../exercises/lines";
import { describePlace } from "../wording/failure";
import type { Language } from "../wording/language";
import { describeRemedy, indented } from "./print";

export interface Tested {
  exercise: Exercise;
  homework?: Homework;
  student?: Answer;
  misses: Verdict["misses"];
  /** Of the first miss. */
  explanation?: Explanation;
}

const SHOWN = { files: 4, lines: 10, characters: 200 };

/** What `--json` prints. Autograders depend on it, so it may only grow. A built-in test is worth one mark. */
export function reportOf({ exercise, homework, student, misses }: Tested, language: Language) {
  const tests = exercise.tests.map(({ name }, i) => {
    const { marks = 1, hidden = false } = homework?.tests[i] ?? {};
    const miss = misses[i];
    const failure = miss && { kind: miss.reason.kind, message: describeLoss(miss, language) };
    return { name: name[language], hidden, passed: !miss, marks: miss ? 0 : marks, outOf: marks, failure };
  });
  return {
    exercise: homework?.id ?? exercise.id,
    title: exercise.title[language],
    student: student ? { name: student.name, number: student.number, exercise: student.homework.id } : null,
    passed: tests.every(({ passed }) => passed),
    marks: sumOfMarks(tests),
    outOf: sumOfMarks(tests.map(({ outOf }) => ({ marks: outOf }))),
    tests,
  };
}

export function describeTesting(tested: Tested, language: Language): string[] {
  const text = judgeTexts[language];
  const { homework, student, misses, explanation } = tested;
  const { exercise, title, tests, marks, outOf } = reportOf(tested, language);
  const first = misses.findIndex((miss) => miss !== null);
  const lines = tests.flatMap(({ name, failure }, i) => {
    const why = i === first ? describeFirst(misses[i]!, explanation!, language) : failure ? [failure.message] : [];
    return [`${failure ? "✗" : "✓"} ${name}`, ...indented(why)];
  });
  const passed = text.passed(tests.filter(({ passed }) => passed).length, tests.length);
  return [
    [title, student?.number, student?.name].filter(Boolean).join(" · "),
    ...(student && student.homework.id !== exercise
      ? [homeworkTexts[language].otherHomework(student.homework.title)]
      : []),
    ...indented(lines),
    homework ? `${passed} · ${text.marks(marks, outOf)}` : passed,
  ];
}

function describeFirst(miss: Miss, { reason, files, isShrunk, layout }: Explanation, language: Language): string[] {
  const text = judgeTexts[language];
  const listing = (title: string, { rows, count }: SomeRows) => [
    `${title}:`,
    ...indented(rows.map((row) => clip(row, SHOWN.characters))),
    ...indented(count > rows.length ? [text.more(count - rows.length)] : []),
  ];
  const inputs = files
    .slice(0, SHOWN.files)
    .flatMap(({ name, text }) => listing(name, { rows: firstLines(text, SHOWN.lines), count: countLines(text) }));
  if (files.length > SHOWN.files) inputs.push(text.moreFiles(files.length - SHOWN.files));
  return [
    describeMiss({ ...miss, reason }, language),
    ...("failure" in reason
      ? [...describePlace(reason.failure, language), ...describeRemedy(reason.failure.problem)]
      : []),
    describeCause(miss, language) ?? "",
    ...(files.length > 0 ? [`${isShrunk ? text.smallestInput : text.input}:`, ...indented(inputs)] : []),
    ...differingRows(reason, language).flatMap((rows) => listing(rows.title, rows)),
    files.length > 0 ? text.layouts[layout] : "",
  ].filter(Boolean);
}
