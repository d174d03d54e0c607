// The replays that the picture of the whole job is drawn from.
import type { MapSurvey, ReduceSurvey, Wanted } from "../../engine/inspect/survey/survey";
import { surveyMap as watchMap } from "../../engine/inspect/survey/surveyMap";
import { surveyReducer as watchReducer } from "../../engine/inspect/survey/surveyReducer";
import { weighKeys as watchKeys } from "../../engine/inspect/survey/weighKeys";
import type { MapTask } from "../../engine/map/mapTask";
import type { ReduceTask } from "../../engine/reduce/reduceTask";
import type { Tools } from "../tools";
import type { TaskProgress } from "../pulse";
import { type MapOutput, partitionReaders } from "./mapOutput";
import { type Replay, replay } from "./replay";

/** `last` is the step to stop at. A task that failed is stopped short, since it may have failed by never ending. */
type Request = Replay & { last: number };

export async function weighKeys(request: Request, tools: Tools<TaskProgress>) {
  const finish = await replay(request, request.last, tools, (task) => watchKeys(task as MapTask, request.last));
  return finish();
}

/** A map that failed, or has no reducers to send to, has no `output`. */
export async function surveyMap(
  request: Request & Wanted & { output?: MapOutput },
  tools: Tools<TaskProgress>,
): Promise<MapSurvey> {
  const { output, spec, last } = request;
  const finish = await replay(request, last, tools, (task, stop) => watchMap(task as MapTask, request, stop));
  return finish(output ? partitionReaders(output, spec, tools) : []);
}

export async function surveyReducer(request: Request & Wanted, tools: Tools<TaskProgress>): Promise<ReduceSurvey> {
  const finish = await replay(request, request.last, tools, (task) => watchReducer(task as ReduceTask, request));
  return finish();
}
