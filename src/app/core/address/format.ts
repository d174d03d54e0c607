import type { Settings } from "../../../engine/config/settings";
import { clip } from "../../../engine/clip";
import { DEFAULT_JOB } from "../../../jobs/catalog";
import { BUILT_IN_JOBS } from "../../../jobs/programs";
import { LANGUAGE_IDS } from "../../../languages/program";
import { LANGUAGES } from "../../../wording/language";
import { jobOf } from "../actions/open";
import { MAX_FRAGMENT_LENGTH } from "../links/limits";
import { notify } from "../notices";
import { rememberedInput } from "../storage/inputFiles";
import { preferLanguage, prefer, usePreferences } from "../storage/preferences";
import { savedJob } from "../storage/savedJobs";
import { texts } from "../texts";
import { withJob, withOpening, withSetup, withView } from "../workspace/changes";
import { isOpening } from "../workspace/opening";
import { chosenSettings, withSettings } from "../workspace/settingLayers";
import { builtInJob, type Desk, DESK_KINDS, DETAILS, newWorkspace, type Workspace } from "../workspace/workspace";

// Any other key is a setting, and settings of this prefix are Spillway's own, so no job can want these.
const INPUT_KEY = "spillway.files";
const TWIN_KEY = "spillway.language";
const OWN_KEYS = [
  "job",
  "saved",
  "share",
  "detail",
  "lang",
  "lesson",
  "embed",
  "present",
  "help",
  INPUT_KEY,
  TWIN_KEY,
  ...DESK_KINDS,
];

export type Address = Partial<Record<string, string>>;

export function parseAddress(hash: string): Address {
  // In a fragment a plus is a plus, not a space.
  return Object.fromEntries(new URLSearchParams(hash.slice(1).replaceAll("+", "%2B")));
}

/** What an address can say of a workspace. It is enough to bookmark, and the rest stays with the tab. */
export function addressOf({
  setup: { job, input, settings },
  view: { tab, desk },
  lesson,
  offeredLesson,
}: Workspace): string {
  if (desk && tab === "lessons") return desk.name.length <= MAX_FRAGMENT_LENGTH ? `${desk.kind}=${desk.name}` : "";
  const link = lesson?.link ?? offeredLesson;
  if (link !== null) return link.length <= MAX_FRAGMENT_LENGTH ? `lesson=${link}` : "";
  // Code from a link is found again through the address that brought it.
  if (job.program && !job.savedId) return "";
  const entries = [
    job.savedId ? ["saved", job.savedId] : ["job", job.example],
    ...(job.twin ? [[TWIN_KEY, job.twin]] : []),
    ...(input ? [[INPUT_KEY, input.id]] : []),
    ...Object.entries(chosenSettings({ ...settings, opening: {} })).filter(([key]) => !OWN_KEYS.includes(key)),
  ];
  return String(new URLSearchParams(entries)).replaceAll("+", "%20");
}

export function deskIn(address: Address): Desk | undefined {
  const kind = DESK_KINDS.find((known) => address[known]);
  return kind && { kind, name: address[kind]! };
}

function settingsIn(address: Address): Settings {
  return Object.fromEntries(Object.entries(address).filter(([key]) => !OWN_KEYS.includes(key))) as Settings;
}

export function namesWork(address: Address): boolean {
  return Boolean(address.job ?? address.saved ?? address.share) || Object.keys(settingsIn(address)).length > 0;
}

/** The workspace that an address names. If there is none, the user is told why. */
export async function workspaceAt(address: Address): Promise<Workspace | null> {
  const language = LANGUAGES.find((known) => known === address.lang);
  const detail = DETAILS.find((known) => known === address.detail);
  if (detail) prefer({ detail });
  if (language) await preferLanguage(language);
  if (address.share !== undefined) return (await import("../links/readShared")).readShared(address.share);

  const { job = DEFAULT_JOB, saved: id } = address;
  const saved = savedJob(id ?? null);
  if (id === undefined ? !BUILT_IN_JOBS.includes(job) : !saved) {
    notify("opening", (language) =>
      id === undefined ? texts[language].unknownJob(clip(job)) : texts[language].notSavedHere,
    );
    return null;
  }
  const named = LANGUAGE_IDS.find((id) => id === address[TWIN_KEY]);
  const twin = named && (await import("../../../jobs/twins")).hasTwin(job, named) ? named : undefined;
  const input = rememberedInput(address[INPUT_KEY] ?? "") ?? saved?.input ?? null;
  const blank = newWorkspace(usePreferences.getState().detail);
  const workspace = withSetup(withJob(blank, saved ? jobOf(saved) : { ...builtInJob(job), twin }), {
    input,
    settings: withSettings({}, "link", settingsIn(address)),
  });
  if (saved) return withView(workspace, { tab: "code" });
  // The views inside a job need the longer example, which spills.
  const isBare = !namesWork(address) && address.embed === undefined && !input;
  return isOpening(input) || (isBare && workspace.view.detail === "basics") ? withOpening(workspace) : workspace;
}
