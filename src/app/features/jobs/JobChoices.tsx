import { CATALOG } from "../../../jobs/catalog";
import { jobTexts } from "../../../jobs/texts";
import { jobTitles } from "../../../jobs/titles";
import { chooseBuiltInJob, chooseSavedJob } from "../../core/actions/jobs";
import { useWorkspace } from "../../core/state/store";
import { useSavedJobs } from "../../core/storage/savedJobs";
import { useTexts } from "../../ui/language";
import { texts } from "./texts";

export function JobChoices({ close }: { close(): void }) {
  const text = useTexts(texts);
  const titles = useTexts(jobTitles);
  const teaches = useTexts(jobTexts);
  const job = useWorkspace(({ setup }) => setup.job);
  const { jobs } = useSavedJobs();
  return (
    <div className="job-picker" onClick={({ target }) => (target as Element).closest("button") && close()}>
      {jobs.length > 0 && (
        <>
          <h2>{text.yours}</h2>
          <ul className="job-list">
            {jobs.map((saved) => (
              <li key={saved.id}>
                <button aria-current={saved.id === job.savedId} onClick={() => void chooseSavedJob(saved)}>
                  <strong className="truncate">{saved.name}</strong>
                </button>
              </li>
            ))}
          </ul>
          <h2>{text.gallery}</h2>
        </>
      )}
      <ul className="job-list">
        {CATALOG.map(({ name }) => (
          <li key={name}>
            <button aria-current={name === job.example && !job.program} onClick={() => void chooseBuiltInJob(name)}>
              <strong>{titles[name]}</strong> <code className="muted">{name}</code>
              <span className="muted">{teaches[name]}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
