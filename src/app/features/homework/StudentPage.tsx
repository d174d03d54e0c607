import { useMemo, useState } from "react";
import { FileError, fileName, writeFile } from "../../../exercises/homework/files";
import { exerciseOf, type StudentsCopy, sumOfMarks } from "../../../exercises/homework/homework";
import type { Program } from "../../../languages/program";
import ExerciseDesk from "../../core/exercise/ExerciseDesk";
import { useTesting } from "../../core/exercise/testing";
import { HelpLink } from "../../core/help/HelpLink";
import { openHomeworkFiles } from "../../core/homework/opening";
import { lastStudent, readLink, receive, rememberStudent } from "../../core/homework/received";
import { LinkError } from "../../core/links/linkProblem";
import { asUserFiles } from "../../core/actions/inputs";
import { partTexts } from "../../core/partTexts";
import { sameValue } from "../../core/workspace/changes";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { saveFile } from "../../ui/saveFile";
import { useLoaded } from "../../ui/useLoaded";
import { OpenPage } from "./OpenPage";
import { texts } from "./texts";
import { useKept } from "./useKept";

async function follow(payload: string) {
  try {
    const homework = await readLink(payload);
    await receive(homework);
    return homework;
  } catch (error) {
    return error instanceof LinkError || error instanceof FileError ? error.problem : "damaged";
  }
}

export function LinkedHomework({ payload }: { payload: string }) {
  const { links } = useTexts(partTexts);
  const found = useLoaded(payload, follow);
  if (typeof found === "string") return <OpenPage problem={links[found]("link")} />;
  return found && <StudentPage id={found.id} />;
}

export function StudentPage({ id }: { id: string }) {
  const text = useTexts(texts);
  const homework = useKept(id, "students");
  if (homework === null) return <OpenPage problem={text.open.notHere} />;
  return homework && <StudentDesk key={id} homework={homework} />;
}

function StudentDesk({ homework }: { homework: StudentsCopy }) {
  const text = useTexts(texts).student;
  const exercise = useMemo(() => exerciseOf(homework), [homework]);
  const [isHandingIn, setHandingIn] = useState(false);
  const { tests, withheld } = homework;
  return (
    <ExerciseDesk
      exercise={exercise}
      onFiles={(files) => void openHomeworkFiles(asUserFiles(files))}
      actions={(program) => (
        <>
          <button className="button" onClick={() => setHandingIn(true)}>
            {text.handIn}
          </button>
          <p className="homework-worth">
            {text.worth(tests.length, sumOfMarks(tests))}{" "}
            {withheld.tests > 0 && text.withheld(withheld.tests, withheld.marks)}{" "}
            <HelpLink to="homework/answering-it" />
          </p>
          {isHandingIn && <HandIn homework={homework} program={program} onClose={() => setHandingIn(false)} />}
        </>
      )}
    />
  );
}

function HandIn({ homework, program, onClose }: { homework: StudentsCopy; program: Program; onClose(): void }) {
  const text = useTexts(texts).student;
  const [student, setStudent] = useState(lastStudent);
  const [saved, setSaved] = useState<string | null>(null);
  const { id, title, tests } = homework;
  const misses = useTesting(({ testing }) =>
    testing?.exercise.id === `homework/${id}` && sameValue(testing.program, program) ? testing.misses : null,
  );
  const passed = misses?.length === tests.length ? misses.filter((miss) => miss === null).length : null;

  function save(): void {
    const who = { name: student.name.trim(), number: student.number.trim() };
    const content = { homework: { id, title }, ...who, saved: new Date().toISOString(), program };
    const file = { kind: "answer", content } as const;
    rememberStudent(who);
    saveFile(fileName(file), writeFile(file));
    setSaved(fileName(file));
  }

  return (
    <Dialog title={text.handIn} onClose={onClose}>
      <form className="homework-hand-in" onSubmit={(event) => (event.preventDefault(), save())}>
        {(["name", "number"] as const).map((part) => (
          <label key={part} className="homework-field">
            {text[part]}
            <input
              className="field"
              required
              pattern=".*\S.*"
              maxLength={100}
              value={student[part]}
              onChange={({ target }) => setStudent({ ...student, [part]: target.value })}
            />
          </label>
        ))}
        <p className="muted">{passed === null ? text.untested : text.tested(passed, tests.length)}</p>
        <div className="homework-actions">
          <button className="button primary">
            <Icon name="download" /> {text.save}
          </button>
        </div>
        <p role="status">{saved ? text.saved(saved) : text.about}</p>
      </form>
    </Dialog>
  );
}
