import type { MapTask } from "../../map/mapTask";
import { seededRandom } from "../../random";
import { Subject } from "../subject";
import { type KeyId, ROWS_KEPT } from "./survey";
import { keyIdOf } from "./tallies";

/** A map of up to this many steps has every pair weighed. A longer one has about this many steps looked at. */
const LOOKS = 2 ** 16;

/** Finds a map's most frequent keys, each with about how often it is written. Call the result when it has stopped. */
export function weighKeys(task: MapTask, steps: number): () => [id: KeyId, weight: number][] {
  const subject = new Subject(task);
  const stride = Math.max(1, steps / LOOKS);
  // Strides of one length could fall in step with the input's own pattern.
  const random = seededRandom(task.id.index);
  const weights = new Map<KeyId, number>();
  task.steps.watch(0, (kind, step) => {
    if (kind === "collect") {
      const id = keyIdOf(subject.record(kind)!);
      weights.set(id, (weights.get(id) ?? 0) + stride);
    }
    return step + 1 + Math.round(2 * random() * (stride - 1));
  });
  return () => [...weights].sort((a, b) => b[1] - a[1]).slice(0, 4 * ROWS_KEPT);
}
