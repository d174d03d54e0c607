import { useState } from "react";
import { unreadByStreaming } from "../../../languages/python/runtime/step";
import { pastedFlags, shellLine, shellWords } from "../../../languages/python/streaming/commandLine";
import { flagsOf, ROLES } from "../../../languages/python/streaming/commands";
import { type Flag, groupFlags, parseFlags, wordsOf } from "../../../languages/python/streaming/flags";
import { settingNotes } from "../../../wording/settingNotes";
import { useTexts } from "../../ui/language";
import type { Editing } from "./editing";
import { texts } from "./texts";

const isRole = ({ name }: Flag) => ROLES.some((role) => name === `-${role}`);

/** Only flags that are typed out count, since `parseFlags` throws at the others. */
function unreadIn(flags: Flag[]): string[] {
  const defining = flags.filter(({ name, values }) => ["-D", "-jobconf"].includes(name) && values[0]?.indexOf("=") > 0);
  return unreadByStreaming(parseFlags(wordsOf(defining)).settings);
}

/** The flags of `mapred streaming`. A whole command that is pasted into any field fills them all. */
export function StreamingForm({ program, readOnly, onChange, onRun }: Editing) {
  const text = useTexts(texts).streaming;
  const notes = useTexts(settingNotes);
  const [typed, setTyped] = useState<{ label: string; value: string } | null>(null);
  const flags = groupFlags(flagsOf(program));
  const commands = ROLES.map((role) => ({
    name: `-${role}`,
    values: [flags.findLast(({ name }) => name === `-${role}`)?.values[0] ?? ""],
  }));
  const others = wordsOf(flags.filter((flag) => !isRole(flag)));

  function save(newCommands: Flag[], newOthers: string[]): void {
    // An empty mapper stays, or the files' names would fill the form again.
    const given = newCommands.filter(({ name, values }) => values[0] || name === "-mapper");
    onChange({ ...program, args: [...wordsOf(given), ...newOthers] });
  }

  function field(label: string, value: string, hint: string, change: (value: string) => void) {
    return (
      <label key={label}>
        {label}
        <input
          className="field mono"
          spellCheck={false}
          readOnly={readOnly}
          placeholder={hint}
          value={typed?.label === label ? typed.value : value}
          onChange={({ target }) => {
            setTyped({ label, value: target.value });
            change(target.value);
          }}
          onPaste={(event) => {
            const args = readOnly ? null : pastedFlags(event.clipboardData.getData("text"));
            if (!args) return;
            event.preventDefault();
            setTyped(null);
            onChange({ ...program, args });
          }}
          onBlur={() => setTyped(null)}
          onKeyDown={({ key }) => key === "Enter" && onRun()}
        />
      </label>
    );
  }

  return (
    <div className="code-start code-streaming" role="group" aria-label={text.group}>
      {ROLES.map((role, i) =>
        field(text[role], commands[i].values[0], role === "mapper" ? "python3 mapper.py" : text.none, (value) =>
          save(commands.with(i, { ...commands[i], values: [value] }), others),
        ),
      )}
      {field(text.flags, shellLine(others), text.flagsHint, (value) => save(commands, shellWords(value)))}
      {unreadIn(flags).map((key) => (
        <p key={key} className="muted">
          {notes.unread(key)}
        </p>
      ))}
    </div>
  );
}
