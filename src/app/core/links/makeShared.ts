import { suggestedFor } from "../run/runSetup";
import { currentRun } from "../run/session";
import { currentWorkspace } from "../state/store";
import { filesOf } from "../storage/inputFiles";
import { usePreferences } from "../storage/preferences";
import { type Bundle, packBundle } from "./bundle";
import { type Shared, SHARED_VERSIONS } from "./format";
import { toFragment } from "./fragment";

/** The workspace as it stands. Of a lesson, it is the run on screen. */
export function snapshot(): Bundle<Shared> {
  const { setup, scenario, view, anchor } = currentWorkspace();
  const sharedSizes =
    currentRun()?.jobs.map(({ inputs }, index) => suggestedFor(setup, inputs, index)) ?? setup.sharedSizes;
  const job = { ...setup.job, savedId: null, heldFor: null };
  const { language } = usePreferences.getState();
  return {
    content: { setup: { ...setup, job, sharedSizes }, scenario, view: { ...view, desk: undefined }, anchor, language },
    files: (setup.input && filesOf(setup.input)) ?? [],
  };
}

export function sharedFile(bundle: Bundle<Shared>): Blob {
  return packBundle(bundle, SHARED_VERSIONS.length);
}

/** Null if the bundle is too large for a link. */
export async function linkTo(bundle: Bundle<Shared>): Promise<string | null> {
  const fragment = await toFragment(sharedFile(bundle));
  return fragment && new URL(`#share=${fragment}`, location.href).href;
}
