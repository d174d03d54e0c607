import { type KeyOrder, type RawKey, readKey } from "../ifile/records";
import { describe } from "../writable/describe";
import { Writable } from "../writable/writable";
import { type Comparator, type Job, RawComparator } from "./defineJob";
import { JobCall, JobCalls, type JobFunction } from "./jobCalls";

/** The job's sort comparator, else the key type's own order. */
export function sortOrder({ mapOutput: { key }, sortComparator }: Job, calls = new JobCalls()): KeyOrder {
  if (sortComparator) return ownOrder("sortComparator", key, sortComparator, calls);
  return key.compareTo ? ownOrder("compareTo", key, key.compareTo, calls) : typeOrder(key);
}

/** The job's grouping comparator, else the sort order. */
export function groupingOrder(job: Job, calls: JobCalls): KeyOrder {
  const { mapOutput, groupingComparator: own } = job;
  return own ? ownOrder("groupingComparator", mapOutput.key, own, calls) : sortOrder(job, calls);
}

/** A combiner never uses the reducer's grouping comparator. */
export function combinerOrder(job: Job, calls: JobCalls): KeyOrder {
  const { mapOutput, combinerGroupingComparator: own } = job;
  return own ? ownOrder("combinerGroupingComparator", mapOutput.key, own, calls) : sortOrder(job, calls);
}

/** The type's raw comparator. */
export function typeOrder(type: Writable<unknown>): KeyOrder {
  const compare = (a: RawKey, b: RawKey) => type.compare(a.key, a.keyAt, b.key, b.keyAt);
  return { source: "key", natural: type.hasSortKey, type, compare, compareKeys: undefined };
}

function ownOrder(
  name: JobFunction,
  type: Writable<unknown>,
  comparator: Comparator<unknown>,
  calls: JobCalls,
): KeyOrder {
  const source = name === "compareTo" ? "key" : name === "sortComparator" ? "sort" : "grouping";
  if (comparator instanceof RawComparator) {
    const compare = calls.tracked(name, (a: RawKey, b: RawKey) =>
      checked(comparator.compare(a.key.u8, a.keyAt, a.keyLength, b.key.u8, b.keyAt, b.keyLength)),
    );
    return { source, natural: false, type, compare, compareKeys: undefined };
  }
  // A comparator may change its arguments, so it never sees the same object twice.
  const ask = calls.tracked(name, (a, b) => checked(comparator(a, b)));
  const compare = (a: RawKey, b: RawKey) => ask(readKey(type, a), readKey(type, b));
  const call = new JobCall(name);
  const sharesNothing = type.copy === Writable.prototype.copy;
  const onCopies = sharesNothing ? comparator : (a: unknown, b: unknown) => comparator(type.copy(a), type.copy(b));
  // Sorts and merges make millions of these calls, which `invoke` would slow. A sort says once that it is making them.
  function compareKeys(a: unknown, b: unknown): number {
    const outer = calls.current;
    if (outer === call) return checked(onCopies(a, b));
    calls.current = call;
    try {
      return checked(onCopies(a, b));
    } catch (error) {
      throw calls.blame(error, call);
    } finally {
      calls.current = outer;
    }
  }
  const during = <T>(sort: () => T) => calls.during(call, sort);
  return { source, natural: false, type, compare, compareKeys: type.canCopy ? compareKeys : undefined, during };
}

/** Java's compiler refuses `a < b` or `a - b` on text here; JavaScript would sort wrongly in silence. */
function checked(order: unknown): number {
  if (typeof order === "number" && !Number.isNaN(order)) return order;
  throw new TypeError(`A comparator must return a number, but it returned ${describe(order)}`);
}
