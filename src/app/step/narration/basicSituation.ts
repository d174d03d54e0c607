import type { Scene } from "../scene";
import type { BasicSituation } from "./basicTexts";

export function basicSituationOf({ frame, stage, job, config }: Scene): BasicSituation {
  if (!frame) return stage === "submit" ? "submit" : "done";
  switch (frame.kind) {
    case "mapDone":
      return job.plan.hasCombiner && config.combiner ? "mapDoneCombined" : "mapDone";
    case "write":
      return frame.map ? "writeFromMap" : "write";
    case "mapStart":
    case "read":
    case "collect":
    case "fetch":
    case "run":
    case "group":
    case "next":
    case "commit":
    case "fail":
      return frame.kind;
    default:
      return "between";
  }
}
