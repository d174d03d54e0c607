import { useLayoutEffect, useRef, useState } from "react";
import { LANGUAGE_NAMES, LANGUAGES } from "../../../wording/language";
import { closeHelp, type HelpVisit } from "../../core/address/history";
import { preferLanguage } from "../../core/storage/preferences";
import { Icon } from "../../ui/Icon";
import { useLanguage, useTexts } from "../../ui/language";
import { Article } from "./Article";
import { Contents } from "./Contents";
import { type Manual, pageAt } from "./manual";
import { SearchResults } from "./SearchResults";
import { texts } from "./texts";
import "./article.css";
import "./help.css";

/** The manual lies over the page, which stays just as it was. */
export function HelpDialog({ manual, visit }: { manual: Manual; visit: HelpVisit }) {
  const text = useTexts(texts);
  const other = LANGUAGES[(LANGUAGES.indexOf(useLanguage()) + 1) % LANGUAGES.length];
  const dialog = useRef<HTMLDialogElement>(null);
  const [scrolled] = useState(() => new Map<string, number>());
  const [query, setQuery] = useState("");
  // On a narrow screen the results cover the article, until a link leads on from the place where they were asked for.
  const [searchedAt, setSearchedAt] = useState<HelpVisit>();
  const hasQuery = query.trim() !== "";
  const page = pageAt(manual, visit.place) ?? manual.contents;

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing gives the focus back to where it was.
    return () => element.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className="help card"
      aria-label={text.title}
      data-searching={(hasQuery && searchedAt === visit) || undefined}
      onClose={({ currentTarget }) => !currentTarget.open && closeHelp()}
      onClick={({ target, currentTarget }) => target === currentTarget && closeHelp()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className="help-bar">
        <a className="button quiet" href="#help=" onClick={() => setQuery("")}>
          {text.contents}
        </a>
        <input
          type="search"
          className="field"
          aria-label={text.search}
          placeholder={text.search}
          maxLength={200}
          value={query}
          onFocus={() => setSearchedAt(visit)}
          onChange={({ target }) => (setQuery(target.value), setSearchedAt(visit))}
          onKeyDown={({ key, nativeEvent }) => {
            if (key !== "Enter" || nativeEvent.isComposing) return;
            dialog.current!.querySelector<HTMLElement>(".help-hits a")?.click();
          }}
        />
        <button className="button quiet help-print" onClick={() => print()}>
          {text.print}
        </button>
        <button className="button quiet" lang={other} onClick={() => void preferLanguage(other)}>
          {LANGUAGE_NAMES[other].name}
        </button>
        <button className="button quiet" aria-label={text.close} onClick={closeHelp}>
          <Icon name="close" />
        </button>
      </div>
      {hasQuery && <SearchResults manual={manual} query={query} shown={visit.place} />}
      {!hasQuery && page !== manual.contents && <Contents manual={manual} shown={page} />}
      <Article manual={manual} page={page} visit={visit} scrolled={scrolled} />
    </dialog>
  );
}
