import { useEffect, useState } from "react";
import manuals from "virtual:manual";
import type { Language } from "../../../wording/language";
import { closeHelp, type HelpVisit, useHelp } from "../../core/address/history";
import { notify } from "../../core/notices";
import { pause } from "../../core/stepping/playback";
import { texts } from "../../core/texts";
import { useLanguage } from "../../ui/language";

async function load(language: Language) {
  const [{ HelpDialog }, { default: manual }] = await Promise.all([import("./HelpDialog"), manuals[language]()]);
  return { HelpDialog, manual };
}

export function Help() {
  const { visit } = useHelp();
  return visit && <OpenHelp visit={visit} />;
}

/** What has been loaded stays on screen until the other language arrives. */
function OpenHelp({ visit }: { visit: HelpVisit }) {
  const language = useLanguage();
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof load>>>();
  useEffect(() => pause(), []);
  useEffect(() => {
    let wanted = true;
    load(language).then(
      (parts) => wanted && setLoaded(parts),
      () => {
        closeHelp();
        notify("opening", (language) => texts[language].helpNotLoaded);
      },
    );
    return () => void (wanted = false);
  }, [language]);
  return loaded && <loaded.HelpDialog manual={loaded.manual} visit={visit} />;
}
