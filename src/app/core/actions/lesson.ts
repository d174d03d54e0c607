import { changeWorkspace, currentWorkspace } from "../state/store";
import { atDesk, takenOver, withView } from "../workspace/changes";
import { type LessonPlace, newWorkspace, type Setup, type View, type Workspace } from "../workspace/workspace";
import { openWorkspace, ownWorkspace } from "./open";

/** Sets the user's workspace aside, and begins a lesson's on its first run. */
export async function enterLesson(link: string, setup: Setup): Promise<void> {
  const { id: returnTo, view } = ownWorkspace();
  const place = { stop: 0, turns: 0, phase: "turning", answering: false, lit: null, only: null, choices: {} } as const;
  await openWorkspace({ ...newWorkspace(view.detail), setup, lesson: { ...place, link, returnTo } });
}

export async function leaveLesson(): Promise<void> {
  await openWorkspace(atDesk(ownWorkspace(), undefined));
}

/** Shows a teacher's lesson on the Lessons tab, with none of it run. */
export async function offerLesson(offeredLesson: string | null): Promise<void> {
  await openWorkspace({ ...atDesk(ownWorkspace(), undefined), offeredLesson });
}

function withLesson(workspace: Workspace, change: Partial<LessonPlace>): Workspace {
  return { ...workspace, lesson: workspace.lesson && { ...workspace.lesson, ...change } };
}

export function turningTo(workspace: Workspace, stop: number): Workspace {
  return withLesson(workspace, { stop, turns: workspace.lesson!.turns + 1, phase: "turning" });
}

/** Asks for a stop. The lesson's player then calls `showStop`. */
export function turnToStop(stop: number): void {
  changeWorkspace((workspace) => turningTo(withView(workspace, { tab: "step" }), stop));
}

/** What a stop puts on the page. */
export interface StopScene
  extends Pick<Workspace, "setup" | "scenario" | "anchor">, Pick<LessonPlace, "answering" | "lit" | "only"> {
  view: Partial<View>;
}

export async function showStop({ setup, scenario, anchor, view, ...place }: StopScene): Promise<void> {
  await openWorkspace(withLesson(withView({ ...currentWorkspace(), setup, scenario, anchor }, view), place));
}

export function arriveAtStop(): void {
  changeWorkspace((workspace) => withLesson(workspace, { phase: "shown" }));
}

export function predict(option: number): void {
  const { stop, choices } = currentWorkspace().lesson!;
  changeWorkspace((workspace) => withLesson(workspace, { choices: { ...choices, [stop]: option } }));
  turnToStop(stop + 1);
}

export function lookAround(): void {
  changeWorkspace(takenOver);
}
