import type { Texts } from "../../../wording/language";
import { useTexts } from "../../ui/language";

/** A lesson's or an exercise's text, in the language of the page. */
export function Prose({ text }: { text: Texts<string> }) {
  return <Markup text={useTexts(text)} />;
}

/** `Code` and **bold** are the only markup, and nothing in the text becomes HTML. */
export function Markup({ text }: { text: string }) {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, i) => {
    if (i % 2 === 0) return part;
    return part[0] === "`" ? <code key={i}>{part.slice(1, -1)}</code> : <b key={i}>{part.slice(2, -2)}</b>;
  });
}
