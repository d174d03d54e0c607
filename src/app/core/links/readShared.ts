import { clip } from "../../../engine/clip";
import { DEFAULT_JOB } from "../../../jobs/catalog";
import { BUILT_IN_JOBS } from "../../../jobs/programs";
import { EMBED } from "../embedding";
import { notify } from "../notices";
import { keepFiles } from "../storage/inputFiles";
import { preferLanguage } from "../storage/preferences";
import { partTexts } from "../partTexts";
import { texts } from "../texts";
import { newId } from "../workspace/ids";
import { chosenSettings, withSettings } from "../workspace/settingLayers";
import { type Input, newWorkspace, type Workspace } from "../workspace/workspace";
import { type Bundle, unpackBundle } from "./bundle";
import { type Shared, SHARED_VERSIONS } from "./format";
import { fromFragment } from "./fragment";
import { LinkError } from "./linkProblem";

/** The workspace in a link's payload or a `.spillway` file. If there is none, the user is told why. */
export async function readShared(source: string | Blob): Promise<Workspace | null> {
  const carrier = typeof source === "string" ? "link" : "file";
  try {
    const bundle = await unpackBundle(
      typeof source === "string" ? await fromFragment(source) : source,
      SHARED_VERSIONS,
    );
    const { job } = bundle.content.setup;
    if (!BUILT_IN_JOBS.includes(job.example) && !(job.program && bundle.files.length > 0)) {
      notify("opening", (language) => texts[language].unknownJob(clip(job.example)));
      return null;
    }
    await preferLanguage(bundle.content.language);
    return received(bundle);
  } catch (error) {
    const problem = error instanceof LinkError ? error.problem : "damaged";
    notify("opening", (language) => partTexts[language].links[problem](carrier));
    return null;
  }
}

/** All of its settings are the link's, and code in it is shown first. */
function received(bundle: Bundle<Shared>): Workspace {
  const { setup, scenario, view, anchor } = bundle.content;
  const { example, program } = setup.job;
  const tab = EMBED === null ? view.tab : "step";
  return {
    ...newWorkspace(view.detail),
    setup: {
      ...setup,
      job: { ...setup.job, example: BUILT_IN_JOBS.includes(example) ? example : DEFAULT_JOB, heldFor: program && tab },
      input: inputOf(bundle),
      settings: withSettings({}, "link", chosenSettings(setup.settings)),
      unscaled: setup.unscaled && "link",
    },
    scenario,
    view: { ...view, tab: program ? "code" : tab },
    anchor,
  };
}

/** Files that the sender no longer had are asked for by name. */
function inputOf({ content, files }: Bundle<Shared>): Input | null {
  const { input } = content.setup;
  return files.length > 0 ? { ...keepFiles(files), choices: input?.choices ?? {} } : input && { ...input, id: newId() };
}
