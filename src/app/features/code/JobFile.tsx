import { useState } from "react";
import { EXTENSIONS, type Program } from "../../../languages/program";
import { JOB_LANGUAGES } from "../../../languages/registry";
import { acceptCode, chooseLanguage, renameJob } from "../../core/actions/jobs";
import { run } from "../../core/actions/run";
import JobEditor from "../../core/editor/JobEditor";
import { LanguageSwitch } from "../../core/editor/LanguageSwitch";
import { HelpLink } from "../../core/help/HelpLink";
import { useWorkspace } from "../../core/state/store";
import { useSavedJobs } from "../../core/storage/savedJobs";
import { jobName } from "../../core/workspace/workspace";
import { Icon } from "../../ui/Icon";
import { useTexts } from "../../ui/language";
import { saveFile } from "../../ui/saveFile";
import { RefusedSources } from "./RefusedSources";
import { texts } from "./texts";

export function JobFile({ program }: { program: Program }) {
  const text = useTexts(texts).file;
  const job = useWorkspace(({ setup }) => setup.job);
  const answering = useWorkspace(({ lesson, errand }) => lesson?.answering ?? errand?.work);
  const { jobs, unsavedIds } = useSavedJobs();
  const saved = jobs.some(({ id }) => id === job.savedId && !unsavedIds.includes(id));

  function state(): string {
    if (job.heldFor) return text.readOnly;
    if (answering) return text.answer;
    return saved ? text.saved : job.savedId ? "" : text.notYours;
  }

  return (
    <section className="card code-file" aria-label={text.region}>
      <div className="code-bar">
        {job.savedId ? <NameField name={jobName(job)} label={text.name} /> : <h2 className="mono">{jobName(job)}</h2>}
        <span className="muted truncate">{state()}</span>
        <LanguageSwitch chosen={program.language} onChoose={(language) => void chooseLanguage(language)} />
        <button className="button small" onClick={() => void download(jobName(job), program)}>
          <Icon name="download" /> {text.download}
        </button>
      </div>
      <RefusedSources />
      {unsavedIds.length > 0 && (
        <p role="alert" className="code-banner code-unsaved">
          {text.unsaved}
        </p>
      )}
      {job.heldFor && (
        <div role="alert" className="code-banner">
          <p>
            <strong>{text.heldTitle}</strong> {text.held} <HelpLink to="sharing/code-from-other-people" />
          </p>
          <button className="button primary" onClick={() => void acceptCode()}>
            {text.accept}
          </button>
        </div>
      )}
      <JobEditor program={program} label={text.editor} onRun={run} />
    </section>
  );
}

/** A file that `spillway run` takes. Several go in a zip. */
async function download(name: string, { language, files }: Program): Promise<void> {
  if (files.length > 1) {
    const { downloadZip } = await import("client-zip");
    return saveFile(`${name}.zip`, await downloadZip(files.map(({ name, text }) => ({ name, input: text }))).blob());
  }
  const { claim } = JOB_LANGUAGES[language];
  const [{ name: own, text }] = files;
  saveFile(
    language === "typescript" ? `${name}.job${EXTENSIONS[language][0]}` : (claim(text) ?? own),
    new Blob([text]),
  );
}

/** A name that another job has gets a number, which shows once the typing is over. */
function NameField({ name, label }: { name: string; label: string }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      className="code-name mono"
      aria-label={label}
      title={label}
      maxLength={60}
      spellCheck={false}
      value={typed ?? name}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.value.trim()) renameJob(target.value.trim());
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
