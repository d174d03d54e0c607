import { lazy, Suspense, useState } from "react";
import { defineTexts } from "../../wording/language";
import { accept, useIsHeld } from "../share/trust";
import { useTexts } from "../state/preferences";
import { start, useSession } from "../state/session";
import { Icon } from "../ui/Icon";
import { editSource } from "./editJob";
import { Editor } from "./Editor";
import { jobSetup } from "./editorSetup";
import { useOpenJob } from "./openJob";
import { type SavedJob, saveJob, useSavedJobs } from "./savedJobs";
import { saveFile } from "./saveFile";
import { useLineProblem } from "./useSource";

const texts = defineTexts(
  {
    region: "Job file",
    editor: "Job code",
    java: "The same job in Java, read-only",
    language: "Language of the code",
    name: "Name of the job",
    saved: "Saved in this browser",
    notYours: "Type to make your own copy",
    readOnly: "Read-only",
    download: "Download job",
    unsaved:
      "This browser's storage is full or switched off, so your work is not saved. Download it, or delete a job to make room.",
    heldTitle: "Someone sent you this code. It has not run.",
    held: "Read it first. When it runs, it cannot reach the network or your saved work, but it can keep this tab busy.",
    accept: "Run this code",
  },
  {
    region: "作业文件",
    editor: "作业代码",
    java: "同一个作业的 Java 版本（只读）",
    language: "代码语言",
    name: "作业名称",
    saved: "已保存在本浏览器中",
    notYours: "直接修改，会自动存为你的副本",
    readOnly: "只读",
    download: "下载作业",
    unsaved: "浏览器的存储空间已满或被禁用，你的修改没有保存。请下载作业，或删除其他作业腾出空间。",
    heldTitle: "这段代码是别人发来的，还没有运行。",
    held: "请先读一遍。它运行时无法访问网络，也碰不到你保存的作业，但可能让这个标签页忙个不停。",
    accept: "运行这段代码",
  },
);

const JavaTwin = lazy(() => import("./JavaTwin"));
const editing = jobSetup(() => void start());

export function JobFile({ source, java }: { source: string; java: string | null }) {
  const text = useTexts(texts);
  const setup = useSession((session) => session.setup);
  const held = useIsHeld(setup.source);
  const open = useOpenJob();
  const { unsavedIds } = useSavedJobs();
  const problem = useLineProblem(source);
  const [wantsJava, setWantsJava] = useState(false);
  const twin = wantsJava ? java : null;
  const name = open?.name ?? setup.job;
  const saved = open && !unsavedIds.includes(open.id);
  return (
    <section className="card code-file" aria-label={text.region}>
      <div className="code-bar">
        {open ? <NameField key={open.id} job={open} label={text.name} /> : <h2 className="mono">{name}</h2>}
        <span className="muted truncate">
          {held || twin ? text.readOnly : saved ? text.saved : open ? "" : text.notYours}
        </span>
        {java && (
          <div className="switch" role="group" aria-label={text.language}>
            <button aria-pressed={!twin} onClick={() => setWantsJava(false)}>
              TypeScript
            </button>
            <button aria-pressed={Boolean(twin)} onClick={() => setWantsJava(true)}>
              Java
            </button>
          </div>
        )}
        <button className="button small" onClick={() => saveFile(`${name}.job.ts`, new Blob([source]))}>
          <Icon name="download" /> {text.download}
        </button>
      </div>
      {unsavedIds.length > 0 && (
        <p role="alert" className="code-banner code-unsaved">
          {text.unsaved}
        </p>
      )}
      {held && (
        <div role="alert" className="code-banner">
          <p>
            <strong>{text.heldTitle}</strong> {text.held}
          </p>
          <button className="button primary" onClick={() => accept(source)}>
            {text.accept}
          </button>
        </div>
      )}
      {twin ? (
        <Suspense>
          <JavaTwin text={twin} label={text.java} />
        </Suspense>
      ) : (
        <Editor
          text={source}
          setup={editing}
          label={text.editor}
          problem={problem}
          onChange={held ? undefined : editSource}
        />
      )}
    </section>
  );
}

function NameField({ job, label }: { job: SavedJob; label: string }) {
  return (
    <input
      className="code-name mono"
      aria-label={label}
      title={label}
      maxLength={60}
      spellCheck={false}
      defaultValue={job.name}
      onChange={({ target }) => target.value.trim() && saveJob({ ...job, name: target.value.trim() })}
      onBlur={({ target }) => (target.value = job.name)}
    />
  );
}
