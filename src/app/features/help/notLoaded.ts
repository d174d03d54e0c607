import { closeHelp } from "../../core/address/history";
import { notify } from "../../core/notices";
import { texts } from "../../core/texts";

export function notLoaded(): void {
  closeHelp();
  notify("opening", (language) => texts[language].helpNotLoaded);
}
