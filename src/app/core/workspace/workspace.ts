import { DEFAULT_SHAPE, type Scenario } from "../../../cluster/scenario";
import type { Settings } from "../../../engine/config/settings";
import type { TaskId } from "../../../engine/outline";
import type { StepKind } from "../../../engine/steps";
import { DEFAULT_JOB } from "../../../jobs/catalog";
import type { LanguageId, Program } from "../../../languages/program";
import type { PanelId } from "../../../lessons/panels";
import type { FileChoices } from "../../../runtime/fileChoices";
import { newId } from "./ids";
import type { Origin, SettingLayers } from "./settingLayers";

/** All that the user has on the page, as plain JSON. A reload, Back, a link and a lesson each save and restore it whole. */
export interface Workspace {
  /** Choosing a job, or opening a link or a lesson, begins a new workspace. Back returns to the one before. */
  id: string;
  setup: Setup;
  /** The user's files, while a job that cannot use them runs on its example. */
  setAside: Input | null;
  scenario: Scenario;
  view: View;
  anchor: Anchor;
  lesson: LessonPlace | null;
  /** The link of a teacher's lesson that is on show, and has not been started. */
  offeredLesson: string | null;
  /** Set if this workspace shows where an answer to an exercise went wrong. */
  errand?: Errand;
}

export const DESK_KINDS = ["exercise", "homework"] as const;

/** What the Lessons tab shows in place of its list. Its address is `#KIND=NAME`. */
export interface Desk {
  kind: (typeof DESK_KINDS)[number];
  name: string;
}

export interface Errand {
  /** The id of the workspace that has the exercise open. */
  returnTo: string;
  /** The exercise whose kept work takes the edits made here. Null if the answer is someone else's. */
  work: string | null;
  /** The id of the lesson's workspace, if the answer is to its challenge. */
  challenge?: string;
}

/** Everything that decides a run. */
export interface Setup {
  job: Job;
  /** Null runs the job's example. */
  input: Input | null;
  settings: SettingLayers;
  /** Who asked for Hadoop's own sizes. Null scales those that are not set to the input. */
  unscaled: Origin | null;
  /** The file or folder that the user has chosen for a path in the program, by that path. */
  bindings?: Record<string, string>;
  /** For each job of a link's run, the values that its step depends on, in case this release would suggest others. */
  sharedSizes: Settings[];
}

export interface Job {
  /** The built-in job that this is, or began as. It supplies the example input. */
  example: string;
  /** Null while it is the built-in one. */
  program: Program | null;
  /** Which of the built-in job's twins it is. Without this, it is the one in TypeScript. */
  twin?: LanguageId;
  name: string | null;
  /** The saved job that edits go to. */
  savedId: string | null;
  /** Code from someone else is held until the user accepts it. This is the tab to show then. */
  heldFor: Tab | null;
}

/** Stands for some files, whose contents are kept apart and may be gone. */
export interface Input {
  id: string;
  /** The first few. */
  names: string[];
  count: number;
  bytes: number;
  choices: FileChoices;
}

export const TABS = ["step", "results", "compare", "code", "lessons"] as const;
export type Tab = (typeof TABS)[number];

export const DETAILS = ["basics", "internals"] as const;
export type Detail = (typeof DETAILS)[number];

export const STEP_SIZES = ["codeLine", "event", "record", "call", "file", "phase"] as const;
export type StepSize = (typeof STEP_SIZES)[number];

export interface View {
  tab: Tab;
  detail: Detail;
  stepSize: StepSize;
  /** The key that is lit up in every panel, as frames print it. */
  followed: string | null;
  /** A panel that has been asked for. It is shown at every step that has it. */
  drawer: PanelId | null;
  enlarged: PanelId | null;
  /** "Break the cluster" is in the stepper's place. */
  clusterOpen: boolean;
  desk?: Desk;
}

/** A step in a form that outlasts releases and changes of setting: the nth event of a kind in a task. */
export interface Anchor {
  job: number;
  task: TaskId | null;
  kind: StepKind | "submit" | "done";
  /** A negative one counts from the last. */
  ordinal: number;
}

export interface LessonPlace {
  /** A built-in lesson's id, or a teacher's whole lesson as a link holds it. */
  link: string;
  /** A stop, or one past the last for the challenge. */
  stop: number;
  /** Counts the times that a stop has been asked for, since the same one may be asked for again. */
  turns: number;
  /** The page has yet to be turned to the stop, shows it, or has been taken over by the learner. */
  phase: "turning" | "shown" | "exploring";
  /** The setup is the learner's answer to the challenge. */
  answering: boolean;
  /** The panels that matter at the stop. The others are dimmed. */
  lit: PanelId[] | null;
  /** The panels that the stop shows. The others are left out. */
  only: PanelId[] | null;
  /** The options chosen, by stop. */
  choices: Record<number, number>;
  /** The id of the user's own workspace. */
  returnTo: string;
}

export const START: Anchor = { job: 0, task: null, kind: "submit", ordinal: 0 };
export const HEALTHY: Scenario = { shape: DEFAULT_SHAPE, faults: [] };

export function builtInJob(example: string): Job {
  return { example, program: null, name: null, savedId: null, heldFor: null };
}

export function newWorkspace(detail: Detail): Workspace {
  return {
    id: newId(),
    setup: { job: builtInJob(DEFAULT_JOB), input: null, settings: {}, unscaled: null, sharedSizes: [] },
    setAside: null,
    scenario: HEALTHY,
    view: { tab: "step", detail, stepSize: "event", followed: null, drawer: null, enlarged: null, clusterOpen: false },
    anchor: START,
    lesson: null,
    offeredLesson: null,
  };
}

/** A drawer and the cluster belong to the views inside the job, whatever the level of detail. */
export function showsWholeJob({ detail, drawer, clusterOpen }: View): boolean {
  return detail === "basics" && drawer === null && !clusterOpen;
}

export function countsWords({ example, program }: Job): boolean {
  return program === null && example.startsWith("word");
}

export function jobName({ name, example }: Job): string {
  return name ?? example;
}

export function languageOf({ program, twin }: Job): LanguageId {
  return program?.language ?? twin ?? "typescript";
}

/** A program that was written for Hadoop may count on its one reducer and its one map for a small file. */
export function isWrittenForHadoop({ program }: Job): boolean {
  return program !== null && program.language !== "typescript";
}
