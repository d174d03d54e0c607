import type { ReactNode } from "react";
import { SETTINGS } from "../../engine/job/settings";
import { IN_MEMORY } from "../../runtime/browser/folders";
import { defineTexts } from "../../wording/language";
import { formatCount } from "../../wording/numbers";
import { useTexts } from "../state/preferences";
import { useSession } from "../state/session";
import { Menu } from "../ui/Menu";
import { chooseDecoding } from "./takeFiles";
import "./input.css";

const texts = defineTexts(
  {
    skipped: (count: string) => `${count} skipped`,
    whySkipped: "Hadoop skips names that start with _ or a dot. Rename a file to have it read.",
    decoded: (encoding: string) => `Read as ${encoding}`,
    whyDecoded: "These files are not UTF-8, so they were read in the encoding that you chose.",
    replaced: "Bad bytes replaced",
    whyReplaced: "Bytes that could not be read became �, as in Hadoop. Words that held them are counted wrongly.",
    again: "Choose again",
    more: (count: string) => `and ${count} more`,
    memory: "Working in memory",
    whyMemory:
      "This window cannot keep temporary files on disk, so a large input may not fit. " +
      "For one, use a window that is not private, over https or on localhost.",
  },
  {
    skipped: (count) => `已跳过 ${count} 项`,
    whySkipped: "Hadoop 会跳过以下划线或点开头的名字。要读取某个文件，请先给它改名。",
    decoded: (encoding) => `按 ${encoding} 读取`,
    whyDecoded: "这些文件不是 UTF-8，已按你选择的编码读取。",
    replaced: "已替换无效字节",
    whyReplaced: "读不出的字节已像 Hadoop 那样替换为 �，含有这些字节的词会统计得不准。",
    again: "重新选择",
    more: (count) => `还有 ${count} 项`,
    memory: "仅使用内存",
    whyMemory:
      "这个窗口不能把临时文件存到磁盘上，较大的输入可能放不下。处理大文件时，请在非无痕窗口中通过 https 或 localhost 打开。",
  },
);

const NAMES_SHOWN = 100;

/** What the latest run did with its input that its numbers do not show. */
export function InputNotes() {
  const text = useTexts(texts);
  const run = useSession(({ run, status }) => (status.phase === "finished" ? run : null));
  if (!run?.notes) return null;
  const { skipped, decoded } = run.notes;
  const config = run.jobs[0]?.plan.config;
  const chosen = [SETTINGS.encoding, SETTINGS.replaceBadBytes].some(({ key }) => key in run.setup.settings);
  const again = chosen && (
    <button className="button small" onClick={() => chooseDecoding(null)}>
      {text.again}
    </button>
  );
  return (
    <>
      {skipped.length > 0 && (
        <Note label={text.skipped(formatCount(skipped.length))} reason={text.whySkipped} names={skipped} />
      )}
      {config && decoded.length > 0 && (
        <Note label={text.decoded(config.encoding.toUpperCase())} reason={text.whyDecoded} names={decoded}>
          {again}
        </Note>
      )}
      {config?.replaceBadBytes && (
        <Note label={text.replaced} reason={text.whyReplaced}>
          {again}
        </Note>
      )}
      {run.folder === IN_MEMORY && <Note label={text.memory} reason={text.whyMemory} />}
    </>
  );
}

function Note(props: { label: string; reason: string; names?: string[]; children?: ReactNode }) {
  const text = useTexts(texts);
  const { label, reason, names = [], children } = props;
  return (
    <div className="input-note">
      <Menu label={label} small>
        {() => (
          <div className="input-note-body" tabIndex={0}>
            <p>{reason}</p>
            {names.length > 0 && (
              <ul className="mono">
                {names.slice(0, NAMES_SHOWN).map((name, i) => (
                  <li key={i}>{name}</li>
                ))}
                {names.length > NAMES_SHOWN && <li>{text.more(formatCount(names.length - NAMES_SHOWN))}</li>}
              </ul>
            )}
            {children}
          </div>
        )}
      </Menu>
    </div>
  );
}
