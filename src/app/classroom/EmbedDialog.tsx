import { useEffect, useId, useRef, useState } from "react";
import { defineTexts } from "../../wording/language";
import { linkTo, snapshot } from "../share/makeShared";
import { useTexts } from "../state/preferences";
import { usePosition } from "../step/cursor";
import { PANEL_IDS } from "../step/layout";
import { sceneOf } from "../step/scene";
import { Dialog } from "./Dialog";
import { chosenColumns, type EmbedPart, EXTRAS, panelsIn, partNames, roomFor } from "./embedParts";

const texts = defineTexts(
  {
    title: "Embed in a page",
    panels: "Panels",
    extras: "With",
    link: "Link",
    snippet: "HTML",
    copy: "Copy",
    copied: "Copied",
    holds: "It opens on this step, with this job and these settings.",
    input: "It holds a full copy of your input, which anyone who sees the page can read.",
    code: "Viewers see your code before it runs.",
    none: "Choose at least one panel.",
    unfit: "The input or the code does not fit in a link, or can no longer be read. Embed a run on a smaller input.",
  },
  {
    title: "嵌入网页",
    panels: "面板",
    extras: "同时显示",
    link: "链接",
    snippet: "HTML 代码",
    copy: "复制",
    copied: "已复制",
    holds: "打开后停在当前这一步，作业和设置不变。",
    input: "链接里带有输入的完整副本，看到网页的人都能读到。",
    code: "访问者会先看到你的代码，确认后才运行。",
    none: "请至少选择一个面板。",
    unfit: "输入或代码太大，链接装不下，或者输入已无法读取。请换一个小一些的输入再嵌入。",
  },
);

const PIXELS_PER_REM = 16;

export default function EmbedDialog({ onClose }: { onClose(): void }) {
  const text = useTexts(texts);
  const names = useTexts(partNames);
  const [bundle] = useState(snapshot);
  const { detail, source } = bundle.content;
  const [shared, setShared] = useState<string | null>();
  const [chosen, setChosen] = useState((): EmbedPart[] => {
    const { position } = usePosition.getState();
    const panels = position ? chosenColumns(PANEL_IDS, sceneOf(position).stage, detail).flat() : ["overview" as const];
    return [...panels, "narration", "controls"];
  });
  useEffect(() => void linkTo(bundle).then(setShared, () => setShared(null)), [bundle]);

  const panels = panelsIn(detail);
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
    <Dialog title={text.title} onClose={onClose}>
      {choices(text.panels, panels)}
      {choices(text.extras, EXTRAS)}
      {refusal ? (
        <p role="alert" className="share-refusal">
          {refusal}
        </p>
      ) : (
        <>
          <CopyField label={text.link} value={shared ? link : ""} />
          <CopyField label={text.snippet} value={shared ? snippet : ""} />
          <p className="muted">
            {text.holds} {bundle.files.length > 0 && <strong>{text.input}</strong>} {source !== null && text.code}
          </p>
        </>
      )}
    </Dialog>
  );
}

function CopyField({ label, value }: { label: string; value: string }) {
  const text = useTexts(texts);
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  async function copy() {
    // Selected first, so that it can be copied by hand if the browser refuses.
    field.current!.select();
    await navigator.clipboard.writeText(value);
    setCopied(value);
  }
  return (
    <div className="share-row">
      <label htmlFor={id}>{label}</label>
      <input id={id} ref={field} className="field mono" readOnly value={value} />
      <button className="button" disabled={!value} aria-live="polite" onClick={() => void copy().catch(() => {})}>
        {copied === value ? text.copied : text.copy}
      </button>
    </div>
  );
}
