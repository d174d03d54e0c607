import { useTexts } from "../../ui/language";
import { bindPath } from "../actions/jobs";
import type { FinishedRun } from "../run/runSetup";
import { partTexts } from "../partTexts";
import "./parts.css";

const CHOICES = 200;

/** Each path that the program reads, with the user's file that stands for it. `unbound` are those that have none yet. */
export function PathBindings({ run, unbound = [] }: { run: FinishedRun; unbound?: string[] }) {
  const text = useTexts(partTexts).paths;
  const names = [...new Set(run.files.flatMap(({ name }) => [name.split("/")[0], name]))].slice(0, CHOICES);
  const rows = [...unbound.map((path) => ({ path, to: [] as string[] })), ...run.bindings];
  return (
    <div className="path-bindings">
      {rows.map(({ path, to }) => (
        <label key={path}>
          <code>{path}</code>
          <select
            className="field"
            aria-label={text.standsFor(path)}
            value=""
            onChange={({ target }) => void bindPath(path, target.value)}
          >
            <option value="">{to.slice(0, 3).join(", ") + (to.length > 3 ? ", …" : "") || text.choose}</option>
            {names
              .filter((name) => String(to) !== name)
              .map((name) => (
                <option key={name}>{name}</option>
              ))}
          </select>
        </label>
      ))}
    </div>
  );
}
