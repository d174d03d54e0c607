// These bring the wording of every problem with them, and most visits meet none.
import { onDemand } from "../../ui/onDemand";

export const FailureNotice = onDemand(async () => (await import("./FailureNotice")).FailureNotice);
export const ObstacleNotice = onDemand(async () => (await import("./ObstacleNotice")).ObstacleNotice);
