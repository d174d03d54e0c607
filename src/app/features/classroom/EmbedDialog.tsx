import { useState } from "react";
import { linkTo, snapshot } from "../../core/links/makeShared";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { useTexts } from "../../ui/language";
import { useLoaded } from "../../ui/useLoaded";
import { type EmbedPart, EXTRAS, panelsIn, roomFor } from "./embedParts";
import { toolTexts } from "./toolTexts";
import "./dialogs.css";

const PIXELS_PER_REM = 16;

export default function EmbedDialog({ onClose }: { onClose(): void }) {
  const text = useTexts(toolTexts).embedDialog;
  const names = useTexts(toolTexts).partNames;
  const [bundle] = useState(snapshot);
  const { detail } = bundle.content.view;
  const whole = detail === "basics";
  const shared = useLoaded(bundle, () => linkTo(bundle).catch(() => null));
  const [chosen, setChosen] = useState((): EmbedPart[] => {
    const onScreen = panelsIn(detail).filter(
      (id) => id !== "overview" && document.querySelector(`[data-panel="${id}"]`),
    );
    const panels = whole ? (["overview"] as const) : onScreen;
    return [...panels, "narration", "controls"];
  });

  const panels = whole ? (["overview"] as const) : panelsIn(detail);
  const link = `${shared}&embed=${[...panels, ...EXTRAS].filter((part) => chosen.includes(part)).join(",")}`;
  const height = roomFor(chosen, detail).height * PIXELS_PER_REM;
  const snippet = `<iframe src="${link.replaceAll("&", "&amp;")}" title="Spillway" width="100%" height="${height}" loading="lazy" style="border: 0"></iframe>`;
  const refusal = shared === null ? text.unfit : panels.some((id) => chosen.includes(id)) ? null : text.none;
  const choices = (legend: string, parts: readonly EmbedPart[]) => (
    <fieldset>
      <legend>{legend}</legend>
      {parts.map((part) => (
        <label key={part}>
          <input
            type="checkbox"
            checked={chosen.includes(part)}
            onChange={({ target }) =>
              setChosen(target.checked ? [...chosen, part] : chosen.filter((other) => other !== part))
            }
          />
          {names[part]}
        </label>
      ))}
    </fieldset>
  );
  return (
    <Dialog title={text.title} className="classroom-dialog" onClose={onClose}>
      {!whole && choices(text.panels, panels)}
      {choices(text.extras, EXTRAS)}
      {refusal ? (
        <p role="alert" className="dialog-refusal">
          {refusal}
        </p>
      ) : (
        <>
          <CopyField label={text.link} value={shared ? link : ""} />
          <CopyField label={text.snippet} value={shared ? snippet : ""} />
          <p className="muted">
            {text.holds} {bundle.files.length > 0 && <strong>{text.input}</strong>}{" "}
            {bundle.content.setup.job.program && text.code}
          </p>
        </>
      )}
    </Dialog>
  );
}
