import { useState } from "react";
import { useDrafts } from "../../core/homework/drafts";
import { goTo } from "../../core/homework/places";
import { forgetReceived, useReceived } from "../../core/homework/received";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { OpenFiles } from "./OpenFiles";
import { texts } from "./texts";
import "./list.css";

const teaching = () => import("../../core/homework/teaching");

/** The Lessons tab's way in, for teachers and students. */
export function HomeworkList() {
  const text = useTexts(texts).list;
  const { untitled } = useTexts(texts);
  const { drafts } = useDrafts();
  const { received } = useReceived();
  const [doomed, setDoomed] = useState<{ id: string; title: string } | null>(null);
  return (
    <section className="homework-list" aria-label={text.region}>
      <header>
        <div>
          <h2>{text.heading}</h2> <span className="muted">{text.intro}</span>
        </div>
        <div className="homework-actions">
          <OpenFiles>{text.open}</OpenFiles>
          <button className="button small" onClick={() => goTo({ page: "open" })}>
            {text.mark}
          </button>
          <button className="button small" onClick={() => void teaching().then(({ beginHomework }) => beginHomework())}>
            <Icon name="add" /> {text.make}
          </button>
        </div>
      </header>
      {received.length + drafts.length > 0 && (
        <ul>
          {received.map(({ id, title }) => (
            <Card
              key={`do/${id}`}
              title={title}
              role={text.toDo}
              onOpen={() => goTo({ page: "do", id })}
              onRemove={() => void forgetReceived(id)}
            />
          ))}
          {drafts.map(({ id, title }) => (
            <Card
              key={id}
              title={title || untitled}
              role={text.yours}
              onOpen={() => goTo({ page: "write", id })}
              onRemove={() => setDoomed({ id, title: title || untitled })}
            />
          ))}
        </ul>
      )}
      {doomed && (
        <Dialog title={text.deleteTitle(doomed.title)} onClose={() => setDoomed(null)}>
          <p>{text.deleteAbout}</p>
          <div className="homework-actions">
            <button
              className="button primary"
              onClick={() => {
                void teaching().then(({ deleteHomework }) => deleteHomework(doomed.id));
                setDoomed(null);
              }}
            >
              {text.delete}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

function Card({ title, role, onOpen, onRemove }: { title: string; role: string; onOpen(): void; onRemove(): void }) {
  const remove = useTexts(texts).remove(title);
  return (
    <li className="card">
      <button onClick={onOpen}>
        <strong className="truncate">{title}</strong> <span className="muted">{role}</span>
      </button>
      <button className="button small quiet" aria-label={remove} title={remove} onClick={onRemove}>
        <Icon name="close" />
      </button>
    </li>
  );
}
