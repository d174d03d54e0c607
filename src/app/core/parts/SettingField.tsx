import { type ReactNode, useId, useState } from "react";
import type { Config } from "../../../engine/config/config";
import { type SettingName, SETTINGS } from "../../../engine/config/settings";
import { describeProblem } from "../../../wording/failure";
import { useLanguage, useTexts } from "../../ui/language";
import { applySettings, unsetSetting } from "../actions/settings";
import { useConfigInEffect } from "../run/inEffect";
import { formatSetting, readTyped, specOf } from "../settingValues";
import { useWorkspace } from "../state/store";
import { partTexts } from "../partTexts";
import { chosenSettings } from "../workspace/settingLayers";
import "./parts.css";

/** What the engine makes of a setting: the buffer is cut to whole slots, and no split is larger than a block. */
function valueIn(config: Config | null, key: string): unknown {
  if (key === SETTINGS.sortBytes.key) return config?.ringBytes;
  if (key === SETTINGS.splitMaxSize.key) return config?.splitSize;
  const name = (Object.keys(SETTINGS) as SettingName[]).find((known) => SETTINGS[known].key === key);
  return name && config?.[name];
}

/** A label, a field and what there is to say of its value. An empty field shows in grey the value that will run. */
export function SettingField({ settingKey: key, label }: { settingKey: string; label: ReactNode }) {
  const text = useTexts(partTexts).settings;
  const language = useLanguage();
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const chosen = useWorkspace(({ setup }) => new Map(Object.entries(chosenSettings(setup.settings))).get(key));
  const inEffect = valueIn(useConfigInEffect(), key);
  const spec = specOf(key);
  const value = chosen === undefined ? undefined : spec?.parse(chosen);
  const refused = chosen !== undefined && spec?.allowed && value === undefined;
  const shown = typeof inEffect === "number" ? formatSetting(key, inEffect) : String(inEffect ?? "");

  function commit() {
    if (typed === null) return;
    setTyped(null);
    if (typed.trim() === "") unsetSetting(key);
    else if (typed !== chosen) applySettings("user", { [key]: readTyped(key, typed) });
  }

  return (
    <>
      <label htmlFor={id}>{label}</label>
      {typeof spec?.fallback === "boolean" ? (
        <input
          id={id}
          type="checkbox"
          checked={Boolean(value ?? inEffect ?? spec.fallback)}
          onChange={({ target }) => applySettings("user", { [key]: String(target.checked) })}
        />
      ) : (
        <input
          id={id}
          className="field"
          value={typed ?? chosen ?? ""}
          placeholder={shown}
          aria-invalid={Boolean(refused)}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={commit}
          onKeyDown={(event) => event.key === "Enter" && commit()}
        />
      )}
      {refused && (
        <p role="alert" className="setting-note">
          {describeProblem({ code: "badSetting", key, value: chosen, allowed: spec.allowed! }, language)}
        </p>
      )}
      {typeof value === "number" && shown !== "" && value !== inEffect && (
        <p className="setting-note">{text.runsAs(shown)}</p>
      )}
    </>
  );
}
