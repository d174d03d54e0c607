// Everything that a worker can be asked to do. Requests, events and results are plain data.
export { findNotUtf8, prepareFiles } from "../input/prepareFiles";
export { previewFile } from "../input/previews";
export { copyHead, outputLines } from "../results/checkFiles";
export { readRows } from "../results/readRows";
export { writeView } from "../results/selectRows";
export { summarizeRows } from "../results/summarizeRows";
export { writeCsv } from "../results/writeCsv";
export { writeZip } from "../results/writeZip";
export { describeJobs } from "./describeJobs";
export { drive, jobSettings } from "./drive";
export { partitionsWithKey } from "./findKey";
export { findGrowth, largestGroup } from "./growth";
export { numberLines } from "./numberLines";
export { planJob } from "./planJob";
export { findLine, replayLines } from "./replayLines";
export { findStep, replayFrames, replayJourney } from "./replaySteps";
export { runTask } from "./runTask";
export { surveyMap, surveyReducer, weighKeys } from "./survey";
