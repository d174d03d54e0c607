import { defineTexts } from "../../wording/language";
import { formatBytes } from "../../wording/numbers";
import { useTexts } from "../state/preferences";
import { Icon } from "../ui/Icon";
import { addJob } from "./editJob";
import { dismissNotice, notify } from "./notices";
import { chooseBuiltInJob, chooseSavedJob, useOpenJob } from "./openJob";
import { deleteJob, type SavedJob, saveJob, useSavedJobs } from "./savedJobs";
import starter from "./starter.job.ts?raw";
import { useSession } from "../state/session";

const MAX_JOB_BYTES = 2 ** 20;

const texts = defineTexts(
  {
    title: "Your jobs",
    empty: "Change any job and your copy is kept here, as you type.",
    create: "New job",
    upload: "Open job file",
    remove: (name: string) => `Delete ${name}`,
    removed: (name: string) => `${name} was deleted.`,
    tooLarge: (name: string) => `${name} was not opened: a job file may have at most ${formatBytes(MAX_JOB_BYTES)}.`,
    notText: (name: string) => `${name} was not opened: it is not UTF-8 text. Save it as UTF-8 and try again.`,
  },
  {
    title: "你的作业",
    empty: "修改任何作业，副本都会随输入自动保存在这里。",
    create: "新建作业",
    upload: "打开作业文件",
    remove: (name) => `删除 ${name}`,
    removed: (name) => `已删除 ${name}。`,
    tooLarge: (name) => `没有打开 ${name}：作业文件不能超过 ${formatBytes(MAX_JOB_BYTES)}。`,
    notText: (name) => `没有打开 ${name}：它不是 UTF-8 文本。请另存为 UTF-8 后再试。`,
  },
);
const undo = defineTexts("Undo", "撤销");

async function openJobFile(file: File): Promise<void> {
  if (file.size > MAX_JOB_BYTES) return notify((language) => texts[language].tooLarge(file.name));
  let source: string;
  try {
    source = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    return notify((language) => texts[language].notText(file.name));
  }
  dismissNotice();
  addJob(file.name.replace(/(\.job)?\.m?[jt]s$/i, "") || "job", source);
}

function remove(job: SavedJob, isOpen: boolean): void {
  deleteJob(job.id);
  if (isOpen) void chooseBuiltInJob(useSession.getState().setup.job);
  notify((language) => texts[language].removed(job.name), {
    label: undo,
    act() {
      saveJob(job);
      if (isOpen) chooseSavedJob(job);
    },
  });
}

export function JobList() {
  const text = useTexts(texts);
  const { jobs } = useSavedJobs();
  const open = useOpenJob();
  return (
    <section className="card code-jobs" aria-label={text.title}>
      <h2>{text.title}</h2>
      {jobs.length === 0 ? (
        <p className="muted">{text.empty}</p>
      ) : (
        <ul>
          {jobs.map((job) => (
            <li key={job.id}>
              <button
                className="truncate"
                title={job.name}
                aria-current={job === open}
                onClick={() => chooseSavedJob(job)}
              >
                {job.name}
              </button>
              <button
                className="muted"
                aria-label={text.remove(job.name)}
                title={text.remove(job.name)}
                onClick={() => remove(job, job === open)}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <button className="button small" onClick={() => addJob("my-job", starter)}>
        {text.create}
      </button>
      <label className="button small file-button">
        {text.upload}
        <input
          type="file"
          accept=".ts,.js,.mts,.mjs"
          onChange={({ target }) => {
            if (target.files?.[0]) void openJobFile(target.files[0]);
            target.value = "";
          }}
        />
      </label>
    </section>
  );
}
