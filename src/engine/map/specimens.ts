import { IFileReader } from "../ifile/ifileReader";
import { typeOrder } from "../job/comparators";
import { MergeQueue } from "../merge/mergeQueue";
import { GroupingIterator } from "../task/groupingIterator";
import { ReducerContext } from "../task/runReducer";
import { Text } from "../writable/text";
import type { Writable } from "../writable/writable";

/** One record of two empty texts, the end marker, and room for a checksum. */
const SEGMENT = Uint8Array.of(1, 1, 0, 0, 0xff, 0xff, 0, 0, 0, 0);

/**
 * One idle object of each class that a merge or a combiner is made of. V8 forgets a class's shape when the last of its
 * objects is collected, as happens between spills, and with the shape it throws away the code that it compiled.
 */
export function specimens(): object {
  const key = Text as Writable<unknown>;
  const order = typeOrder(key);
  const reader = IFileReader.inMemory(SEGMENT);
  reader.next();
  const queue = new MergeQueue([reader], order, () => {});
  const unused = null as never;
  return new ReducerContext(unused, new GroupingIterator(queue, { key, value: key }, order, unused, null), unused);
}
