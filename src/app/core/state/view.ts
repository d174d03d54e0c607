import { clip } from "../../../engine/clip";
import type { PanelId } from "../../../lessons/panels";
import { prefer } from "../storage/preferences";
import { atDesk, sameValue, takenOver, withView } from "../workspace/changes";
import type { Anchor, Desk, Detail, StepSize, Tab, View } from "../workspace/workspace";
import { changeWorkspace, useWorkspace } from "./store";

export function useView<Part extends keyof View>(part: Part): View[Part] {
  return useWorkspace(({ view }) => view[part]);
}

function changeView(change: Partial<View>): void {
  changeWorkspace((workspace) => withView(workspace, change));
}

export function showTab(tab: Tab): void {
  changeView({ tab });
}

/** Shows an exercise or a homework on the Lessons tab. Without one, the list is shown. */
export function openDesk(desk?: Desk): void {
  changeWorkspace((workspace) => atDesk(workspace, desk));
}

/** The user's own choice, which later visits begin with. */
export function chooseDetail(detail: Detail): void {
  prefer({ detail });
  changeView(detail === "basics" ? { detail, drawer: null, enlarged: null, clusterOpen: false } : { detail });
}

export function chooseStepSize(stepSize: StepSize): void {
  changeView({ stepSize });
}

/** Lights a key up everywhere and lists its journey. Null stops that. */
export function follow(key: string | null): void {
  changeView(key === null ? { followed: null } : { followed: clip(key), tab: "step" });
}

export function openDrawer(drawer: PanelId | null): void {
  changeView({ drawer, enlarged: null });
}

export function enlarge(enlarged: PanelId | null): void {
  changeView({ enlarged });
}

export function showCluster(clusterOpen: boolean): void {
  changeWorkspace((workspace) => withView(takenOver(workspace), { clusterOpen }));
}

/** Notes the step that the user has moved to. */
export function markPlace(anchor: Anchor): void {
  changeWorkspace((workspace) =>
    sameValue(anchor, workspace.anchor) ? workspace : { ...takenOver(workspace), anchor },
  );
}
