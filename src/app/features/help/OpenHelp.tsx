import { useEffect, useState } from "react";
import manuals from "virtual:manual";
import type { HelpVisit } from "../../core/address/history";
import { pause } from "../../core/stepping/playback";
import { useLanguage } from "../../ui/language";
import { HelpDialog } from "./HelpDialog";
import type { Manual } from "./manual";
import { notLoaded } from "./notLoaded";

/** What has been loaded stays on screen until the other language arrives. */
export function OpenHelp({ visit }: { visit: HelpVisit }) {
  const language = useLanguage();
  const [manual, setManual] = useState<Manual>();
  useEffect(() => pause(), []);
  useEffect(() => {
    let wanted = true;
    manuals[language]().then((loaded) => wanted && setManual(loaded.default), notLoaded);
    return () => void (wanted = false);
  }, [language]);
  return manual && <HelpDialog manual={manual} visit={visit} />;
}
