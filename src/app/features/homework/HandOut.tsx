import { useEffect, useState } from "react";
import { describeFault } from "../../../exercises/homework/describe";
import { fileName, type HomeworkFile, writeFile } from "../../../exercises/homework/files";
import { studentsCopy, type TeachersCopy } from "../../../exercises/homework/homework";
import type { Fault } from "../../../exercises/homework/publish";
import { InputListings, Listing } from "../../core/exercise/Listing";
import type { Draft } from "../../core/homework/drafts";
import { goTo } from "../../core/homework/places";
import { receive } from "../../core/homework/received";
import { publishDraft } from "../../core/homework/teaching";
import { toFragment } from "../../core/links/fragment";
import { CopyField } from "../../ui/CopyField";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { saveFile } from "../../ui/saveFile";
import { useLoaded } from "../../ui/useLoaded";
import { Alert } from "./Frame";
import { texts } from "./texts";

/** `homework` is null until the draft, as it now is, has been published. */
export function HandOut({ draft, homework }: { draft: Draft; homework: TeachersCopy | null }) {
  return homework ? <Files homework={homework} /> : <Publishing key={draft.revision} draft={draft} />;
}

function Publishing({ draft: given }: { draft: Draft }) {
  const text = useTexts(texts).give;
  const language = useLanguage();
  const [draft] = useState(given);
  const [test, setTest] = useState<string | null>(null);
  const [faults, setFaults] = useState<Fault[]>([]);
  useEffect(() => {
    const leaving = new AbortController();
    publishDraft(draft, leaving.signal, setTest).then(
      setFaults,
      (error) => leaving.signal.aborted || reportError(error),
    );
    return () => leaving.abort();
  }, [draft]);
  const back = (
    <button className="button" onClick={() => goTo({ page: "write", id: draft.id })}>
      <Icon name="back" /> {text.backToForm}
    </button>
  );
  if (faults.length === 0) {
    return (
      <section className="card homework-waiting">
        <p role="status">{test === null ? text.checking : text.running(test)}</p>
        <progress aria-label={text.checking} />
        {back}
      </section>
    );
  }
  return (
    <>
      <Alert>
        <strong>{text.notReady}</strong>
        <ul>
          {faults.map((fault, i) => (
            <li key={i}>{describeFault(fault, language)}</li>
          ))}
        </ul>
      </Alert>
      <div className="homework-actions">{back}</div>
    </>
  );
}

function save(file: HomeworkFile): void {
  saveFile(fileName(file), writeFile(file));
}

async function linkTo(homework: TeachersCopy): Promise<string | null> {
  const fragment = await toFragment(writeFile({ kind: "students", content: studentsCopy(homework) }));
  return fragment && new URL(`#homework=${fragment}`, location.href).href;
}

function Files({ homework }: { homework: TeachersCopy }) {
  const { give: text, form, marks } = useTexts(texts);
  const link = useLoaded(homework, linkTo);
  async function tryOut() {
    await receive(studentsCopy(homework));
    goTo({ page: "do", id: homework.id });
  }
  return (
    <>
      <div className="homework-pair">
        <section className="card homework-copy" aria-label={text.forStudents}>
          <h3>{text.forStudents}</h3>
          <p className="muted">{text.studentsAbout}</p>
          {link === null ? <p className="muted">{text.noLink}</p> : <CopyField label={text.link} value={link ?? ""} />}
          {link && /^(localhost|127\.|\[::1)/.test(location.hostname) && <p className="muted">{text.localLink}</p>}
          <div className="homework-actions">
            <button
              className="button primary"
              onClick={() => save({ kind: "students", content: studentsCopy(homework) })}
            >
              <Icon name="download" /> {text.saveStudents}
            </button>
            <button className="button" onClick={() => void tryOut()}>
              {text.tryOut}
            </button>
          </div>
        </section>
        <section className="card homework-copy" aria-label={text.forYou}>
          <h3>{text.forYou}</h3>
          <p className="muted">{text.teachersAbout}</p>
          <div className="homework-actions">
            <button className="button" onClick={() => save({ kind: "teacher", content: homework })}>
              <Icon name="download" /> {text.saveTeachers}
            </button>
          </div>
        </section>
      </div>
      <div className="homework-heading">
        <h3>{text.expected}</h3>
        <p className="muted">{text.expectedAbout}</p>
      </div>
      <ul className="homework-pair">
        {homework.tests.map((test, i) => (
          <li key={i} className="card homework-expected">
            <p>
              <strong>{test.name}</strong>{" "}
              <span className="muted">
                {test.hidden ? form.hidden : form.open} · {marks.count(test.marks)}
              </span>
            </p>
            <div>
              <InputListings files={test.files} />
            </div>
            <Listing title={text.output} rows={test.expected} />
          </li>
        ))}
      </ul>
    </>
  );
}
