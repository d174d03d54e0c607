import { useState } from "react";
import { EXTENSIONS, languageIdOf, type Program, type SourceFile } from "../../../languages/program";
import { JOB_LANGUAGES } from "../../../languages/registry";
import { useCompilation } from "./useCompilation";
import { useTexts } from "../../ui/language";
import { Menu } from "../../ui/Menu";
import { HelpLink } from "../help/HelpLink";
import { type Editing, removeSourceFile } from "./editing";
import { texts } from "./texts";

interface SourceFilesProps extends Editing {
  shown: SourceFile;
  onShow(name: string): void;
}

const lastName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** A tab for each of a program's files, and the ways to add, rename and remove one. */
export function SourceFiles(props: SourceFilesProps) {
  const { program, shown, readOnly, onChange, onShow } = props;
  const text = useTexts(texts).files;
  const { diagnostics } = useCompilation(program);
  const { files } = program;
  const isAmbiguous = (path: string) => files.some(({ name }) => name !== path && lastName(name) === lastName(path));

  function save(name: string, changed: SourceFile[]) {
    onChange({
      ...program,
      files: changed,
      main: program.main === shown.name && !changed.includes(shown) ? name : program.main,
    });
    onShow(name);
  }

  return (
    <div className="code-bar code-files">
      <div role="group" aria-label={text.group}>
        {files.map(({ name }) => (
          <button
            key={name}
            className="mono"
            title={name}
            aria-pressed={name === shown.name}
            onClick={() => onShow(name)}
          >
            {isAmbiguous(name) ? name : lastName(name)}
            {diagnostics.some(({ file }) => file === name) && (
              <span className="code-fault" role="img" aria-label={text.faulty} />
            )}
          </button>
        ))}
      </div>
      {!readOnly && (
        <>
          <Menu label={text.add} small>
            {(close) => (
              <FileNameForm
                program={program}
                action={text.add}
                onName={(name) => (close(), save(name, [...files, { name, text: "" }]))}
              />
            )}
          </Menu>
          <Menu label={text.menu} small>
            {(close) => (
              <>
                <FileNameForm
                  program={program}
                  action={text.rename}
                  initial={shown.name}
                  onName={(name) => (close(), save(name, files.with(files.indexOf(shown), { ...shown, name })))}
                />
                {files.length > 1 && (
                  <button
                    className="button small code-remove"
                    onClick={() => (close(), removeSourceFile(props, shown))}
                  >
                    {text.remove}
                  </button>
                )}
              </>
            )}
          </Menu>
        </>
      )}
      <HelpLink to={program.language} className="button small quiet">
        {text.help(JOB_LANGUAGES[program.language].name)}
      </HelpLink>
    </div>
  );
}

interface FileNameFormProps {
  program: Program;
  action: string;
  initial?: string;
  onName(name: string): void;
}

/** A name with no ending gets the language's. */
function FileNameForm({ program, action, initial = "", onName }: FileNameFormProps) {
  const text = useTexts(texts).files;
  const [typed, setTyped] = useState(initial);
  const endings = EXTENSIONS[program.language];
  const given = typed
    .trim()
    .replaceAll("\\", "/")
    .replace(/(^|\/)[./]+/g, "$1");
  const name = lastName(given).includes(".") ? given : given + endings[0];
  const isTaken = name !== initial && program.files.some((file) => file.name === name);
  const refusal = isTaken ? text.taken : languageIdOf(name) !== program.language && text.ending(endings.join(", "));
  return (
    <form
      className="code-file-name"
      onSubmit={(event) => {
        event.preventDefault();
        onName(name);
      }}
    >
      <input
        className="field mono"
        aria-label={text.name}
        autoFocus
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button className="button" disabled={lastName(given) === "" || Boolean(refusal)}>
        {action}
      </button>
      {refusal && <p role="alert">{refusal}</p>}
    </form>
  );
}
