import { useMemo } from "react";
import { parseSettings } from "../../../engine/config/settings";
import { JobError, type JobProblem } from "../../../engine/problems";
import type { Language } from "../../../wording/language";
import { describeInput } from "../describeInput";
import { useWorkspace } from "../state/store";
import { filesOf } from "../storage/inputFiles";
import { texts } from "../texts";
import type { Input, Setup } from "../workspace/workspace";

/** What keeps a setup from being run at all. */
export type Obstacle =
  { kind: "held" } | { kind: "missingFiles"; input: Input } | { kind: "refusedSetting"; problem: JobProblem };

export function obstacleTo({ job, input, settings }: Setup): Obstacle | null {
  if (job.heldFor) return { kind: "held" };
  if (input && !filesOf(input)) return { kind: "missingFiles", input };
  try {
    // What a link brought is left for its run to fail on, as it would on the command line.
    parseSettings(settings.user ?? {});
    return null;
  } catch (error) {
    if (error instanceof JobError) return { kind: "refusedSetting", problem: error.problem };
    throw error;
  }
}

/** `describe` puts a refused setting's problem into words. */
export function describeObstacle(
  obstacle: Obstacle,
  language: Language,
  describe: (problem: JobProblem) => string,
): string {
  const text = texts[language].obstacles;
  if (obstacle.kind === "held") return text.held;
  if (obstacle.kind === "missingFiles") return text.missingFiles(describeInput(obstacle.input, language));
  return text.refusedSetting(describe(obstacle.problem));
}

export function useObstacle(): Obstacle | null {
  const setup = useWorkspace((workspace) => workspace.setup);
  return useMemo(() => obstacleTo(setup), [setup]);
}
