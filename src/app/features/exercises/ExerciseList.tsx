import { DRAFTS } from "../../../exercises/course";
import { openDesk } from "../../core/state/view";
import { useWorks } from "../../core/storage/exerciseWork";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { texts } from "./texts";
import "./exercises.css";

export function ExerciseList() {
  const text = useTexts(texts);
  const language = useLanguage();
  const { works } = useWorks();
  const solved = DRAFTS.filter(({ id }) => works[id]?.solved);
  return (
    <section className="exercises" aria-label={text.region}>
      <header>
        <div>
          <h2>{text.heading}</h2>
          <p className="muted">{text.intro}</p>
        </div>
        <p className="muted">{text.progress(solved.length, DRAFTS.length)}</p>
      </header>
      <ol>
        {DRAFTS.map(({ id, title, summary }, i) => (
          <li key={id} className="card" data-solved={works[id]?.solved}>
            <button onClick={() => openDesk({ kind: "exercise", name: id })}>
              <span className="exercise-number">{works[id]?.solved ? <Icon name="check" /> : i + 1}</span>{" "}
              <strong>{title[language]}</strong> <span className="muted">{summary[language]}</span>
              {works[id]?.solved && <span className="visually-hidden"> {text.solved}</span>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
