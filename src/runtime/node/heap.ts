import v8 from "node:v8";
import vm from "node:vm";

/** V8 ends the whole process, and not only the worker, when an array of about 900 MB has to grow. */
const LARGE_OBJECT_BYTES = 850 * 2 ** 20;
/** The same happens when the copy, which is half as large again, does not fit in the heap. */
const GROWTH = 1.5;
const HEAP_SHARE = 0.7;
/** A collection takes long, so after one that helped, the next waits until this many times as much is in use. */
const GROWTH_BETWEEN_COLLECTIONS = 1.1;

/** Gives a function that tells whether a program holds so much that it has to be stopped while it still can be. */
export function heapGuard(): () => boolean {
  let usedAfterCollection = 0;
  return () => {
    const used = () => v8.getHeapStatistics().used_heap_size;
    usedAfterCollection = Math.min(usedAfterCollection, used());
    if (used() < usedAfterCollection * GROWTH_BETWEEN_COLLECTIONS || !looksFull()) return false;
    collectGarbage();
    usedAfterCollection = used();
    return looksFull();
  };
}

function looksFull(): boolean {
  const { used_heap_size: used, heap_size_limit: limit } = v8.getHeapStatistics();
  const spaces = v8.getHeapSpaceStatistics().filter(({ space_name: name }) => name.endsWith("large_object_space"));
  const large = spaces.reduce((sum, space) => sum + space.space_used_size, 0);
  return large > LARGE_OBJECT_BYTES || used + GROWTH * large > HEAP_SHARE * limit;
}

export function collectGarbage(): void {
  v8.setFlagsFromString("--expose-gc");
  vm.runInNewContext("gc()");
}
