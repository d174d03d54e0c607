import { useEffect, useState } from "react";
import { defineTexts } from "../../wording/language";
import { useTexts } from "../state/preferences";
import { expectFiles, start, useSession } from "../state/session";
import { Menu } from "../ui/Menu";
import { InputNotes } from "./InputNotes";
import { JobStatus } from "./JobStatus";
import { forgetDecoding, takeDrop, takeFiles } from "./takeFiles";

const texts = defineTexts(
  {
    region: "Input",
    invitation: "Count the words in your file. It stays on this computer.",
    otherInvitation: "Run this job on your file. It stays on this computer.",
    files: "Input files",
    choose: "Choose or drop files",
    paste: "Paste text",
    pasted: "Text to count",
    count: "Run on this text",
    sample: "Back to the example",
    drop: "Drop your files anywhere. They stay on this computer.",
  },
  {
    region: "输入",
    invitation: "统计你的文件里有哪些词。文件不会离开这台电脑。",
    otherInvitation: "用你的文件运行这个作业。文件不会离开这台电脑。",
    files: "输入文件",
    choose: "选择或拖入文件",
    paste: "粘贴文本",
    pasted: "要统计的文本",
    count: "用这段文本运行",
    sample: "回到示例",
    drop: "把文件拖到任意位置即可。文件不会离开这台电脑。",
  },
);

function backToExample(): void {
  forgetDecoding();
  void start({ files: null });
}

export function InputBar() {
  const text = useTexts(texts);
  const { job, files } = useSession((session) => session.setup);
  const dragging = useFileDrop();
  return (
    <section className="input-bar" aria-label={text.region}>
      <p className="invitation">{job.startsWith("word") ? text.invitation : text.otherInvitation}</p>
      <label className="button small file-button">
        {text.choose}
        <input
          type="file"
          multiple
          aria-label={text.files}
          onClick={expectFiles}
          onChange={({ target }) => {
            takeFiles(Array.from(target.files ?? [], (file) => ({ name: file.name, data: file })));
            // So that choosing the same file again runs it again.
            target.value = "";
          }}
        />
      </label>
      <Menu label={text.paste} small>
        {(close) => <PasteForm onDone={close} />}
      </Menu>
      {files && (
        <button className="button small quiet" onClick={backToExample}>
          {text.sample}
        </button>
      )}
      <JobStatus />
      <InputNotes />
      {dragging && <div className="drop-cover">{text.drop}</div>}
    </section>
  );
}

function PasteForm({ onDone }: { onDone(): void }) {
  const text = useTexts(texts);
  const [pasted, setPasted] = useState("");
  return (
    <form
      className="paste"
      onSubmit={(event) => {
        event.preventDefault();
        onDone();
        takeFiles([{ name: "pasted.txt", data: new Blob([pasted]) }]);
      }}
    >
      <textarea
        className="field"
        aria-label={text.pasted}
        rows={10}
        value={pasted}
        onChange={(event) => setPasted(event.target.value)}
      />
      <button className="button primary" disabled={pasted === ""}>
        {text.count}
      </button>
    </form>
  );
}

/** Takes files dropped anywhere on the page, and returns whether some are being dragged over it. */
function useFileDrop(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) =>
      addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && handle(event), listening);
    on("dragover", (event) => {
      event.preventDefault();
      setDragging(true);
    });
    on("dragleave", (event) => setDragging(event.relatedTarget !== null));
    on("drop", (event) => {
      event.preventDefault();
      setDragging(false);
      void takeDrop(event.dataTransfer!);
    });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (dragging) expectFiles();
  }, [dragging]);
  return dragging;
}
