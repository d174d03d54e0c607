import { useState } from "react";
import { describeInput } from "../../core/describeInput";
import { SHARED_FILE_SUFFIX } from "../../core/links/limits";
import { linkTo, sharedFile, snapshot } from "../../core/links/makeShared";
import { jobName } from "../../core/workspace/workspace";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { saveFile } from "../../ui/saveFile";
import { useLoaded } from "../../ui/useLoaded";
import { dialogTexts } from "./dialogTexts";

type Outcome = { link?: string; refusal?: "inputTooLarge" | "codeTooLarge" | "unreadable" };

async function tryLink(bundle: ReturnType<typeof snapshot>): Promise<Outcome> {
  try {
    const link = await linkTo(bundle);
    return link ? { link } : { refusal: bundle.files.length > 0 ? "inputTooLarge" : "codeTooLarge" };
  } catch {
    return { refusal: "unreadable" };
  }
}

export default function ShareDialog({ onClose }: { onClose(): void }) {
  const text = useTexts(dialogTexts).dialog;
  const language = useLanguage();
  const [bundle] = useState(snapshot);
  const { link = "", refusal } = useLoaded(bundle, tryLink) ?? {};
  const { job, input } = bundle.content.setup;
  const describeFiles = bundle.files.length > 0 ? text.input : text.namesOnly;
  return (
    <Dialog title={text.title} onClose={onClose}>
      {refusal ? (
        <p role="alert" className="dialog-refusal">
          {text[refusal]}
        </p>
      ) : (
        <CopyField label={text.link} value={link} />
      )}
      <div>
        <p>{text.holds}</p>
        <ul>
          <li>{job.program ? text.code : text.builtIn(job.example)}</li>
          <li>{input ? describeFiles(describeInput(input, language)) : text.sample}</li>
          <li>{text.place}</li>
        </ul>
      </div>
      <div className="dialog-row">
        <p className="muted">
          {text.private}
          <br />
          {text.reopen}
        </p>
        <button
          className={`button ${refusal ? "primary" : ""}`}
          disabled={refusal === "unreadable"}
          onClick={() => saveFile(jobName(job) + SHARED_FILE_SUFFIX, sharedFile(bundle))}
        >
          <Icon name="download" /> {text.download}
        </button>
      </div>
    </Dialog>
  );
}
