import { lazy, type ReactNode, Suspense, useState } from "react";
import { IN_MEMORY } from "../../../runtime/browser/folders";
import { type FileChoices, LEAVE_OUT } from "../../../runtime/fileChoices";
import type { ExtractedText } from "../../../runtime/inputNotes";
import { chooseForFiles } from "../../core/actions/inputs";
import { PathBindings } from "../../core/parts/PathBindings";
import { useSession } from "../../core/run/session";
import { partTexts } from "../../core/partTexts";
import { useTexts } from "../../ui/language";
import { Menu } from "../../ui/Menu";
import { noteTexts } from "./noteTexts";
import "./input.css";

const ExtractedTextDialog = lazy(() => import("./ExtractedTextDialog"));

const NAMES_SHOWN = 100;

/** What the latest run did with its input that its numbers do not show. */
export function InputNotes() {
  const text = useTexts(noteTexts).notes;
  const { paths } = useTexts(partTexts);
  const run = useSession(({ run, status }) => (status.phase === "finished" ? run : null));
  if (!run) return null;
  const { skipped = [], outputs = [], leftOut = [], decoded = [], extracted = [] } = run.notes ?? {};
  const choices = Object.entries(run.setup.input?.choices ?? {});
  const leaving = Object.fromEntries(choices.filter(([, choice]) => choice === LEAVE_OUT));
  const decoding = Object.fromEntries(choices.filter(([, choice]) => choice !== LEAVE_OUT));
  // A run that was refused has no notes, and its choices must still be open to change.
  const leftOutNames = run.notes ? leftOut : Object.keys(leaving);
  const encodings = [...new Set(decoded.map(({ choice }) => choice))];
  const replaces = run.jobs[0]?.plan.config.replaceBadBytes;
  const rerun = (label: string, kept: FileChoices) => (
    <button className="button small" onClick={() => void chooseForFiles(kept)}>
      {label}
    </button>
  );
  return (
    <>
      {extracted.length > 0 && <ExtractedNote key={run.folder} documents={extracted} />}
      {skipped.length + outputs.length > 0 && (
        <Note label={text.skipped(skipped.length + outputs.length)}>
          <Names reason={text.whySkipped} names={skipped} />
          <Names reason={text.whyOutput} names={outputs} />
        </Note>
      )}
      {leftOutNames.length > 0 && (
        <Note label={text.leftOut(leftOutNames.length)}>
          <Names reason={text.whyLeftOut} names={leftOutNames} />
          {rerun(text.bringBack, decoding)}
        </Note>
      )}
      {decoded.length > 0 && (
        <Note label={encodings.length > 1 ? text.decodedSeveral(encodings.length) : text.decoded(encodings[0])}>
          <Names reason={text.whyDecoded} names={decoded.map(({ name, choice }) => `${name} (${choice})`)} />
          {encodings.some((choice) => choice.endsWith("+replace")) && <p>{text.whyReplaced}</p>}
          {Object.keys(decoding).length > 0 && rerun(text.again, leaving)}
        </Note>
      )}
      {replaces && (
        <Note label={text.replaced}>
          <p>{text.whyReplaced}</p>
        </Note>
      )}
      {run.bindings.length > 0 && (
        <Note label={paths.label(run.bindings.length)}>
          <p>{paths.about}</p>
          <PathBindings run={run} />
        </Note>
      )}
      {run.folder === IN_MEMORY && (
        <Note label={text.memory}>
          <p>{text.whyMemory}</p>
        </Note>
      )}
    </>
  );
}

function ExtractedNote({ documents }: { documents: ExtractedText[] }) {
  const text = useTexts(noteTexts).extracted;
  const [open, setOpen] = useState(false);
  const withoutText = documents.reduce((sum, { pages }) => sum + (pages?.withoutText ?? 0), 0);
  return (
    <div className="input-note">
      <button className="button small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {withoutText > 0 ? text.labelWithGaps(withoutText) : text.label}
      </button>
      <Suspense>{open && <ExtractedTextDialog documents={documents} onClose={() => setOpen(false)} />}</Suspense>
    </div>
  );
}

function Note({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="input-note">
      <Menu label={label} small>
        {() => (
          <div className="input-note-body" tabIndex={0}>
            {children}
          </div>
        )}
      </Menu>
    </div>
  );
}

function Names({ reason, names }: { reason: string; names: string[] }) {
  const text = useTexts(noteTexts).notes;
  if (names.length === 0) return null;
  return (
    <>
      <p>{reason}</p>
      <ul className="mono">
        {names.slice(0, NAMES_SHOWN).map((name, i) => (
          <li key={i}>{name}</li>
        ))}
        {names.length > NAMES_SHOWN && <li>{text.more(names.length - NAMES_SHOWN)}</li>}
      </ul>
    </>
  );
}
