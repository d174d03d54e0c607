import type { IFileReader } from "../../ifile/ifileReader";
import type { RecordReader } from "../../input/recordReader";
import type { MapTask } from "../../map/mapTask";
import { formatValue } from "../../writable/format";
import type { PairTypes } from "../../writable/writable";
import { clip } from "../../clip";
import { pairOf } from "../pairs";
import { Subject } from "../subject";
import { type InputRecord, type KeyId, type MapPair, type MapSurvey, ROWS_KEPT, type Wanted } from "./survey";
import { digest, fieldNamesOf, keyIdOf, KeyTallies } from "./tallies";

const RECORD_LENGTH = 160;
const KEYS_PER_RECORD = 64;

/** The map's committed output, a partition at a time. */
type Partitions = Iterable<IFileReader>;

/** Watches a map write its pairs. With no reducers, the first few are enough. Call the result when it has stopped. */
export function surveyMap(task: MapTask, wanted: Wanted, stop: () => never): (output: Partitions) => MapSurvey {
  const { steps } = task;
  const types = task.job.mapOutput;
  const subject = new Subject(task);
  const ids = new Set(wanted.keys);
  const textTests = wanted.texts.map((text) => subject.keyTest(text));
  const records: InputRecord[] = [];
  const pairs: MapPair[] = [];
  const written = new KeyTallies(types);

  function pairAt(kind: "collect" | "write"): MapPair {
    const ordinal = steps.tally(kind) - 1;
    if (kind === "collect") {
      const { raw, partition } = subject.emitting();
      return { ...pairOf(types, raw), id: keyIdOf(raw), partition, ordinal };
    }
    const { key, value } = subject.output!;
    return { key: clip(key), value: clip(value), id: digest(new TextEncoder().encode(key)), partition: null, ordinal };
  }

  steps.watch(0, (kind, step) => {
    if (kind === "read" && records.length < ROWS_KEPT) records.push({ text: recordText(task.reader!), keys: [] });
    if (kind === "collect" || (kind === "write" && !subject.collector)) {
      const keys = task.mapping ? records[task.inputRecords - 1]?.keys : undefined;
      if (keys && keys.length < KEYS_PER_RECORD) keys.push(pairAt(kind).key);
      if (pairs.length < ROWS_KEPT) pairs.push(pairAt(kind));
    }
    if (kind === "collect") {
      const raw = subject.record(kind)!;
      const id = keyIdOf(raw);
      if (textTests.some((hasKey) => hasKey(kind))) ids.add(id);
      if (ids.has(id)) written.add(id, raw, subject.emitting().partition, steps.tally(kind) - 1);
    }
    const hasAllRows = pairs.length === ROWS_KEPT && task.inputRecords > ROWS_KEPT;
    return hasAllRows && !subject.collector ? stop() : step + 1;
  });
  return (output) => ({
    records,
    pairs,
    written: written.list(),
    ...readOutput(output, types, ids),
    fields: fieldNamesOf(types, task.output.objects),
  });
}

/** An offset is left out, since it is not in the file. */
function recordText({ key, value }: RecordReader): string {
  const text = formatValue(value);
  return clip(typeof key === "string" ? `${key}\t${text}` : text, RECORD_LENGTH);
}

/** Only the finished output tells what leaves a map, since a combiner may run any number of times. */
function readOutput(output: Partitions, types: PairTypes, ids: Set<KeyId>): Pick<MapSurvey, "sent" | "sentTo"> {
  const sent = new KeyTallies(types);
  let ordinal = 0;
  const sentTo = Array.from(output, (reader, partition) => {
    const { record } = reader;
    const first = ordinal;
    for (; reader.next(); ordinal++) {
      const id = keyIdOf(record);
      if (ids.has(id)) sent.add(id, record, partition, ordinal);
      else {
        ordinal += record.repeats;
        record.advance(record.repeats);
      }
    }
    return ordinal - first;
  });
  return { sent: sent.list(), sentTo };
}
