import { clip } from "../../../engine/clip";
import type { TestFile } from "../../../exercises/exercise";
import { judgeTexts } from "../../../exercises/judge/texts";
import { countLines, firstLines } from "../../../exercises/lines";
import { useTexts } from "../../ui/language";
import "./listing.css";

const SHOWN = { files: 4, lines: 10, characters: 200 };

interface ListingProps {
  title: string;
  rows: string[];
  /** If there are more than these. */
  count?: number;
  isWrong?: boolean;
}

/** The first few lines of a file or an output, with its tabs and trailing spaces made visible. */
export function Listing({ title, rows, count = rows.length, isWrong }: ListingProps) {
  const text = useTexts(judgeTexts);
  const shown = rows.slice(0, SHOWN.lines);
  return (
    <figure className="listing" data-wrong={isWrong}>
      <figcaption>{title}</figcaption>
      <pre tabIndex={0}>
        {shown
          .map((row) => clip(row, SHOWN.characters))
          .join("\n")
          .split(/(\t| (?= *$))/m)
          .map((part, i) =>
            i % 2 ? (
              <span key={i} className={part === " " ? "listing-space" : "listing-tab"}>
                {part}
              </span>
            ) : (
              part
            ),
          )}
      </pre>
      {count > shown.length && <p className="muted">{text.more(count - shown.length)}</p>}
    </figure>
  );
}

export function InputListings({ files }: { files: TestFile[] }) {
  const text = useTexts(judgeTexts);
  return (
    <>
      {files.slice(0, SHOWN.files).map(({ name, text }) => (
        <Listing key={name} title={name} rows={firstLines(text, SHOWN.lines)} count={countLines(text)} />
      ))}
      {files.length > SHOWN.files && <p className="muted">{text.moreFiles(files.length - SHOWN.files)}</p>}
    </>
  );
}
