import { type ClipboardEvent, useState } from "react";
import { formatBytes } from "../../../../wording/numbers";
import {
  changeDraft,
  changeTest,
  type DraftFile,
  draftFile,
  draftOf,
  type DraftTest,
  TYPED_CHARACTERS,
} from "../../../core/homework/drafts";
import { TYPED_NAME } from "../../../core/homework/teaching";
import { uploadInput } from "../../../core/homework/testInputs";
import { notify } from "../../../core/notices";
import { asUserFiles } from "../../../core/actions/inputs";
import { texts as coreTexts } from "../../../core/texts";
import { FileButton } from "../../../ui/FileButton";
import { Icon } from "../../../ui/Icon";
import { useTexts } from "../../../ui/language";
import { texts } from "../texts";

const FILES_SHOWN = 8;

function offerUndo(name: string, act: () => void): void {
  notify("deleted", (words) => coreTexts[words].deleted(name), { label: (words) => coreTexts[words].undo, act });
}

export function TestCard({ id, test }: { id: string; test: DraftTest }) {
  const { form: text, remove } = useTexts(texts);
  const [isReading, setReading] = useState(false);
  const { key, name, marks, hidden, files } = test;
  const change = (part: Partial<DraftTest>) => changeTest(id, key, part);
  const changeFiles = (edit: (files: DraftFile[]) => DraftFile[]) => {
    const edited = edit(draftOf(id)?.tests.find((one) => one.key === key)?.files ?? []);
    change({ files: edited.length > 0 ? edited : [{ name: TYPED_NAME, text: "" }] });
  };

  /** A file takes the place of one of the same name, and of a field with nothing in it. */
  function add(added: DraftFile[]): void {
    const stays = (file: DraftFile) =>
      !("text" in file && file.text === "") && !added.some(({ name }) => name === file.name);
    changeFiles((now) => [...now.filter(stays), ...added]);
  }

  async function upload(chosen: File[]): Promise<void> {
    setReading(true);
    await uploadInput(id, asUserFiles(chosen), add);
    setReading(false);
  }

  async function type(file: DraftFile, typed: string): Promise<void> {
    const edited = { name: file.name, text: typed };
    const kept = typed.length > TYPED_CHARACTERS ? await draftFile(id, edited) : edited;
    changeFiles((now) => now.map((other) => (other.name === file.name ? kept : other)));
  }

  /** A text field takes seconds to lay out megabytes, so they never reach it. */
  function paste(file: DraftFile, event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData.getData("text/plain");
    if (pasted.length <= TYPED_CHARACTERS) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    void type(file, value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  function removeFile(file: DraftFile): void {
    changeFiles((now) => now.filter((other) => other.name !== file.name));
    offerUndo(file.name, () => add([file]));
  }

  function removeTest(): void {
    const at = draftOf(id)!.tests.findIndex((one) => one.key === key);
    changeDraft(id, ({ tests }) => ({ tests: tests.toSpliced(at, 1) }));
    offerUndo(name, () => changeDraft(id, ({ tests }) => ({ tests: tests.toSpliced(at, 0, test) })));
  }

  return (
    <li className="card homework-test">
      <div role="group" aria-label={name}>
        <header>
          <input
            className="field"
            aria-label={text.testName}
            maxLength={80}
            value={name}
            onChange={({ target }) => change({ name: target.value })}
          />
          <div className="switch" role="group" aria-label={text.visibility}>
            {[false, true].map((value) => (
              <button key={String(value)} aria-pressed={value === hidden} onClick={() => change({ hidden: value })}>
                {value ? text.hidden : text.open}
              </button>
            ))}
          </div>
          <label>
            {text.marks}
            <input
              className="field"
              type="number"
              min={0}
              step="any"
              value={marks}
              onChange={({ target }) => change({ marks: target.value })}
            />
          </label>
          <button className="button small quiet" aria-label={remove(name)} title={remove(name)} onClick={removeTest}>
            <Icon name="close" />
          </button>
        </header>
        {files.slice(0, FILES_SHOWN).map((file, i) => (
          <div key={i} className="homework-file" data-kept={"kept" in file}>
            {("kept" in file || files.length > 1 || file.name !== TYPED_NAME) && (
              <p>
                <span className="mono truncate">{file.name}</span>
                <span className="muted">{"kept" in file && text.size(formatBytes(file.bytes), file.lines)}</span>
                <button className="button small quiet" aria-label={remove(file.name)} onClick={() => removeFile(file)}>
                  <Icon name="close" />
                </button>
              </p>
            )}
            {"text" in file && (
              <textarea
                className="field mono"
                aria-label={files.length > 1 ? file.name : text.input}
                placeholder={text.examples.input}
                rows={4}
                wrap="off"
                spellCheck={false}
                value={file.text}
                onPaste={(event) => paste(file, event)}
                onChange={({ target }) => void type(file, target.value)}
              />
            )}
          </div>
        ))}
        <div className="homework-actions">
          <FileButton multiple onFiles={(chosen) => void upload(chosen)}>
            {text.upload}
          </FileButton>
          <span className="muted" role="status">
            {isReading ? text.reading : files.length > FILES_SHOWN && text.moreFiles(files.length - FILES_SHOWN)}
          </span>
        </div>
      </div>
    </li>
  );
}
