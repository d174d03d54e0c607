import type { LanguageId } from "../../../languages/program";
import { JOB_LANGUAGES } from "../../../languages/registry";
import { useTexts } from "../../ui/language";
import { texts } from "./texts";

interface LanguageSwitchProps {
  chosen: LanguageId;
  /** All of them, unless this says otherwise. */
  offers?(language: LanguageId): boolean;
  onChoose(language: LanguageId): void;
}

export function LanguageSwitch({ chosen, offers = () => true, onChoose }: LanguageSwitchProps) {
  const text = useTexts(texts);
  const offered = Object.values(JOB_LANGUAGES).filter(({ id }) => id === chosen || offers(id));
  if (offered.length < 2) return null;
  return (
    <div className="switch" role="group" aria-label={text.language}>
      {offered.map(({ id, name }) => (
        <button key={id} type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {name}
        </button>
      ))}
    </div>
  );
}
