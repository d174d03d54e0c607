import { EXTENSIONS } from "../../../languages/program";
import { chooseSavedJob, deleteJob, newJob, restoreJob } from "../../core/actions/jobs";
import { asUserFiles } from "../../core/actions/inputs";
import { openIfHomework, openSharedFile } from "../../core/openFiles";
import { openSources } from "../../core/actions/sources";
import { isSharedFile, SHARED_FILE_SUFFIX } from "../../core/links/limits";
import { dismissNotices } from "../../core/notices";
import { useWorkspace } from "../../core/state/store";
import { emptyDeletedJobs, type SavedJob, useSavedJobs } from "../../core/storage/savedJobs";
import { languageOf } from "../../core/workspace/workspace";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { texts } from "./texts";

const ACCEPTED = [...Object.values(EXTENSIONS).flat(), ".zip", ".jar", SHARED_FILE_SUFFIX].join();

async function open(chosen: File[]): Promise<void> {
  if (await openIfHomework(asUserFiles(chosen))) return;
  await (isSharedFile(chosen[0]) ? openSharedFile(chosen[0]) : openSources(asUserFiles(chosen)));
}

export function JobList() {
  const text = useTexts(texts).list;
  const { jobs, deleted } = useSavedJobs();
  const language = useWorkspace(({ setup }) => languageOf(setup.job));
  const openId = useWorkspace(({ setup }) => setup.job.savedId);
  return (
    <div className="card code-jobs">
      <section aria-label={text.title}>
        <h2>{text.title}</h2>
        {jobs.length === 0 && <p className="muted">{text.empty}</p>}
        <ul>
          {jobs.map((job) => (
            <li key={job.id}>
              <button
                className="truncate"
                title={job.name}
                aria-current={job.id === openId}
                onClick={() => void chooseSavedJob(job)}
              >
                {job.name}
              </button>
              <button
                className="muted"
                aria-label={text.remove(job.name)}
                title={text.remove(job.name)}
                // The second click of a double click would land on the job that has moved up.
                onClick={({ detail }) => detail <= 1 && deleteJob(job)}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      </section>
      <button className="button small" onClick={({ detail }) => detail <= 1 && void newJob(language)}>
        {text.create}
      </button>
      <FileButton multiple accept={ACCEPTED} onFiles={(files) => void open(files)}>
        {text.upload}
      </FileButton>
      <FileButton folder onFiles={(files) => void open(files)}>
        {text.uploadFolder}
      </FileButton>
      {deleted.length > 0 && <DeletedJobs jobs={deleted} />}
    </div>
  );
}

function DeletedJobs({ jobs }: { jobs: SavedJob[] }) {
  const text = useTexts(texts).list;
  return (
    <details className="code-deleted">
      <summary>{text.deleted(jobs.length)}</summary>
      <ul>
        {jobs.map((job) => (
          <li key={job.id}>
            <span className="truncate" title={job.name}>
              {job.name}
            </span>
            <button className="link" aria-label={text.restoreJob(job.name)} onClick={() => restoreJob(job)}>
              {text.restore}
            </button>
          </li>
        ))}
      </ul>
      <button
        className="button small"
        onClick={() => {
          dismissNotices("deleted");
          emptyDeletedJobs();
        }}
      >
        {text.emptyDeleted}
      </button>
    </details>
  );
}
