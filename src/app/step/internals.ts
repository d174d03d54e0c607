// What a newcomer's first screen does not need. `useInternals` loads it.
import type { Language } from "../../wording/language";
import { internalTexts } from "./narration/internalTexts";
import { situationOf } from "./narration/situation";
import { JobCodePanel, ReduceCodePanel } from "./panels/CodePanels";
import { CountersPanel, LogPanel } from "./panels/DrawerPanels";
import { GroupingPanel } from "./panels/GroupingPanel";
import { MapPanel } from "./panels/MapPanel";
import { MergePanel } from "./panels/MergePanel";
import { RingPanel } from "./panels/RingPanel";
import { ShufflePanel } from "./panels/ShufflePanel";
import { MapOutputPanel, SpillPanel } from "./panels/SpillPanel";
import type { Scene } from "./scene";

export const panels = {
  code: JobCodePanel,
  map: MapPanel,
  ring: RingPanel,
  spill: SpillPanel,
  merge: MergePanel,
  mapOutput: MapOutputPanel,
  shuffle: ShufflePanel,
  grouping: GroupingPanel,
  reduce: ReduceCodePanel,
  counters: CountersPanel,
  log: LogPanel,
};

export function tellingOf(scene: Scene, language: Language) {
  return internalTexts[language][situationOf(scene)];
}
