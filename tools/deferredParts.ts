import type { DeferredPart } from "./workerChunks.ts";

/**
 * What the TypeScript worker does without until a job or the page needs it. The opening picture needs none of it, and
 * `e2e/firstVisit.spec.ts` holds that. A module goes to the first part that matches its path.
 */
export const DEFERRED_PARTS: DeferredPart[] = Object.entries({
  sort: [/engine\/map\/sort\/fast\//],
  tables: [/engine\/table\/(?!tableInput|passedLines)/, /\/papaparse\//],
  compression: [/\/fflate\//, /engine\/ifile\/(inflater|zlibWriter)/],
  chinese: [/engine\/text\/hanDictionary/],
  globs: [/runtime\/driver\/globs/, /\/picomatch\//],
  types: [/engine\/writable\/(classNames|collections|dataInput|digits|floatBits|generate|streamed|struct|variable)/],
  formats: [
    /engine\/sequenceFile\/(?!magic)/,
    /engine\/input\/(keyValueReader|lineNumbers|ownReader)/,
    /engine\/map\/(rangePartitioner|sampler|sort\/quickSort)/,
    /engine\/task\/(backupStore|loadedSideFile)/,
  ],
  conversions: [/runtime\/input\/(decode|gzip|previews|survey|tar|zip)\.ts/],
  inputs: [
    /runtime\/input\/(decodings|formats|prepareFiles|refusal|selectFiles|toUtf8)/,
    /runtime\/input\/documents\/(extractor|index)/,
    /runtime\/(fileChoices|inputNotes)/,
  ],
  output: [/runtime\/results\//, /\/client-zip\//],
  frames: [
    /engine\/inspect\/(?!survey\/|collectedSlots|pairs|subject)/,
    /languages\/(watch\/|typescript\/runtime\/shapes)/,
    /runtime\/worker\/(codeViewer|describeJobs|findKey|growth|heapLimit|numberLines|replayLines|replaySteps|tracer)/,
  ],
}).map(([name, paths]) => ({ name, test: (id) => paths.some((path) => path.test(id)) }));
