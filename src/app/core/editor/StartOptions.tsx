import { useState } from "react";
import { useCompilation } from "./useCompilation";
import { useTexts } from "../../ui/language";
import type { Editing } from "./editing";
import { texts } from "./texts";

/** Quotes keep a space within an argument. A backslash is itself, as in a Windows path. */
function splitArguments(line: string): string[] {
  return Array.from(line.matchAll(/(?:"[^"]*"|'[^']*'|\S)+/g), ([word]) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"),
  );
}

function joinArguments(args: string[]): string {
  return args
    .map((word) => (/^[^\s"']+$/.test(word) ? word : word.includes('"') ? `'${word}'` : `"${word}"`))
    .join(" ");
}

/** Where a program starts, and what its driver is given. A lone job has no use for either. */
export function StartOptions({ program, readOnly, onChange, onRun, given }: Editing & { given?: string[] }) {
  const text = useTexts(texts).start;
  const { mains } = useCompilation(program);
  const [typed, setTyped] = useState<string | null>(null);
  const takesArguments =
    program.language !== "typescript" || program.args || program.files.some(({ text }) => /\bargs\b/.test(text));
  if (mains.length < 2 && !takesArguments) return null;
  return (
    <div className="code-start">
      {mains.length > 1 && (
        <label>
          {text.main}
          <select
            className="field mono"
            disabled={readOnly}
            value={mains.find((main) => main === program.main) ?? ""}
            onChange={({ target }) => onChange({ ...program, main: target.value })}
          >
            <option value="" disabled>
              {text.choose}
            </option>
            {mains.map((main) => (
              <option key={main}>{main}</option>
            ))}
          </select>
        </label>
      )}
      <label>
        {text.args}
        <input
          className="field mono"
          spellCheck={false}
          readOnly={readOnly}
          placeholder={given?.length && !program.args ? joinArguments(given) : text.argsHint}
          value={typed ?? joinArguments(program.args ?? [])}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange({ ...program, args: target.value.trim() ? splitArguments(target.value) : undefined });
          }}
          onBlur={() => setTyped(null)}
          onKeyDown={({ key }) => key === "Enter" && onRun()}
        />
      </label>
    </div>
  );
}
