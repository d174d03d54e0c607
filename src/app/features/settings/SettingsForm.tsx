import { useState } from "react";
import { SETTINGS, unreadKeys } from "../../../engine/config/settings";
import { settingNotes } from "../../../wording/settingNotes";
import { applySettings, chooseScaling, clearSettings, unsetSetting } from "../../core/actions/settings";
import { settingPlace } from "../../core/help/address";
import { HelpLink } from "../../core/help/HelpLink";
import { SettingField } from "../../core/parts/SettingField";
import { FIELDS, readTyped } from "../../core/settingValues";
import { useWorkspace } from "../../core/state/store";
import { partTexts } from "../../core/partTexts";
import { chosenSettings, originOf } from "../../core/workspace/settingLayers";
import { useTexts } from "../../ui/language";
import { formTexts } from "./formTexts";
import "./settings.css";

export function SettingsForm() {
  const text = useTexts(formTexts);
  const names = useTexts(partTexts).settings;
  const { settings, unscaled } = useWorkspace(({ setup }) => setup);
  const fields = new Map([
    ...FIELDS.map((name) => [SETTINGS[name].key, names.fields[name]] as const),
    [SETTINGS.combiner.key, names.combiner],
  ]);
  const chosen = chosenSettings(settings);
  const notes = useTexts(settingNotes);
  const unread = unreadKeys(chosen);
  return (
    <div className="settings">
      <div className="switch" role="group" aria-label={text.sizes}>
        <button aria-pressed={!unscaled} onClick={() => chooseScaling(true)}>
          {text.scaled}
        </button>
        <button aria-pressed={Boolean(unscaled)} onClick={() => chooseScaling(false)}>
          {text.hadoop}
        </button>
      </div>
      <p className="muted">
        {unscaled === "job" ? text.ownProgramNote : unscaled ? text.hadoopNote : text.scaledNote}{" "}
        <HelpLink to="settings/scaled-sizes" />
      </p>
      {[...fields].map(([key, name]) => (
        <div className="setting" key={key}>
          <SettingField
            settingKey={key}
            label={
              <>
                {name}
                <HelpLink to={settingPlace(key)} className="link setting-key mono muted">
                  {key}
                </HelpLink>
              </>
            }
          />
          <OriginNote settingKey={key} />
        </div>
      ))}
      {Object.entries(chosen)
        .filter(([key]) => !fields.has(key))
        .map(([key, value]) => (
          <div className="setting" key={key}>
            <code className="truncate">
              {key}={value}
            </code>
            <button className="button small" onClick={() => unsetSetting(key)}>
              {text.remove}
            </button>
            {unread.includes(key) && <p className="setting-note">{notes.unread(key)}</p>}
            <OriginNote settingKey={key} />
          </div>
        ))}
      <OtherSetting />
      <div className="setting">
        <button className="button small" disabled={Object.keys(chosen).length === 0} onClick={clearSettings}>
          {text.reset}
        </button>
        <HelpLink to="settings">{text.all}</HelpLink>
      </div>
    </div>
  );
}

function OriginNote({ settingKey }: { settingKey: string }) {
  const text = useTexts(formTexts);
  const origin = useWorkspace(({ setup }) => originOf(setup.settings, settingKey));
  return origin && origin !== "user" && <p className="setting-note">{text.origins[origin]}</p>;
}

function OtherSetting() {
  const text = useTexts(formTexts);
  const [typed, setTyped] = useState("");
  const [, key, value] = /^\s*([^=＝]+?)\s*[=＝](.*)$/.exec(typed) ?? [];
  return (
    <form
      className="setting"
      onSubmit={(event) => {
        event.preventDefault();
        applySettings("user", { [key]: readTyped(key, value) });
        setTyped("");
      }}
    >
      <input
        className="field mono wide"
        aria-label={text.other}
        placeholder={text.otherHint}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <button className="button small" disabled={!key}>
        {text.add}
      </button>
    </form>
  );
}
