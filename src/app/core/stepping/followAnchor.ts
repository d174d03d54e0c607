import { EMBED } from "../embedding";
import { currentWorkspace } from "../state/store";
import { showsWholeJob } from "../workspace/workspace";

let navigation: typeof import("./navigation") | undefined;

export async function loadNavigation(): Promise<void> {
  // The views inside say for themselves that they could not be loaded.
  navigation = await import("./navigation").catch(() => undefined);
}

/** `returnToAnchor`, from the first time that anything shows single steps. The picture of the whole job needs none. */
export async function followAnchor(): Promise<void> {
  const { view, lesson } = currentWorkspace();
  if (!navigation && showsWholeJob(view) && !lesson && EMBED === null) return;
  if (!navigation) await loadNavigation();
  await navigation?.returnToAnchor();
}
