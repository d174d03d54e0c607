import type { RingBuffer } from "../map/ringBuffer";
import { METASIZE, NMETA, type SlotRange } from "../map/slots";

/** The records stored since the equator. */
export function collectedSlots(ring: RingBuffer): SlotRange {
  const { kvbuffer, kvmeta, bufvoid, kvindex } = ring;
  const stored = ring.distance(4 * kvindex, 4 * ring.firstSlot(ring.equator)) / METASIZE;
  // A flush spills all that there is, and leaves the equator where it was.
  const flushed = ring.spilling === "flush" || ring.flushed;
  const newest = (kvindex + NMETA) % kvmeta.length;
  return { kvbuffer, kvmeta, newest, count: flushed ? 0 : stored, bufvoid };
}
