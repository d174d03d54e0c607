import { openHelp } from "../address/history";
import { EMBED } from "../embedding";
import type { HelpPlace } from "./places";

/** An anchor's attributes. The manual opens over the page, but an embed has no room for it. */
export function helpAnchor(place: HelpPlace): { href: string; target?: string } {
  return { href: `#help=${place}`, ...(EMBED !== null && { target: "_blank" }) };
}

/** Takes any plain click on a link to the manual. Left to the browser, it would close an open dialog. */
export function followHelpLink(event: MouseEvent): void {
  const link = (event.target as Element).closest?.<HTMLAnchorElement>("a[href^='#help=']:not([target])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  openHelp(link.hash.slice("#help=".length));
}

export const settingPlace = (key: string) => `settings/${key}` as HelpPlace;
