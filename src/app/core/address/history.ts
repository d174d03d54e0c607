// The only module that writes the address or the browser's history.
import { create } from "zustand";
import { turningTo } from "../actions/lesson";
import { openWorkspace, ownWorkspace } from "../actions/open";
import { EMBED } from "../embedding";
import { currentWorkspace } from "../state/store";
import { rememberInput } from "../storage/inputFiles";
import { shelvedWorkspace } from "../storage/workspaces";
import { atDesk, sameValue, withView } from "../workspace/changes";
import type { Desk, Tab, Workspace } from "../workspace/workspace";
import { addressOf, deskIn, namesWork, parseAddress, workspaceAt } from "./format";

/** What Back and Forward move between. A place names its workspace and holds no copy, so going back undoes no work. */
interface Place {
  workspace: string;
  tab: Tab;
  clusterOpen: boolean;
  stop: number | null;
  desk?: Desk;
}

interface Entry {
  place: Place;
  /** `addressOf` the workspace. Until that changes, the address stays as it was typed or sent. */
  address: string;
  /** Set where the manual lies over the place: how many entries back the place itself is. */
  helpDepth?: number;
}

export interface HelpVisit {
  /** A place in the manual. */
  place: string;
  /** It was reached by Back or Forward. */
  returning: boolean;
}

/** Browsers keep 50 entries, and closing the manual has to find the one beneath it. */
const MOST_HELP_ENTRIES = 30;

export const usePresenting = create(() => ({ on: false }));
export const useHelp = create<{ visit: HelpVisit | null }>(() => ({ visit: null }));

/** Counts the addresses that have been opened, so that a slow one can tell when it has been overtaken. */
let visits = 0;
/** It is the address that is changing the workspace. */
let opening = false;
/** The entry that the tab is at, or has just left. */
let latest: Entry | null = null;

const currentEntry = () => history.state as Entry | null;
const urlOf = (hash: string) => location.pathname + location.search + (hash && `#${hash}`);

function write(how: "pushState" | "replaceState", entry: Entry | null, hash: string): void {
  history[how]((latest = entry), "", urlOf(hash));
}

function partsWithout(key: string): string[] {
  return location.hash
    .slice(1)
    .split("&")
    .filter((part) => part.split("=")[0] !== key);
}

function placeOf({ id, view, lesson }: Workspace): Place {
  // A lesson's stop says for itself whether the cluster is shown.
  const clusterOpen = !lesson && view.clusterOpen;
  return { workspace: id, tab: view.tab, clusterOpen, stop: lesson?.stop ?? null, desk: view.desk };
}

function at(workspace: Workspace, { tab, clusterOpen, stop, desk }: Place): Workspace {
  if (stop === null) return withView(workspace, { tab, clusterOpen, desk });
  const shown = withView(workspace, { tab });
  return stop === workspace.lesson?.stop ? shown : turningTo(shown, stop);
}

/** An embed leaves its address alone, because its history is that of the page around it. */
export function writeAddress(): void {
  const before = currentEntry();
  if (opening || EMBED !== null || before?.helpDepth) return;
  const workspace = currentWorkspace();
  const entry: Entry = { place: placeOf(workspace), address: addressOf(workspace) };
  const parts = !before || before.address === entry.address ? partsWithout("present") : [entry.address];
  const hash = [...parts, usePresenting.getState().on && "present"].filter(Boolean).join("&");
  if (sameValue(entry, before) && hash === location.hash.slice(1)) return;
  if (workspace.setup.input && !workspace.lesson) rememberInput(workspace.setup.input);
  write(before && !sameValue(before.place, entry.place) ? "pushState" : "replaceState", entry, hash);
}

/** Lays a place of the manual over the page. `typed` says that the browser has already added an entry for it. */
export function openHelp(place: string, typed = false): void {
  if (!latest) return;
  const depth = latest.helpDepth ?? 0;
  const stays = (depth > 0 && useHelp.getState().visit?.place === place) || (!typed && depth >= MOST_HELP_ENTRIES);
  write(
    stays || typed ? "replaceState" : "pushState",
    { ...latest, helpDepth: depth + (stays ? 0 : 1) },
    `help=${place}`,
  );
  useHelp.setState({ visit: { place, returning: false } });
}

export function closeHelp(): void {
  if (!useHelp.getState().visit) return;
  useHelp.setState({ visit: null });
  history.go(-latest!.helpDepth!);
}

export function setPresenting(on: boolean): void {
  usePresenting.setState({ on });
  writeAddress();
}

/** Shows what the browser has arrived at: a place that this tab has been in, or else a new address. */
export async function readAddress(openLesson: (name: string) => Promise<void>): Promise<void> {
  const address = parseAddress(location.hash);
  if ((address.embed ?? null) !== EMBED) return location.reload();
  const { help } = address;
  const [left, entry] = [latest, currentEntry()];
  if (left && !entry && help !== undefined && Object.keys(address).length === 1) return openHelp(help, true);

  latest = entry;
  useHelp.setState({ visit: entry?.helpDepth ? { place: help!, returning: true } : null });
  if (!entry?.helpDepth) usePresenting.setState({ on: EMBED === null && address.present !== undefined });
  // A move into, within or out of the manual leaves the page beneath it alone.
  if ((left?.helpDepth ?? entry?.helpDepth) && sameValue(left?.place, entry?.place)) return writeAddress();

  const visit = ++visits;
  opening = true;
  try {
    const known = entry && shelvedWorkspace(entry.place.workspace);
    if (known) return void openWorkspace(at(known, entry.place));

    write("replaceState", null, partsWithout("help").join("&"));
    const desk = deskIn(address);
    const named = (address.lesson ?? desk) && visit > 1 && !namesWork(address) ? null : await workspaceAt(address);
    if (visit !== visits) return;
    // Behind a message, a first visit gets the example, and a later one keeps what it had.
    void openWorkspace(desk ? atDesk(named ?? ownWorkspace(), desk) : (named ?? currentWorkspace()));
    if (address.lesson) await openLesson(address.lesson);
  } finally {
    if (visit === visits) {
      opening = false;
      writeAddress();
      // An address that brings both gets an entry for the page, and then one for the manual.
      if (help !== undefined && !latest?.helpDepth) openHelp(help);
    }
  }
}

/** Leaves behind the address and the tab's place, so that what they hold is not run again. */
export function startAfresh(): void {
  history.replaceState(null, "", location.pathname);
  location.reload();
}
