import { useState } from "react";
import type { ExtractedText } from "../../../runtime/inputNotes";
import { formatBytes } from "../../../wording/numbers";
import { Dialog } from "../../ui/Dialog";
import { useTexts } from "../../ui/language";
import { saveFile } from "../../ui/saveFile";
import { useLoaded } from "../../ui/useLoaded";
import { noteTexts } from "./noteTexts";

const BYTES_SHOWN = 100_000;

/** Decoding as a stream drops a character that is cut in two. */
async function startOf(blob: Blob): Promise<string> {
  return new TextDecoder().decode(await blob.slice(0, BYTES_SHOWN).arrayBuffer(), { stream: true });
}

/** The text that the job read in place of each document. */
export default function ExtractedTextDialog({ documents, onClose }: { documents: ExtractedText[]; onClose(): void }) {
  const text = useTexts(noteTexts).extracted;
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      documents.findIndex(({ pages }) => pages?.withoutText),
    ),
  );
  const { name, data, pages } = documents[index] ?? documents[0];
  const start = useLoaded(data as Blob, startOf);
  return (
    <Dialog title={text.title} className="extracted" onClose={onClose}>
      <p>{text.explanation}</p>
      <div className="dialog-row">
        <select
          className="field"
          aria-label={text.document}
          value={index}
          onChange={({ target }) => setIndex(Number(target.value))}
        >
          {documents.map((document, i) => (
            <option key={i} value={i}>
              {document.name}
            </option>
          ))}
        </select>
        <button className="button small" onClick={() => saveFile(`${name.split("/").at(-1)}.txt`, data as Blob)}>
          {text.download}
        </button>
      </div>
      {pages && pages.withoutText > 0 && <p className="dialog-refusal">{text.gaps(pages.withoutText, pages.all)}</p>}
      <div key={index} className="extracted-text" role="region" aria-label={name} tabIndex={0}>
        {data.size === 0 ? <i>{text.empty}</i> : start}
      </div>
      {data.size > BYTES_SHOWN && (
        <p className="muted">{text.shown(formatBytes(BYTES_SHOWN), formatBytes(data.size))}</p>
      )}
    </Dialog>
  );
}
