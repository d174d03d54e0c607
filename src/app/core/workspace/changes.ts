// The rules by which one workspace follows from another.
import { SETTINGS } from "../../../engine/config/settings";
import { newId } from "./ids";
import { isOpening, OPENING, OPENING_SETTINGS } from "./opening";
import { chosenSettings, onlyFrom, withoutSetting, withSettings } from "./settingLayers";
import {
  type Desk,
  type Input,
  isWrittenForHadoop,
  type Job,
  type Setup,
  START,
  type View,
  type Workspace,
} from "./workspace";

export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The same code on the same files, whatever the settings. */
export function sameWork(a: Setup, b: Setup): boolean {
  const work = ({ job, input, bindings = {} }: Setup) => [job.example, job.twin, job.program, input, bindings];
  return work(a).every((part, i) => sameValue(part, work(b)[i]));
}

/** Whether two setups make the same run. A job's name and a setting's origin make no difference. */
export function sameRun(a: Setup, b: Setup): boolean {
  const sizing = ({ settings, unscaled, sharedSizes }: Setup) => [chosenSettings(settings), !unscaled, sharedSizes];
  return a === b || (sameWork(a, b) && sameValue(sizing(a), sizing(b)));
}

/** A lesson's words are true only of the page as the lesson left it, so it waits once the learner changes that. */
export function takenOver(workspace: Workspace): Workspace {
  const { lesson, view } = workspace;
  if (lesson?.phase !== "shown") return workspace;
  return {
    ...workspace,
    view: { ...view, enlarged: null },
    lesson: { ...lesson, phase: "exploring", lit: null, only: null },
  };
}

export function withView(workspace: Workspace, change: Partial<View>): Workspace {
  return { ...workspace, view: { ...workspace.view, ...change } };
}

export function atDesk(workspace: Workspace, desk: Desk | undefined): Workspace {
  return withView(workspace, { tab: "lessons", desk });
}

export function withSetup(workspace: Workspace, change: Partial<Setup>): Workspace {
  const before = workspace.setup;
  const setup = { ...before, ...change };
  if (sameRun(setup, before)) return { ...workspace, setup };
  const changed = { ...workspace, setup: { ...setup, sharedSizes: [] } };
  return workspace.lesson?.answering ? changed : takenOver(changed);
}

/** What a check or a comparison set was worked out for the old input, and its encoding would garble the new one. */
export function withInput(workspace: Workspace, input: Input | null): Workspace {
  const lasting = onlyFrom(workspace.setup.settings, ["user", "link", "lesson"]);
  const decoding = workspace.setup.input ? [SETTINGS.encoding.key, SETTINGS.replaceBadBytes.key] : [];
  const settings = decoding.reduce(withoutSetting, lasting);
  return { ...withSetup(workspace, { input, settings, bindings: undefined }), setAside: null, anchor: START };
}

/** Its settings go when another input comes. They give way to the user's own. */
export function withOpening(workspace: Workspace): Workspace {
  const opened = withInput(workspace, OPENING);
  const { settings } = opened.setup;
  if (SETTINGS.combiner.key in chosenSettings(settings)) return opened;
  return withSetup(opened, { settings: withSettings(settings, "opening", OPENING_SETTINGS) });
}

/** Another job keeps the user's files and the settings that the user chose. */
export function withJob(workspace: Workspace, job: Job): Workspace {
  const { input, settings, unscaled } = workspace.setup;
  return {
    ...withView(workspace, { followed: null }),
    id: newId(),
    setup: {
      job,
      input: isOpening(input) ? null : (input ?? workspace.setAside),
      settings: onlyFrom(settings, ["user"]),
      unscaled: unscaled === "user" ? unscaled : isWrittenForHadoop(job) ? "job" : null,
      sharedSizes: [],
    },
    setAside: null,
    anchor: START,
  };
}
