import { useTexts } from "../../ui/language";
import type { Manual, Page } from "./manual";
import { texts } from "./texts";

/** Every page, and the main headings of the one that is shown. */
export function Contents({ manual, shown }: { manual: Manual; shown: Page }) {
  const text = useTexts(texts);
  const headings = shown.sections.filter(({ depth }) => depth === 2);
  return (
    <nav className="help-side help-contents" aria-label={text.contents}>
      {manual.parts.map(({ title, pages }) => (
        <div key={title}>
          <p>{title}</p>
          <ul>
            {pages.map((page) => (
              <li key={page.id}>
                <a href={`#help=${page.id}`} aria-current={page === shown ? "page" : undefined}>
                  {page.sections[0].title}
                </a>
                {page === shown &&
                  headings.map(({ place, title }) => (
                    <a key={place} href={`#help=${place}`} className="help-heading">
                      {title}
                    </a>
                  ))}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
