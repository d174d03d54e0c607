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
}

export const usePresenting = create(() => ({ on: false }));

/** Counts the addresses that have been opened, so that a slow one can tell when it has been overtaken. */
let visits = 0;
/** It is the address that is changing the workspace. */
let opening = false;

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
  if (opening || EMBED !== null) return;
  const workspace = currentWorkspace();
  const entry: Entry = { place: placeOf(workspace), address: addressOf(workspace) };
  const before = history.state as Entry | null;
  const asItIs = location.hash
    .slice(1)
    .split("&")
    .filter((part) => !/^present(=|$)/.test(part));
  const parts = !before || before.address === entry.address ? asItIs : [entry.address];
  const hash = [...parts, usePresenting.getState().on && "present"].filter(Boolean).join("&");
  if (sameValue(entry, before) && hash === location.hash.slice(1)) return;
  if (workspace.setup.input && !workspace.lesson) rememberInput(workspace.setup.input);
  const url = location.pathname + location.search + (hash && `#${hash}`);
  if (before && !sameValue(before.place, entry.place)) history.pushState(entry, "", url);
  else history.replaceState(entry, "", url);
}

export function setPresenting(on: boolean): void {
  usePresenting.setState({ on });
  writeAddress();
}

/** Shows what the browser has arrived at: a place that this tab has been in, or else a new address. */
export async function readAddress(openLesson: (name: string) => Promise<void>): Promise<void> {
  const address = parseAddress(location.hash);
  if ((address.embed ?? null) !== EMBED) return location.reload();
  const visit = ++visits;
  opening = true;
  usePresenting.setState({ on: EMBED === null && address.present !== undefined });
  try {
    const place = (history.state as Entry | null)?.place;
    const known = place && shelvedWorkspace(place.workspace);
    if (known) return void openWorkspace(at(known, place));

    history.replaceState(null, "");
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
    }
  }
}

/** Leaves behind the address and the tab's place, so that what they hold is not run again. */
export function startAfresh(): void {
  history.replaceState(null, "", location.pathname);
  location.reload();
}
