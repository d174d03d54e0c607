import { lazy, type ReactNode, Suspense, useState } from "react";
import { sourcesOf } from "../../../lessons/format";
import { asUserFiles } from "../../core/actions/inputs";
import { offerLesson } from "../../core/actions/lesson";
import { HelpLink } from "../../core/help/HelpLink";
import { MAX_FRAGMENT_LENGTH } from "../../core/links/limits";
import { openIfHomework } from "../../core/openFiles";
import { useWorkspace } from "../../core/state/store";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { saveFile } from "../../ui/saveFile";
import { useLoaded } from "../../ui/useLoaded";
import { lessonFile, type Listing, listingAt, listingIn, LISTINGS, type Refusal } from "./listings";
import { useProgress } from "./offer/progress";
import { play, rehearse } from "./player";
import { texts } from "./texts";
import "./lessonsPage.css";

const Editor = lazy(async () => ({ default: (await import("../../core/editor/Editor")).Editor }));

export default function LessonsPage({ exercises, teaching }: { exercises: ReactNode; teaching?: ReactNode }) {
  const text = useTexts(texts);
  const language = useLanguage();
  const { done } = useProgress();
  const link = useWorkspace(({ offeredLesson }) => offeredLesson);
  const offered = useLoaded(link, async () => (link === null ? null : listingAt(link)));
  const [badFile, setBadFile] = useState<Refusal | null>(null);
  const refusal = badFile ?? (offered && "problem" in offered ? offered : null);
  async function openFile(file: File) {
    if (await openIfHomework(asUserFiles([file]))) return;
    const found = await listingIn(file);
    setBadFile("problem" in found ? found : null);
    await offerLesson("link" in found ? found.link : null);
  }
  const left = LISTINGS.filter(({ lesson }) => !done.includes(lesson.id));
  return (
    <div className="lessons-page">
      {refusal && (
        <div role="alert" className="failure">
          <strong>{text.cannotOpen}</strong>
          <p>{refusal.problem(language)}</p>
          <HelpLink to="lessons" />
        </div>
      )}
      {offered && "lesson" in offered && <Received key={offered.link} listing={offered} />}
      {teaching}
      <header>
        <div>
          <h2>{text.heading}</h2>
          <p className="muted">{text.intro}</p>
        </div>
        <p className="muted">{text.progress(LISTINGS.length - left.length, LISTINGS.length)}</p>
      </header>
      <ol className="lesson-list">
        {LISTINGS.map((one) => (
          <Card
            key={one.number}
            listing={one}
            state={one === left[0] ? "upNext" : left.includes(one) ? null : "done"}
          />
        ))}
      </ol>
      {exercises}
      <footer>
        <p className="muted">{text.teachers}</p>
        <FileButton accept=".json" onFiles={([file]) => void openFile(file)}>
          {text.openFile}
        </FileButton>
      </footer>
    </div>
  );
}

function Card({ listing, state }: { listing: Listing; state: "done" | "upNext" | null }) {
  const text = useTexts(texts);
  const language = useLanguage();
  const { lesson, number } = listing;
  const download = text.download(lesson.title[language]);
  return (
    <li className="card" data-state={state}>
      <button className="lesson-start" onClick={() => play(listing)}>
        <span className="lesson-number">{number}</span> <strong>{lesson.title[language]}</strong>{" "}
        <span className="muted">{lesson.summary[language]}</span>{" "}
        {state && <span className={state === "done" ? "visually-hidden" : "lesson-state"}>{text[state]}</span>}
      </button>
      <button
        className="button small quiet"
        aria-label={download}
        title={download}
        onClick={() => saveFile(`${lesson.id}.lesson.json`, lessonFile(lesson))}
      >
        <Icon name="download" />
      </button>
    </li>
  );
}

function Received({ listing }: { listing: Listing }) {
  const text = useTexts(texts);
  const language = useLanguage();
  const { lesson } = listing;
  const sources = sourcesOf(lesson);
  const [mayRun, setMayRun] = useState(sources.length === 0);
  return (
    <section className="card lesson-received" aria-label={text.received}>
      <h2>{lesson.title[language]}</h2>
      <p>{lesson.summary[language]}</p>
      {sources.length > 0 && <strong>{text.hasCode}</strong>}
      <Suspense>
        {sources.map(({ isSolution, ...source }, i) => {
          const code = (
            <div className="card" key={i}>
              <Editor {...source} documentId={`lesson/${i}`} label={text.code(i + 1)} />
            </div>
          );
          return isSolution ? (
            <details key={i}>
              <summary>{text.solution}</summary>
              {code}
            </details>
          ) : (
            code
          );
        })}
        <div className="lesson-received-actions">
          <button className="button primary" onClick={() => play(listing)}>
            {sources.length > 0 ? text.runAndStart : text.start}
          </button>
          {mayRun ? (
            <LessonLink listing={listing} />
          ) : (
            <button className="button" onClick={() => setMayRun(true)}>
              {text.runAndCheck}
            </button>
          )}
        </div>
      </Suspense>
    </section>
  );
}

/** A link is given only for a lesson that has been seen to start. */
function LessonLink({ listing }: { listing: Listing }) {
  const text = useTexts(texts);
  const language = useLanguage();
  const { link } = listing;
  const rehearsal = useLoaded(link, () => rehearse(listing));
  if (!rehearsal) return <p className="muted">{text.checking}</p>;
  const { starts, problems } = rehearsal;
  return (
    <>
      {starts && link.length > MAX_FRAGMENT_LENGTH && <p className="muted">{text.noLink}</p>}
      {starts && link.length <= MAX_FRAGMENT_LENGTH && (
        <label>
          {text.link}
          <input
            className="field"
            readOnly
            value={new URL(`#lesson=${link}`, location.href).href}
            onFocus={({ target }) => target.select()}
          />
        </label>
      )}
      {problems.length > 0 && (
        <div role="alert" className="failure">
          {!starts && <strong>{text.cannotStart}</strong>}
          {problems.map((problem) => (
            <p key={problem.message}>{problem.describe(language)}</p>
          ))}
          <HelpLink to="lessons/what-is-checked" />
        </div>
      )}
    </>
  );
}
