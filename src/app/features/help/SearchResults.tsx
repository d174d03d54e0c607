import { useMemo } from "react";
import { useTexts } from "../../ui/language";
import type { Manual } from "./manual";
import { indexManual } from "./search";
import { texts } from "./texts";

export function SearchResults({ manual, query, shown }: { manual: Manual; query: string; shown: string }) {
  const text = useTexts(texts);
  const search = useMemo(() => indexManual(manual), [manual]);
  const hits = search(query);
  return (
    <nav className="help-side help-hits" aria-label={text.results}>
      <p role="status" className="muted">
        {hits.length === 0 && text.nothing}
      </p>
      {hits.map(({ place, page, title, excerpt }) => (
        <a key={place} href={`#help=${place}`} aria-current={place === shown || undefined}>
          {page !== title && <small>{page}</small>}
          <strong>{title.split(/(?<=\.)/).flatMap((piece, i) => [piece, <wbr key={i} />])}</strong>
          <span>{excerpt.map((piece, i) => (i % 2 === 1 ? <mark key={i}>{piece}</mark> : piece))}</span>
        </a>
      ))}
    </nav>
  );
}
