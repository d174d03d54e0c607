import { CATALOG } from "../../jobs/catalog";
import { defineTexts } from "../../wording/language";
import { useLanguage, useTexts } from "../state/preferences";
import { start, useSession } from "../state/session";
import { Menu } from "../ui/Menu";

const texts = defineTexts(
  { job: (name: string) => `Job: ${name}`, edited: (name: string) => `${name} (edited)` },
  { job: (name) => `作业：${name}`, edited: (name) => `${name}（已修改）` },
);

export function JobPicker() {
  const text = useTexts(texts);
  const language = useLanguage();
  const { job, source } = useSession((session) => session.setup);
  const title = CATALOG.find(({ name }) => name === job)?.about[language].title ?? job;
  return (
    <Menu label={text.job(source === null ? title : text.edited(title))}>
      {(close) => (
        <ul className="job-list">
          {CATALOG.map(({ name, about }) => (
            <li key={name}>
              <button
                aria-current={name === job && source === null}
                onClick={() => {
                  close();
                  void start({ job: name, source: null });
                }}
              >
                <strong>{about[language].title}</strong> <code className="muted">{name}</code>
                <span className="muted">{about[language].teaches}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </Menu>
  );
}
