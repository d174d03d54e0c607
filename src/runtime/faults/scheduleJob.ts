import type { Scenario } from "../../cluster/scenario";
import type { Schedule } from "../../cluster/schedule";
import { simulate } from "../../cluster/simulate";
import { splitLength } from "../../engine/input/splits";
import type { JobRun } from "../run";

/** What the job's tasks would do on a cluster. */
export function scheduleJob({ maps, reducers, plan: { splits } }: JobRun, scenario: Scenario): Schedule {
  const workload = {
    maps: maps.map(({ outline }) => outline),
    reducers: reducers.map(({ outline }) => outline),
    splitBytes: splits.reduce((sum, split) => sum + splitLength(split), 0) / (splits.length || 1),
  };
  return simulate(workload, scenario);
}
