import { useEffect, useId, useRef, useState } from "react";
import { defineTexts } from "../../wording/language";
import { formatBytes } from "../../wording/numbers";
import { saveFile } from "../code/saveFile";
import { useTexts } from "../state/preferences";
import { SHARED_FILE_SUFFIX } from "../state/session";
import { Icon } from "../ui/Icon";
import { packBundle } from "./bundle";
import { linkTo, snapshot } from "./makeShared";
import "./share.css";

const texts = defineTexts(
  {
    title: "Share this run",
    close: "Close",
    link: "Link",
    copy: "Copy link",
    copied: "Copied",
    holds: "Whoever opens it gets:",
    builtIn: (job: string) => `The built-in job ${job}, with your settings`,
    code: "Your code and settings. They see the code before it runs",
    sample: "The job's example input",
    input: (names: string, size: string) => `A full copy of your input: ${names} (${size})`,
    step: "The step that you are on, in the same language and detail",
    start: "The start of the job, in the same language and detail",
    private: "Nothing is uploaded: it is all inside the link or the file.",
    inputTooLarge: "The input is too large for a link. Share it as a file instead.",
    codeTooLarge: "The code is too large for a link. Share it as a file instead.",
    unreadable: "The input has been changed or removed since you chose it. Choose it again, then share.",
    download: "Download as a file",
    reopen: "To open the file, drop it on Spillway.",
  },
  {
    title: "分享这次运行",
    close: "关闭",
    link: "链接",
    copy: "复制链接",
    copied: "已复制",
    holds: "对方打开后会得到：",
    builtIn: (job) => `内置作业 ${job} 和你的设置`,
    code: "你的代码和设置。对方会先看到代码，确认后才运行",
    sample: "作业自带的示例输入",
    input: (names, size) => `你的输入的完整副本：${names}（${size}）`,
    step: "你当前所在的这一步，语言和详细程度不变",
    start: "作业的起点，语言和详细程度不变",
    private: "不会上传任何内容：一切都装在链接或文件里。",
    inputTooLarge: "输入太大，链接装不下。请改用文件分享。",
    codeTooLarge: "代码太长，链接装不下。请改用文件分享。",
    unreadable: "输入文件在选择之后被修改或删除了。请重新选择，再分享。",
    download: "下载为文件",
    reopen: "把文件拖到 Spillway 页面上即可打开。",
  },
);

const NAMES_SHOWN = 3;

type Outcome = { link: string } | { refusal: "inputTooLarge" | "codeTooLarge" | "unreadable" };

export default function ShareDialog({ onClose }: { onClose(): void }) {
  const text = useTexts(texts);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [bundle] = useState(snapshot);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const { content, files } = bundle;

  useEffect(() => {
    dialog.current?.showModal();
    linkTo(bundle).then(
      (link) => setOutcome(link ? { link } : { refusal: bundle.files.length > 0 ? "inputTooLarge" : "codeTooLarge" }),
      () => setOutcome({ refusal: "unreadable" }),
    );
  }, [bundle]);

  // Another address is another run.
  useEffect(() => {
    addEventListener("hashchange", onClose);
    return () => removeEventListener("hashchange", onClose);
  }, [onClose]);

  const refusal = outcome && "refusal" in outcome ? outcome.refusal : null;
  const names = files.slice(0, NAMES_SHOWN).map(({ name }) => name);
  if (files.length > NAMES_SHOWN) names.push("…");
  const size = formatBytes(files.reduce((sum, { data }) => sum + data.size, 0));
  return (
    <dialog ref={dialog} className="share card" aria-labelledby={titleId} onClose={onClose}>
      <div className="share-row">
        <h2 id={titleId}>{text.title}</h2>
        <button className="button quiet small" aria-label={text.close} onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </div>
      {refusal ? (
        <p role="alert" className="share-refusal">
          {text[refusal]}
        </p>
      ) : (
        <LinkField link={outcome && "link" in outcome ? outcome.link : ""} />
      )}
      <div>
        <p>{text.holds}</p>
        <ul>
          <li>{content.source === null ? text.builtIn(content.job) : text.code}</li>
          <li>{files.length > 0 ? text.input(names.join(", "), size) : text.sample}</li>
          <li>{content.step ? text.step : text.start}</li>
        </ul>
      </div>
      <div className="share-row">
        <p className="muted">
          {text.private}
          <br />
          {text.reopen}
        </p>
        <button
          className={`button ${refusal ? "primary" : ""}`}
          disabled={refusal === "unreadable"}
          onClick={() => saveFile(content.job + SHARED_FILE_SUFFIX, packBundle(bundle))}
        >
          <Icon name="download" /> {text.download}
        </button>
      </div>
    </dialog>
  );
}

function LinkField({ link }: { link: string }) {
  const text = useTexts(texts);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    // Where the browser withholds the clipboard, the link is left selected for the user to copy.
    field.current?.select();
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => {},
    );
  };
  return (
    <div className="share-row">
      <input
        ref={field}
        className="field mono"
        readOnly
        aria-label={text.link}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <button className="button primary" disabled={!link} aria-live="polite" onClick={copy}>
        {copied && <Icon name="check" />} {copied ? text.copied : text.copy}
      </button>
    </div>
  );
}
