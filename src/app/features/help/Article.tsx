import { useEffect, useRef } from "react";
import type { HelpVisit } from "../../core/address/history";
import { useLanguage, useTexts } from "../../ui/language";
import { type Manual, type Page, pageAt, pagesOf, type Section } from "./manual";
import { texts } from "./texts";

interface ArticleProps {
  manual: Manual;
  page: Page;
  visit: HelpVisit;
  /** How far each place had been scrolled when it was left. */
  scrolled: Map<string, number>;
}

export function Article({ manual, page, visit, scrolled }: ArticleProps) {
  const text = useTexts(texts);
  const language = useLanguage();
  const article = useRef<HTMLElement>(null);
  const pages = pagesOf(manual);
  const next = pages.at(pages.indexOf(page) + 1);
  const key = `${page.language} ${visit.place}`;

  useEffect(() => {
    const scroller = article.current!;
    const places = scroller.querySelectorAll<HTMLElement>("[data-place]");
    const target = [...places].find(({ dataset }) => dataset.place === visit.place && visit.place !== page.id);
    target?.classList.add("help-target");
    scroller.scrollTop = 0;
    if (visit.returning && scrolled.has(key)) scroller.scrollTop = scrolled.get(key)!;
    else target?.scrollIntoView({ block: target.matches("tr") ? "center" : "start" });
    scroller.focus({ preventScroll: true });
    return () => target?.classList.remove("help-target");
  }, [page, visit, scrolled, key]);

  return (
    <article
      ref={article}
      className="help-article"
      aria-label={page.sections[0].title}
      tabIndex={0}
      onScroll={({ currentTarget }) => scrolled.set(key, currentTarget.scrollTop)}
    >
      {!pageAt(manual, visit.place) && <p className="help-note">{text.missing}</p>}
      {page.language !== language && <p className="help-note">{text.untranslated}</p>}
      <div
        className={page === manual.contents ? "help-parts" : undefined}
        lang={page.language === language ? undefined : page.language}
      >
        {page.sections.map((section, i) => (
          <PageSection key={`${page.id} ${i}`} section={section} />
        ))}
      </div>
      {next && page !== manual.contents && (
        <a className="help-next" href={`#help=${next.id}`}>
          {next.sections[0].title} →
        </a>
      )}
    </article>
  );
}

function PageSection({ section: { place, depth, title, html } }: { section: Section }) {
  const Heading = `h${depth}` as "h1" | "h2" | "h3";
  return (
    <section>
      <Heading data-place={place}>{place ? <a href={`#help=${place}`}>{title}</a> : title}</Heading>
      {/* The build made this from docs/, so it holds no user's text. */}
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
