import { useState } from "react";
import { type FileChoices, LEAVE_OUT } from "../../../runtime/fileChoices";
import { parseDecoding, REPLACE, UTF8 } from "../../../runtime/input/decodings";
import type { Preview, Refused, RefusedFile } from "../../../runtime/inputProblems";
import { describeProblem } from "../../../wording/failure";
import { useLanguage, useTexts } from "../../ui/language";
import { chooseForFiles } from "../actions/inputs";
import { useWorkspace } from "../state/store";
import { partTexts } from "../partTexts";

const FILES_SHOWN = 5;

/** Ways on from refused files: another encoding, chosen by how it reads, or the other files alone. */
export default function InputRemedies({ refused: { files, accepted } }: { refused: Refused }) {
  const text = useTexts(partTexts).remedies;
  const language = useLanguage();
  const input = useWorkspace(({ setup }) => setup.input);
  if (!input) return null;
  const choose = (more: FileChoices) => void chooseForFiles({ ...input.choices, ...more });
  const [first] = files;
  // A file that another encoding can read gets a question of its own, and the rest are left out together.
  const unread = first.decodable ? [first] : files.filter(({ decodable }) => !decodable);
  const leaveOut = () => choose(Object.fromEntries(unread.map(({ name }) => [name, LEAVE_OUT])));
  return (
    <div className="input-remedies">
      {first.decodable && (
        <Encodings
          key={first.name}
          file={first}
          others={files.filter(({ decodable }) => decodable).length - 1}
          onChoose={choose}
        />
      )}
      {unread.slice(1, FILES_SHOWN).map(({ name, problem }) => (
        <p key={name}>{describeProblem(problem, language)}</p>
      ))}
      {unread.length > FILES_SHOWN && <p>{text.moreRefused(unread.length - FILES_SHOWN)}</p>}
      {accepted + files.length > unread.length && (
        <button className="button" onClick={leaveOut}>
          <span className="truncate">
            {unread.length > 1 ? text.withoutAll(unread.length) : text.without(first.name)}
          </span>
        </button>
      )}
    </div>
  );
}

function Encodings(props: { file: RefusedFile; others: number; onChoose(choices: FileChoices): void }) {
  const { file, others, onChoose } = props;
  const text = useTexts(partTexts).remedies;
  const [forAll, setForAll] = useState(false);
  const list = (previews: Preview[]) => (
    <ul>
      {previews.map((preview) => (
        <li key={preview.choice}>
          <Offer
            preview={preview}
            onClick={() => onChoose({ [file.name]: preview.choice, ...(forAll && { "*": preview.choice }) })}
          />
        </li>
      ))}
    </ul>
  );
  const rare = file.previews.filter(({ rare }) => rare);
  return (
    <>
      <p>{text.question}</p>
      {others > 0 && (
        <label>
          <input type="checkbox" checked={forAll} onChange={({ target }) => setForAll(target.checked)} />{" "}
          {text.forAll(others)}
        </label>
      )}
      {list(file.previews.filter(({ rare }) => !rare))}
      {rare.length > 0 && (
        <details>
          <summary>{text.rarer}</summary>
          {list(rare)}
        </details>
      )}
    </>
  );
}

function Offer({ preview: { choice, samples, replaced, garbled }, onClick }: { preview: Preview; onClick(): void }) {
  const text = useTexts(partTexts).remedies;
  const { encoding, badBytes } = parseDecoding(choice);
  const nameOf = (label: string) => text.names[label] ?? label.toUpperCase();
  const keepingUtf8 = badBytes === REPLACE ? text.replace : text.mixed(nameOf(badBytes ?? UTF8));
  return (
    <button className="button" onClick={onClick}>
      <span>
        {encoding === UTF8 ? keepingUtf8 : nameOf(encoding)}
        {replaced > 0 && <b> {text.replaced(replaced)}</b>}
        {garbled > 0 && <b> {text.garbled(garbled)}</b>}
      </span>
      {samples.map((sample, i) => (
        <samp key={i} className="mono">
          {sample}
        </samp>
      ))}
    </button>
  );
}
