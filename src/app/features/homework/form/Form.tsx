import { sumOfMarks } from "../../../../exercises/homework/homework";
import { changeDraft, type Draft } from "../../../core/homework/drafts";
import { goTo } from "../../../core/homework/places";
import { blankTest } from "../../../core/homework/teaching";
import { Icon } from "../../../ui/Icon";
import { useTexts } from "../../../ui/language";
import { texts } from "../texts";
import { Solution, Starter } from "./Programs";
import { TestCard } from "./TestCard";
import "./form.css";

export function Form({ draft }: { draft: Draft }) {
  const text = useTexts(texts).form;
  const { id, tests, ordered, tolerance } = draft;
  const bound = (part: "title" | "statement" | "hints") => ({
    className: "field",
    value: draft[part],
    placeholder: text.examples[part],
    onChange: ({ target }: { target: { value: string } }) => changeDraft(id, { [part]: target.value }),
  });
  const total = sumOfMarks(tests.map(({ marks }) => ({ marks: parseFloat(marks) || 0 })));
  return (
    <>
      <section className="card homework-words">
        <label className="homework-field">
          {text.title}
          <input {...bound("title")} maxLength={200} />
        </label>
        <label className="homework-field">
          {text.statement}
          <textarea {...bound("statement")} rows={4} />
        </label>
        <label className="homework-field">
          {text.hints}
          <textarea {...bound("hints")} rows={4} />
        </label>
      </section>

      <div className="homework-pair">
        <Solution draft={draft} />
        <Starter draft={draft} />
      </div>

      <div className="homework-heading">
        <h3>{text.tests}</h3>
        <p className="muted">{text.testsAbout}</p>
      </div>
      <ul className="homework-pair">
        {tests.map((test) => (
          <TestCard key={test.key} id={id} test={test} />
        ))}
      </ul>
      <div className="homework-actions homework-options">
        <button className="button" onClick={() => changeDraft(id, { tests: [...tests, blankTest(tests)] })}>
          <Icon name="add" /> {text.addTest}
        </button>
        <label>
          <input
            type="checkbox"
            checked={ordered ?? false}
            onChange={({ target }) => changeDraft(id, { ordered: target.checked || undefined })}
          />
          {text.ordered}
        </label>
        <label>
          {text.tolerance}
          <input
            className="field"
            type="number"
            min={0}
            step="any"
            placeholder="0"
            defaultValue={tolerance}
            onChange={({ target }) => changeDraft(id, { tolerance: Math.abs(target.valueAsNumber) || undefined })}
          />
        </label>
      </div>

      <footer>
        <p className="muted">{text.summary(tests.length, total)}</p>
        <button className="button primary" onClick={() => goTo({ page: "give", id })}>
          {text.next} <Icon name="forward" />
        </button>
      </footer>
    </>
  );
}
