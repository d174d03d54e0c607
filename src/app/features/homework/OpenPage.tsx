import { useDrafts } from "../../core/homework/drafts";
import { markAnswers, useOpening } from "../../core/homework/opening";
import { goTo } from "../../core/homework/places";
import { useTexts } from "../../ui/language";
import { Alert, Frame } from "./Frame";
import { OpenFiles } from "./OpenFiles";
import { texts } from "./texts";

/** Asks which homework is meant. `problem` is why the address did not say. */
export function OpenPage({ problem }: { problem?: string }) {
  const { open: text, list, untitled } = useTexts(texts);
  const { waiting } = useOpening();
  const { drafts } = useDrafts();
  const choose = (id: string) => (waiting.length > 0 ? void markAnswers(waiting, id) : goTo({ page: "mark", id }));
  return (
    <Frame title={problem ? list.heading : list.mark} help={problem ? "homework" : "homework/marking-it"}>
      {problem && <Alert>{problem}</Alert>}
      <section className="homework-drop">
        <h3>{problem ? text.dropAny : text.drop}</h3>
        {!problem && <p className="muted">{waiting.length > 0 ? text.waiting(waiting.length) : text.about}</p>}
        {waiting.length === 1 && waiting[0].handedIn && <p className="muted">{text.ownAnswer}</p>}
        <div className="homework-actions">
          <OpenFiles>{list.open}</OpenFiles>
        </div>
        {!problem && drafts.length > 0 && (
          <>
            <p className="muted">{text.orChoose}</p>
            <div className="homework-actions">
              {drafts.map(({ id, title }) => (
                <button key={id} className="button" onClick={() => choose(id)}>
                  <span className="truncate">{title || untitled}</span>
                </button>
              ))}
            </div>
          </>
        )}
      </section>
    </Frame>
  );
}
