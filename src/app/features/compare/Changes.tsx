import { useMemo } from "react";
import { SETTINGS } from "../../../engine/config/settings";
import { formatBytes } from "../../../wording/numbers";
import { FIELDS, formatSetting, isSize } from "../../core/settingValues";
import { partTexts } from "../../core/partTexts";
import { useTexts } from "../../ui/language";
import { Card } from "./Card";
import { changedCode, changedSettings, inputChanged } from "./differences";
import type { RunSummary } from "./summary";
import { texts } from "./texts";

const SHOWN_LINES = 16;
const SHOWN_FILES = 2;

export function Changes({ pinned, current, round }: { pinned: RunSummary; current: RunSummary; round: number }) {
  const text = useTexts(texts);
  const names = useTexts(partTexts).settings;
  const lines = useMemo(() => changedCode(pinned.sources, current.sources), [pinned, current]);

  function nameOf(key: string): string {
    const field = FIELDS.find((name) => SETTINGS[name].key === key);
    return field ? names.fields[field] : key === SETTINGS.combiner.key ? names.combiner : key;
  }
  function valueOf(key: string, value: string | undefined): string {
    if (value === undefined) return text.unset;
    if (isSize(key) && /^\d+$/.test(value)) return formatSetting(key, Number(value));
    return /^\S+$/.test(value) ? value : JSON.stringify(value);
  }
  function inputOf({ files }: RunSummary): string {
    const shown = files.slice(0, SHOWN_FILES).map(({ name, size }) => `${name} (${formatBytes(size)})`);
    return shown.join(", ") + (files.length > SHOWN_FILES ? text.moreFiles(files.length - SHOWN_FILES) : "");
  }

  const rows = changedSettings(pinned, current, round).map(({ key, before, after }) => {
    return [nameOf(key), valueOf(key, before), valueOf(key, after)];
  });
  if (inputChanged(pinned, current)) rows.unshift([text.input, inputOf(pinned), inputOf(current)]);
  return (
    <Card title={text.changed} area="changes">
      {rows.length + lines.length === 0 && <p className="muted">{text.nothingChanged}</p>}
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">{text.pinned}</th>
              <th scope="col">{text.current}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, before, after]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{before}</td>
                <td>
                  <strong>{after}</strong>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {lines.length > 0 && (
        <ul className="compare-lines mono" aria-label={text.code}>
          {lines.slice(0, SHOWN_LINES).map(({ side, line, text: code }, i) => (
            <li key={i} data-side={side}>
              <span className="visually-hidden">{side === "before" ? text.removed : text.added}</span>
              <span className="muted">{`${side === "before" ? "−" : "+"}${line}`}</span>
              <span>{code.trim()}</span>
            </li>
          ))}
        </ul>
      )}
      {lines.length > SHOWN_LINES && <p className="muted">{text.moreLines(lines.length - SHOWN_LINES)}</p>}
    </Card>
  );
}
