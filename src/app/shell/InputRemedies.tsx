import { isHidden } from "../../runtime/input/names";
import type { Failure } from "../../runtime/problems";
import { defineTexts } from "../../wording/language";
import { useTexts } from "../state/preferences";
import { start, useSession } from "../state/session";
import { chooseDecoding } from "./takeFiles";
import "./input.css";

const texts = defineTexts(
  {
    question: "Which of these reads right? Your UTF-8 files stay as they are.",
    names: {
      gb18030: "Simplified Chinese (GBK, GB18030)",
      "windows-1252": "Western European (Windows-1252)",
      big5: "Traditional Chinese (Big5)",
      shift_jis: "Japanese (Shift JIS)",
      "euc-kr": "Korean (EUC-KR)",
      "windows-1251": "Cyrillic (Windows-1251)",
    } as Record<string, string>,
    replace: "Replace the bad bytes, as Hadoop does",
    without: (file: string) => `Run without ${file}`,
  },
  {
    question: "下面哪一行读起来是对的？其他 UTF-8 文件不受影响。",
    names: {
      gb18030: "简体中文（GBK、GB18030）",
      "windows-1252": "西欧语言（Windows-1252）",
      big5: "繁体中文（Big5）",
      shift_jis: "日文（Shift JIS）",
      "euc-kr": "韩文（EUC-KR）",
      "windows-1251": "西里尔字母（Windows-1251）",
    },
    replace: "像 Hadoop 那样替换无效字节",
    without: (file) => `去掉 ${file} 再运行`,
  },
);

const REFUSALS = ["wrongFormat", "notText", "notUtf8", "badEncoding", "damagedArchive", "lockedArchive"];

/** Ways on from a refused file: another encoding, chosen by how it looks, or the other files alone. */
export default function InputRemedies({ failure: { problem, previews = [] } }: { failure: Failure }) {
  const text = useTexts(texts);
  const files = useSession(({ setup }) => setup.files) ?? [];
  const refused = REFUSALS.includes(problem.code) && "file" in problem ? problem.file : "";
  const others = files.filter(({ name }) => name !== refused);
  return (
    <div className="input-remedies">
      {previews.length > 0 && (
        <>
          <p>{text.question}</p>
          <ul>
            {previews.map((preview) => (
              <li key={`${preview.encoding} ${preview.replace}`}>
                <button className="button" onClick={() => chooseDecoding(preview)}>
                  <span>
                    {preview.replace ? text.replace : (text.names[preview.encoding] ?? preview.encoding.toUpperCase())}
                  </span>
                  <samp className="mono truncate">{preview.text}</samp>
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
      {others.some(({ name }) => !isHidden(name)) && others.length === files.length - 1 && (
        <button className="button" onClick={() => void start({ files: others })}>
          <span className="truncate">{text.without(refused)}</span>
        </button>
      )}
    </div>
  );
}
